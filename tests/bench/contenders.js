// A contender solves one query and gives { cost, expanded }, or times a whole list of them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import PF from "pathfinding";
import init, { Problem } from "../../dist/npm/index.js";
import initCrate, { Graph, Grid } from "../../target/peer/stepstar.js";
import { drawn } from "./maps.js";
import { interleave, sum, time } from "./measure.js";

await init();
await initCrate({
  module_or_path: readFileSync(new URL("../../target/peer/stepstar_bg.wasm", import.meta.url)),
});

export { Problem };
export const RULES = { coords: "xy0", diagonal: "sqrt2", corners: "avoid" };
export const parse = (map) => Problem.parse(map.text ?? drawn(map), RULES);
export const ends = ({ start, goal }) => ({ start: `${start}`, goal: `${goal}` });

/** Until the package holds all that it keeps, each new object pays for growing the memory. */
export function growMemory() {
  const problem = Problem.parse(`${".".repeat(1000)}\n`.repeat(1000));
  const options = { algorithm: "bfs", start: "1,1", goal: "1000,1000" };
  for (let kept = 0; kept < 12; kept++) problem.trace(options);
}

/** The query that takes BFS, DFS and A* the most steps together. */
export function hardest(map) {
  const problem = parse(map);
  const steps = (query) =>
    sum(
      ["bfs", "dfs", "astar"].map(
        (algorithm) => problem.search({ algorithm, ...ends(query) }).finish().expanded,
      ),
    );
  const totals = map.queries.map(steps);
  return map.queries[totals.indexOf(Math.max(...totals))];
}

/** Searches of a microsecond are timed many at once, so that reading the clock does not count. */
function timeAll(queries, solve) {
  const batch = (repeats) =>
    time(() => {
      for (let repeat = 0; repeat < repeats; repeat++) for (const query of queries) solve(query);
    }) / repeats;
  const once = batch(1);
  return once > 1 ? once : batch(20);
}

export function stepstar(map, options) {
  const problem = parse(map);
  const prepared = new Map(map.queries.map((query) => [query, { ...options, ...ends(query) }]));
  const solve = (query) => problem.search(prepared.get(query)).finish();
  return { solve, run: () => timeAll(map.queries, solve) };
}

export function crate(map, { algorithm = "astar" }) {
  if (!["astar", "dijkstra", "bfs", "dfs"].includes(algorithm)) return undefined;
  const width = map.width + 2;
  const node = map.edges ? (town) => town : ([x, y]) => (y + 1) * width + x + 1;
  const padded = () => {
    const costs = new Uint8Array(width * (map.height + 2));
    for (let y = 0; y < map.height; y++) {
      costs.set(map.costs.subarray(y * map.width, (y + 1) * map.width), node([0, y]));
    }
    return costs;
  };
  const world = map.edges ? new Graph(map.edges.flat(), map.h) : new Grid(width, padded());
  const solve = ({ start, goal }) => {
    const [cost, expanded] = world.search(algorithm, node(start), node(goal));
    return { cost, expanded };
  };
  return { solve, run: () => timeAll(map.queries, solve) };
}

const FINDERS = {
  astar: PF.AStarFinder,
  dijkstra: PF.DijkstraFinder,
  greedy: PF.BestFirstFinder,
  bfs: PF.BreadthFirstFinder,
  bidirectional: PF.BiAStarFinder,
  jps: PF.JumpPointFinder,
};

/** PathFinding.js. Its grid must be reset before every search, which is not timed. */
export function library(map, { algorithm = "astar" }) {
  if (!FINDERS[algorithm] || map.edges || map.costs.some((cost) => cost > 1)) return undefined;
  const grid = new PF.Grid(map.width, map.height);
  const nodes = grid.nodes.flat();
  for (const [index, node] of nodes.entries()) node.walkable = map.costs[index] > 0;
  const finder = new FINDERS[algorithm]({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  const find = ({ start, goal }) => finder.findPath(...start, ...goal, grid);
  const reset = () => {
    let closed = 0;
    for (const node of nodes) {
      if (!node.opened) continue;
      closed += node.closed ? 1 : 0;
      node.opened = node.closed = false;
      node.h = 0;
      node.parent = undefined;
    }
    return closed;
  };
  const timeOne = (query) => {
    const ms = time(() => find(query));
    reset();
    return ms;
  };
  return {
    solve: (query) => ({ cost: PF.Util.pathLength(find(query)), expanded: reset() }),
    run: () => sum(map.queries.map(timeOne)),
  };
}

function assertCost(actual, expected, what) {
  const tolerance = Math.max(0.0051, 1e-5 * expected);
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what}: ${actual}, not ${expected}`);
}

/** Times Stepstar, PathFinding.js and the crate, each as { ms, ns } with ns an expansion. */
export function race(map, options, rounds) {
  const { algorithm = "astar" } = options;
  const entrants = [stepstar, library, crate].map((enter) => enter(map, options));
  const reference = crate(map, {});
  const cheapest = map.queries.map((query) => query.cost ?? reference.solve(query).cost);
  const isOptimal = ["astar", "dijkstra", "jps", "bidirectional"].includes(algorithm);
  const expanded = entrants.map((entrant, place) => {
    const results = entrant ? map.queries.map(entrant.solve) : [];
    for (const [index, { cost }] of results.entries()) {
      // The bidirectional search of PathFinding.js stops at first contact, which can cost more.
      const isExact = isOptimal && (place === 0 || algorithm !== "bidirectional");
      if (isExact) assertCost(cost, cheapest[index], `${algorithm} on ${map.name}`);
      else if (place === 0) assert.ok(cost >= cheapest[index] * (1 - 1e-5) - 0.0051);
    }
    return sum(results.map((result) => result.expanded));
  });
  const medians = interleave(
    entrants.filter(Boolean).map(({ run }) => run),
    rounds,
  );
  return entrants.map((entrant, place) => {
    const ms = entrant ? medians.shift() : Number.NaN;
    return { ms, ns: (ms * 1e6) / expanded[place] };
  });
}
