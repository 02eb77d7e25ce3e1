import assert from "node:assert/strict";
import { ends, growMemory, hardest, parse } from "../contenders.js";
import { largest, seeded } from "../maps.js";
import { interleave, median, table, time, times, verdict } from "../measure.js";

const LATER_CHANGES = ["improved", "reopened", "moved"];

export default function trace(maps) {
  const map = largest(maps);
  const row = table(
    `Recording the hardest query of ${map.name}`,
    ...["Algorithm", "Steps", "Bare, ms", "Recorded, ms", "Ratio", "Target 2×"],
    ...["Bytes a reached tile", "Allowed", "Target", "A jump, ms"],
  );
  const [problem, query] = [parse(map), hardest(map)];
  growMemory();
  for (const algorithm of ["astar", "dijkstra", "greedy", "bfs", "dfs"]) {
    const options = { algorithm, ...ends(query) };
    const record = () => time(() => problem.trace(options));
    const [bare, recorded] = interleave([
      () => time(() => problem.search(options).finish()),
      record,
    ]);
    const trace = problem.trace(options);
    const { expanded, generated } = trace.result;
    const search = problem.search(options);
    let changes = 0;
    for (const step of search) {
      for (const { fate } of step.neighbours) if (LATER_CHANGES.includes(fate)) changes++;
    }
    assert.deepEqual(trace.result, search.finish());
    const random = seeded(1);
    const jumps = Array.from({ length: 21 }, () => time(() => trace.open(random(expanded), 20)));
    const ratio = recorded / bare;
    const memory = [trace.bytes / generated, 48 + (16 * changes) / generated];
    const steps = expanded.toLocaleString("en");
    row(
      algorithm,
      steps,
      bare,
      recorded,
      times(ratio),
      verdict(ratio <= 2),
      ...memory,
      verdict(memory[0] <= memory[1]),
      median(jumps),
    );
  }
}
