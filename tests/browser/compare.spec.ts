import {
  board,
  button,
  expect,
  newMap,
  open,
  readCase,
  rows,
  test,
  timeline,
} from "../support/page.js";

const table = (page) => rows(page, "Comparison");

test("BFS, DFS and A* run to the end on one clock", async ({ page }) => {
  await open(page);
  await button(page, "Try it yourself").click();
  await page.getByRole("link", { name: "Compare" }).click();
  const known = ["bfs", "dfs", "astar"].map(
    (algorithm) =>
      JSON.parse(readCase("expected.json")).find(
        ({ file, flags }) => file === "spider.txt" && flags.algorithm === algorithm,
      ).expect,
  );
  await timeline(page).fill("15");
  expect((await table(page)).map((row) => [row[1], row[5]])).toEqual([
    ["15", "…"],
    ["13", "12"],
    ["15", "…"],
  ]);
  await button(page, "Finish").click();
  for (const [pane, { steps, expanded, path, cost }] of known.entries()) {
    const generated = new Set(steps.flatMap((step) => [step.node, ...step.open])).size;
    const peak = Math.max(...steps.map((step) => step.open.length));
    expect((await table(page))[pane].slice(1)).toEqual(
      [expanded, generated, peak, path.length - 1, cost].map(String),
    );
    expect((await rows(page, "OPEN", pane)).flat()).toEqual(
      steps.at(-1).open.map((name) => `(${name})`),
    );
  }
  await expect(page.locator(".pane .status")).toHaveText([
    "✓ Cost 6, cheapest",
    "Cost 12, best is 6",
    "✓ Cost 6, cheapest",
  ]);
});

test("there are two to four panes, each with its own options", async ({ page }) => {
  await open(page, "?lang=en#compare");
  await button(page, "+ Algorithm").click();
  await expect(button(page, "+ Algorithm")).toBeDisabled();
  await button(page, "Dijkstra").click();
  await page.getByLabel("Algorithm", { exact: true }).selectOption("astar");
  await page.getByLabel("Among equal scores").selectOption("low-h");
  await button(page, "Finish").click();
  const [, , oldest, lowH] = await table(page);
  expect(Number(lowH[1])).toBeLessThan(Number(oldest[1]));
  expect(lowH[5]).toBe(oldest[5]);
  for (const name of ["Breadth-first BFS", "Depth-first DFS"]) {
    await button(page, name).click();
    await button(page, "Remove this pane").click();
  }
  await expect(page.locator(".pane")).toHaveCount(2);
  await expect(button(page, "Remove this pane")).toHaveCount(0);
});

test("a BFS tile shows its depth, not its cost", async ({ page }) => {
  await open(page, "?lang=en#compare");
  await button(page, "Finish").click();
  expect((await board(page, 0)).written(4, 7)).toEqual(["9"]);
});

test("a long list holds only the rows in view, and scrolls to its end", async ({ page }) => {
  await open(page, "?lang=en#explore");
  await newMap(page, "empty", 200, 200);
  await button(page, "A*").click();
  await page.getByLabel("Algorithm", { exact: true }).selectOption("bfs");
  await button(page, "Finish").click();
  await expect(page.locator(".explanation")).toContainText("cheapest path");
  expect((await rows(page, "CLOSED")).length).toBeLessThan(30);
  await page
    .getByRole("group", { name: "Rows of CLOSED" })
    .evaluate((list) => list.scrollTo(0, 1e9));
  await expect(page.getByRole("cell", { name: "(101,26)" })).toBeInViewport({ ratio: 1 });
});
