import { ends, growMemory, Problem, parse, RULES } from "../contenders.js";
import { drawn, generate } from "../maps.js";
import { interleave, show, table, time, times } from "../measure.js";

export default function scaling() {
  const maps = [generate("scatter", 324), generate("scatter", 1025)];
  const row = table(
    "Ten times the tiles (target: about 12×)",
    ...["Work, in ms", ...maps.map((map) => map.name), "Ratio"],
  );
  growMemory();
  const compare = (label, prepare) => {
    const [small, large] = interleave(maps.map(prepare).map((work) => () => time(work)));
    row(label, small, large, times(large / small));
  };
  compare("Parse", (map) => {
    const text = drawn(map);
    return () => Problem.parse(text, RULES);
  });
  const across = (map, algorithm) => ({ algorithm, ...ends(map.queries.at(-1)) });
  for (const algorithm of ["astar", "dijkstra", "bfs"]) {
    compare(`Record ${algorithm} across the map`, (map) => {
      const problem = parse(map);
      return () => problem.trace(across(map, algorithm));
    });
  }
  const [small, large] = maps.map((map) => parse(map).trace(across(map, "dijkstra")).bytes / 1e6);
  row("Memory of that dijkstra", `${show(small)} MB`, `${show(large)} MB`, times(large / small));
}
