import { race } from "../contenders.js";
import { generate, isLarge, roadNet } from "../maps.js";
import { table, times, verdict } from "../measure.js";

export default function others(maps) {
  const row = table(
    "Other work, in ns an expansion",
    ...["Search", "Map", "Stepstar", "PathFinding.js", "Crate", "Against the faster", "Target 2×"],
  );
  const measure = (label, map, options) => {
    const [own, ...peers] = race(map, options, 3).map(({ ns }) => ns);
    const gain = Math.min(...peers.filter(Number.isFinite)) / own;
    row(label, map.name, own, ...peers, times(gain), verdict(gain >= 2));
  };
  const [terrain, graph] = [generate("terrain", 256), roadNet(100)];
  const small = maps.filter((map) => !isLarge(map));
  for (const map of [...small, terrain, graph]) measure("A*, low h", map, { ties: "low-h" });
  for (const map of [...maps, terrain, graph]) measure("A*, oldest", map, {});
  const middling = small.at(0) ? small.reduce((a, b) => (b.width > a.width ? b : a)) : maps[0];
  for (const algorithm of ["dijkstra", "greedy", "bfs", "dfs", "bidirectional", "jps"]) {
    measure(algorithm, middling, { algorithm });
  }
  for (const algorithm of ["dijkstra", "bfs", "dfs"]) measure(algorithm, graph, { algorithm });
}
