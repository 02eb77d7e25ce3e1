import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import start from "../../dist/npm/engine/stepstar.js";
import * as api from "../../dist/npm/index.js";

const { default: init, Problem } = api;
assert.throws(() => Problem.parse("SG"), /await init\(\)/);
await assert.rejects(init(new Uint8Array(4)));
await Promise.all([init(), init()]);

const parse = (name, options) =>
  Problem.parse(readFileSync(new URL(`../cases/${name}`, import.meta.url)), { name, ...options });
const spider = parse("spider.txt");

test("only the documented names are exported", () => {
  assert.deepEqual(Object.keys(api), ["Problem", "default"]);
});

test("a step says what became of each neighbour", () => {
  const step = Problem.parse("S#\n.G", { corners: "avoid" }).search().next().value;
  assert.deepEqual(JSON.parse(JSON.stringify(step)), {
    ...{ step: 1, node: "1,1", s: 0, h: 1, c: 1, isGoal: false },
    neighbours: [
      { node: "1,2", fate: "wall" },
      { node: "2,2", fate: "corner" },
      { node: "2,1", fate: "opened", s: 1, h: 1, c: 2 },
    ],
  });
});

test("break and advance leave a search resumable", () => {
  const all = [...spider.search()];
  const search = spider.search();
  for (const step of search) if (step.step === 3) break;
  assert.deepEqual(search.next().value, all[3]);
  assert.equal(search.advance(5), undefined);
  assert.deepEqual([...search], all.slice(9));
  assert.equal(search.finish().expanded, 21);
  assert.deepEqual(search.next(), { done: true, value: undefined });
});

test("options at parse are defaults, and a search's own do not stick", () => {
  const problem = Problem.parse("S..\n..G", { moves: 4 });
  assert.equal(problem.search({ moves: 8, diagonal: "sqrt2" }).finish().cost, 2.414214);
  assert.equal(problem.search({ goal: undefined }).finish().cost, 3);
  const turned = { start: [2, 0], goal: "2,1", order: ["S", "E", "N", "W"], coords: "xy0" };
  assert.deepEqual(problem.search(turned).finish().path, ["2,0", "2,1"]);
  assert.deepEqual([problem.kind, problem.width, problem.height], ["grid", 3, 2]);
});

test("every algorithm runs, with its own extra fields", () => {
  for (const algorithm of ["bidirectional", "jps", "ida", "ids"]) {
    assert.equal(spider.search({ algorithm }).finish().cost, 6, algorithm);
  }
  assert.equal(spider.search({ heuristic: "dx + 2 * dy" }).next().value.h, 10);
  assert.equal(spider.search({ algorithm: "ida" }).next().value.bound, 4);
  const [first, second] = spider.search({ algorithm: "bidirectional" });
  assert.deepEqual([first.side, second.side, second.node], ["start", "goal", "2,7"]);
  const [, along] = parse("edge.board").search({ start: "3,2", goal: "3,3" });
  assert.equal(along.heading, "E");
});

test("matrices, legends, encodings and scenes are read", () => {
  const legend = "0=wall,1=ground,2=start,3=goal";
  assert.equal(Problem.parse("2 0 3\n1 1 1", { legend, moves: 4 }).search().finish().cost, 4);
  const gbk = Buffer.concat([Buffer.from([0xc6, 0xf0]), Buffer.from(" -> G 2")]);
  const search = Problem.parse(gbk, { encoding: "gbk" }).search({ start: "起", goal: "G" });
  assert.deepEqual(search.finish().path, ["起", "G"]);
});

test("a graph's h is dropped for another goal, and the result says so", () => {
  const graph = Problem.parse("start S\ngoal G\nS -> A\nA -> G\nh S 2");
  assert.equal(graph.search().finish().droppedH, undefined);
  const search = graph.search({ goal: "A" });
  assert.deepEqual([search.next().value.h, search.finish().droppedH], [0, true]);
});

test("bad input throws an Error that names the cause", () => {
  const faults = [
    [() => Problem.parse("S..\n.G"), /line 2/],
    [() => Problem.parse(undefined), /string/],
    [() => Problem.parse("S.G", "maze.txt"), /object/],
    [() => Problem.parse("...").search(), /no start/],
    [() => spider.search({ algoritm: "bfs" }), /algoritm/],
    [() => spider.search({ weight: Number.NaN }), /not a number/],
    [() => spider.search({ start: "9,9" }), /outside the map/],
    [() => spider.search().advance(-1), /whole number/],
    [() => spider.trace().open(1.5), /whole number/],
  ];
  for (const [fault, message] of faults) assert.throws(fault, { name: "Error", message });
  assert.equal(spider.search().finish().cost, 6);
});

test("abandoned objects do not pile up, and old ones still work", async () => {
  const { memory } = await start();
  const [search, trace] = [spider.search(), spider.trace()];
  search.next();
  search.advance(2);
  const text = `${".".repeat(500)}\n`.repeat(500);
  const abandon = () => {
    for (let round = 0; round < 150; round++) {
      Problem.parse(text).search({ start: "1,1", goal: "500,500" }).next();
    }
  };
  abandon();
  assert.ok(memory.buffer.byteLength < 200e6, `${memory.buffer.byteLength} bytes`);
  assert.deepEqual([...search], [...spider.search()].slice(3));
  assert.deepEqual(trace.closed(2), ["5,6", "6,5"]);
});

test("a search area's nodes are the tiles that they stand on", () => {
  const scene = { stepstar: 1, grid: ["S.#.G", "..#..", "....."], waypoints: ["3,3"] };
  const problem = Problem.parse(JSON.stringify({ ...scene, search: { area: "waypoints" } }));
  assert.deepEqual(problem.search().finish().path, ["1,1", "3,3", "1,5"]);
});

test("coords says how to read the ends, wherever it stands among the options", () => {
  const { path } = Problem.parse("...")
    .search({ start: "2,0", goal: "0,0", coords: "xy0" })
    .finish();
  assert.deepEqual(path, ["2,0", "1,0", "0,0"]);
});

test("tiles far apart keep their own names, and a long advance stops at its step", () => {
  const problem = Problem.parse(`${".".repeat(600)}\n`.repeat(300), {
    start: "1,1",
    goal: "300,600",
  });
  const search = problem.search({ algorithm: "bfs" });
  assert.equal(search.advance(10_001), undefined);
  assert.equal(search.next().value.step, 10_002);
  const { result } = problem.trace({ algorithm: "bfs" });
  const closed = problem.trace({ algorithm: "bfs" }).closed(result.expanded);
  assert.equal(new Set(closed).size, result.expanded);
  assert.deepEqual([closed.at(-1), closed[0]], ["1,1", "300,600"]);
});
