import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { ends, Problem, parse, RULES } from "../contenders.js";
import { drawn, generate, largest, roadNet, sceneOf, seeded } from "../maps.js";
import { interleave, median, show, table, time } from "../measure.js";

const COMMAND = fileURLToPath(new URL("../../../target/release/stepstar", import.meta.url));

export default function tasks(maps) {
  const row = table("Everyday tasks", "Task", "Input", "Time");
  const measure = (work) => interleave([() => time(work)], 3)[0];
  const timed = (task, input, work) => row(task, input, `${show(measure(work))} ms`);
  const map = largest(maps);
  const [text, query] = [drawn(map), ends(map.queries.at(-1))];

  const problem = parse(map);
  const search = () => problem.search(query);
  const { expanded } = search().finish();
  const stepping = measure(() => {
    for (const step of search()) assert.ok(step.neighbours);
  });
  row("`next()`, with all neighbours", map.name, `${show((stepping * 1e6) / expanded)} ns a step`);

  timed("Parse a drawn grid", map.name, () => Problem.parse(text));
  const csv = text.replace(/[.#]/g, (tile) => (tile === "#" ? "1," : "0,"));
  timed("Parse a CSV matrix", map.name, () => Problem.parse(csv));
  const graph = roadNet(100);
  timed("Parse a graph", graph.name, () => Problem.parse(graph.text));

  const random = seeded(1);
  const enemy = () => {
    const at = `${1 + random(map.height)},${1 + random(map.width)}`;
    return { at, range: 20, facing: 0, arc: 360, cost: 4 };
  };
  const threats = { enemies: Array.from({ length: 50 }, enemy) };
  const scene = Problem.parse(sceneOf(map, map.queries.at(-1), { threats }), RULES);
  timed("Influence of 50 enemies of range 20", map.name, () => scene.search(query));

  for (const input of [generate("scatter", 32), map]) {
    const options = Object.entries({ ...RULES, ...ends(input.queries.at(-1)) });
    const args = [
      "run",
      "-",
      "--json",
      ...options.flatMap(([name, value]) => [`--${name}`, value]),
    ];
    const stdin = drawn(input);
    const runs = Array.from({ length: 5 }, () => {
      const start = performance.now();
      execFileSync(COMMAND, args, { input: stdin });
      return performance.now() - start;
    });
    row("`stepstar run`, the whole process", input.name, `${show(median(runs))} ms`);
  }
}
