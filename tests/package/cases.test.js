import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Problem } from "../../dist/npm/index.js";

await init();
const read = (name) => readFileSync(new URL(`../cases/${name}`, import.meta.url));
const pick = (object, like) =>
  Object.fromEntries(Object.keys(like).map((key) => [key, object[key]]));

for (const { file, flags, expect } of JSON.parse(read("expected.json"))) {
  test(`${file} ${JSON.stringify(flags)}`, () => {
    const { "goal-test": goalTest, ...others } = flags;
    const options = { goalTest, ...others };
    const problem = Problem.parse(read(file), { name: file });
    const [search, trace] = [problem.search(options), problem.trace(options)];
    const steps = [...search].map((step, index) =>
      pick({ ...step, open: trace.open(step.step) }, expect.steps?.[index] ?? {}),
    );
    assert.deepEqual(pick({ ...search.finish(), steps }, expect), expect);
    assert.deepEqual(problem.search(options).finish(), search.finish());
    assert.deepEqual(trace.result, search.finish());
  });
}
