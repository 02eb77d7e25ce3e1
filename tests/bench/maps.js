// A map is { name, width, height, costs, queries }; a cost of 0 is a wall. A query is
// { start, goal } as [x, y], with the published `cost` where there is one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const QUERIES = 8;

export const isLarge = (map) => Math.max(map.width, map.height) >= 512;
export const largest = (maps) => maps.reduce((a, b) => (b.costs.length > a.costs.length ? b : a));

/** Returns a function that gives whole numbers below its argument. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** The map as a drawn grid. */
export function drawn({ width, height, costs }) {
  const text = Buffer.from(costs.map((cost) => "#.23456789".charCodeAt(cost))).toString();
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width)).join(
    "\n",
  );
}

/** A scene file of the map and a query. */
export function sceneOf(map, query, more) {
  const [start, goal] = [query.start, query.goal].map(([x, y]) => `${y + 1},${x + 1}`);
  const rules = { diagonal: "sqrt2", corners: "avoid" };
  return JSON.stringify({ stepstar: 1, grid: drawn(map).split("\n"), start, goal, rules, ...more });
}

export function readMaps(folder) {
  const files = readdirSync(folder).sort();
  const lines = (file) => readFileSync(join(folder, file), "utf8").trim().split(/\r?\n/);
  const maps = files.flatMap((file) => {
    const name = file.replace(/\.map$/, "");
    const scen = files.find((other) => other.startsWith(name) && other.endsWith(".scen"));
    if (name === file || !scen) return [];
    const rows = lines(file).slice(4);
    const costs = Uint8Array.from(rows.join(""), (tile) => Number(".GS".includes(tile)));
    const all = lines(scen)
      .slice(1)
      .map((line) => line.trim().split(/\s+/).slice(-5).map(Number))
      .map(([x, y, goalX, goalY, cost]) => ({ start: [x, y], goal: [goalX, goalY], cost }))
      .filter(({ cost }) => cost > 0)
      .sort((a, b) => a.cost - b.cost);
    const spread = (_, index) => all[Math.floor(((index + 0.5) / QUERIES) * all.length)];
    const queries = Array.from({ length: QUERIES }, spread);
    return [{ name, width: rows[0].length, height: rows.length, costs, queries }];
  });
  if (maps.length === 0) throw new Error(`${folder} holds no .map file with a .scen file`);
  return maps;
}

const FILLS = {
  scatter(costs, _side, random) {
    for (let tile = 0; tile < costs.length; tile++) costs[tile] = Number(random(5) > 0);
  },
  terrain(costs, _side, random) {
    for (let tile = 0; tile < costs.length; tile++)
      costs[tile] = [0, 1, 1, 1, 1, 3, 3, 5, 9][random(9)];
  },
  city(costs, side, random) {
    costs.fill(1);
    for (let block = 0; block < costs.length / 900; block++) {
      const [width, height] = [4 + random(32), 4 + random(32)];
      const corner = random(side - height) * side + random(side - width);
      for (let y = 0; y < height; y++) costs.fill(0, corner + y * side, corner + y * side + width);
    }
  },
  /** Corridors three tiles wide: each cell opens its north or its west side. */
  maze(costs, side, random) {
    for (let tile = 0; tile < costs.length; tile++) {
      costs[tile] = Number((tile % side) % 4 > 0 && Math.floor(tile / side) % 4 > 0);
    }
    for (let y = 0; y < side; y += 4) {
      for (let x = 0; x < side; x += 4) {
        const stride = x === 0 || (y > 0 && random(2)) ? 1 : side;
        for (const along of [1, 2, 3]) costs[y * side + x + along * stride] = 1;
      }
    }
  },
};

/** The tiles of the largest region that straight moves connect. */
function mainland(costs, side) {
  const seen = costs.map((cost) => cost === 0);
  let best = [];
  for (let first = seen.indexOf(0); first >= 0; first = seen.indexOf(0, first)) {
    const region = [first];
    seen[first] = 1;
    for (const tile of region) {
      const x = tile % side;
      for (const next of [
        tile - side,
        tile + side,
        x > 0 ? tile - 1 : -1,
        x < side - 1 ? tile + 1 : -1,
      ]) {
        if (seen[next] !== 0) continue;
        seen[next] = 1;
        region.push(next);
      }
    }
    if (region.length > best.length) best = region;
  }
  return best;
}

export function generate(kind, side) {
  const [costs, random] = [new Uint8Array(side * side), seeded(side)];
  FILLS[kind](costs, side, random);
  const tiles = mainland(costs, side);
  const place = (tile) => [tile % side, Math.floor(tile / side)];
  const anywhere = () => place(tiles[random(tiles.length)]);
  const queries = Array.from({ length: QUERIES - 1 }, () => ({
    start: anywhere(),
    goal: anywhere(),
  }));
  queries.push({ start: place(tiles[0]), goal: place(tiles.at(-1)) });
  return { name: `${kind} ${side}`, width: side, height: side, costs, queries };
}

export const generatedMaps = () => [
  generate("scatter", 32),
  generate("city", 128),
  generate("scatter", 512),
  generate("maze", 512),
  generate("city", 1024),
];

/** A road net: each town is joined to a few near it, and h is the distance to the last. */
export function roadNet(side) {
  const random = seeded(side);
  const at = Array.from({ length: side * side }, (_, town) => [
    (town % side) * 100 + random(80),
    Math.floor(town / side) * 100 + random(80),
  ]);
  const distance = (a, b) => Math.hypot(at[a][0] - at[b][0], at[a][1] - at[b][1]);
  const goal = at.length - 1;
  const edges = at.flatMap((_, from) =>
    [from + 1, from + side, from + side + 1, from + 2]
      .filter((to) => to <= goal && distance(from, to) < 300)
      .map((to) => [from, to, Math.ceil(distance(from, to) * (1 + random(100) / 100))]),
  );
  const h = at.map((_, town) => Math.floor(distance(town, goal)));
  const text = [
    `goal ${goal}`,
    ...edges.map(([from, to, cost]) => `${from} -- ${to} ${cost}`),
    ...h.map((estimate, town) => `h ${town} ${estimate}`),
  ].join("\n");
  const queries = Array.from({ length: QUERIES }, () => ({ start: random(goal), goal }));
  return { name: `graph of ${at.length.toLocaleString("en")}`, edges, h, text, queries };
}

/** As many nodes and edges as a graph may have, and no positions. */
export function largestGraph() {
  const edges = Array.from({ length: 100_000 }, (_, edge) => {
    const [from, turn] = [Math.floor(edge / 10), edge % 10];
    return `${from} -> ${(from + 1 + 3 * turn ** 2) % 10_000} ${1 + (edge % 97)}`;
  });
  return ["start 0", "goal 9999", ...edges].join("\n");
}
