import { board, button, drag, expect, newMap, open, rows, test } from "../support/page.js";

const canvas = (page, pane = 0) => page.locator(".board canvas").nth(pane);
const status = (page) => page.locator(".explanation");
const drawn = (page, pane) =>
  canvas(page, pane).evaluate(({ texts }) => texts.map(({ text }) => text));

/** Where a name is drawn, in the page. A card's name comes before any badge. */
function place(page, name) {
  return canvas(page).evaluate((element, name) => {
    const { left, top } = element.getBoundingClientRect();
    const { x, y } = element.texts.find(({ text }) => text === name);
    return { x: left + x, y: top + y };
  }, name);
}

const between = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const click = (page, { x, y }) => page.mouse.click(x, y);

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

/** S reaches G through A at cost 5, or through B at cost 4. */
async function newGraph(page) {
  await open(page, "?lang=en#explore");
  await page.getByRole("button", { name: /^Map/ }).click();
  await button(page, "New graph").click();
  await button(page, "Finish").click();
  await expect(status(page)).toContainText("at cost 4");
}

test("a graph is drawn and changed with the mouse", async ({ page }) => {
  await newGraph(page);
  await button(page, "Node").click();
  await click(page, between(await place(page, "S"), await place(page, "G")));
  await type(page, "Name", "北京");
  await button(page, "Edge").click();
  await drag(page, await place(page, "S"), await place(page, "北京"));
  await type(page, "Cost", "0.5");
  await button(page, "One-way edge").click();
  await click(page, await place(page, "北京"));
  await click(page, await place(page, "G"));
  await expect(status(page)).toContainText("at cost 1.5");
  await button(page, "Reverse").click();
  await expect(status(page)).toContainText("at cost 4");

  await button(page, "Select").click();
  const from = await place(page, "A");
  await drag(page, from, { x: from.x + 60, y: from.y });
  expect((await place(page, "A")).x - from.x).toBeCloseTo(60, -1);
  await button(page, "Erase").click();
  await click(page, await place(page, "B"));
  await expect(status(page)).toContainText("at cost 5");
  await button(page, "Undo").click();
  await expect(status(page)).toContainText("at cost 4");
});

test("bad edits are refused, and a new goal resets h with a notice", async ({ page }) => {
  await newGraph(page);
  await click(page, await place(page, "A"));
  await type(page, "Name", "B");
  await expect(page.getByText("Another node is already named “B”.")).toBeVisible();
  await type(page, "Estimate h", "-2");
  await expect(page.getByText("The number cannot be negative.")).toBeVisible();
  await type(page, "Estimate h", "37");
  expect(await drawn(page)).toContain("37");
  await button(page, "Make goal").click();
  await expect(page.getByText("every h is now 0")).toBeVisible();
  await expect(page.getByLabel("Estimate h")).toHaveValue("0");
  await button(page, "Delete").click();
  await expect(page.getByText("cannot be deleted")).toBeVisible();
  await expect(status(page)).toContainText("at cost 1");
});

test("a graph is edited by keyboard alone", async ({ page }) => {
  await newGraph(page);
  await button(page, "Edge").press("Enter");
  await canvas(page).focus();
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Cost", { exact: true })).toBeFocused();
  await page.keyboard.type("2.5\n");
  await expect(status(page)).toContainText("at cost 2.5");
  await page.keyboard.press("Escape");
  await expect(canvas(page)).toBeFocused();
  await page.keyboard.press("n");
  await page.keyboard.type("Ithaca\n");
  await page.keyboard.press("Escape");
  expect(await drawn(page)).toContain("Ithaca");
  await expect(canvas(page)).toBeFocused();
  await page.keyboard.press("Delete");
  expect(await drawn(page)).not.toContain("Ithaca");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("two taps join two nodes", async ({ page }) => {
    await newGraph(page);
    await button(page, "Edge").tap();
    for (const name of ["S", "G"]) {
      const { x, y } = await place(page, name);
      await page.touchscreen.tap(x, y);
    }
    await expect(status(page)).toContainText("at cost 1.");
    await expect(page.getByLabel("Cost", { exact: true })).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

test("the lists are copied in the articles' notation", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "?lang=en#lessons/best-first/4");
  const line = "OPEN=[H3,G4,E5,F5,D6]; CLOSED=[C4,B4,A5]";
  await expect(page.locator(".notation code")).toHaveText(line);
  await button(page, "Copy the lists").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(line);
});

test("the road map points both ways, shows whole rows, and compares", async ({ page }) => {
  await open(page, "?lang=en#lessons/road-map/4");
  const { x, y } = await place(page, "Pitesti");
  await page.mouse.move(x, y);
  await expect(page.locator("tr.lit")).toHaveText(/Pitesti.*317.*100.*417/);
  for (const list of await page.locator(".lists .scroller").all()) {
    expect(await list.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
  await button(page, "Try it yourself").click();
  await page.getByRole("link", { name: "Compare" }).click();
  await button(page, "Finish").click();
  await expect(page.locator(".scoreboard tbody td:last-child")).toHaveText(["450", "607", "418"]);
  expect(await drawn(page, 2)).toEqual(expect.arrayContaining(["Arad", "418"]));
});

test("one's own map is searched as large tiles and as waypoints", async ({ page }) => {
  await open(page, "?lang=en#explore");
  await newMap(page, "empty", 9, 15);
  const tiles = await board(page);
  await drag(page, tiles.at(2, 8), tiles.at(8, 8));
  await button(page, "Finish").click();
  await button(page, "A*").click();
  await page.getByLabel("Search area").selectOption("coarse-3");
  await expect(status(page)).toContainText("Yet a path exists, at cost 20");
  await page.getByLabel("Search area").selectOption("waypoints");
  await expect(status(page)).toContainText("Found a path");
  await button(page, "Remove all").click();
  await expect(status(page)).toContainText("Yet a path exists");
  await button(page, "More").click();
  await button(page, "Waypoint").click();
  for (const column of [6, 10]) await click(page, tiles.at(1, column));
  await expect(status(page)).toContainText("at cost 20. It is a cheapest path");
  expect((await rows(page, "CLOSED")).map(([name]) => name)).toEqual(["G", "B", "A", "S"]);
});

test("the largest graph is drawn, searched and read by zooming in", async ({ page }) => {
  const edges = Array.from({ length: 100_000 }, (_, index) => {
    const [node, turn] = [index % 10_000, Math.floor(index / 10_000) + 1];
    return `n${node} -> n${(node + turn * turn) % 10_000}`;
  });
  const buffer = Buffer.from(["start n0", "goal n9900", ...edges].join("\n"));
  await open(page, "?lang=en#explore");
  await page
    .getByLabel("Import", { exact: true })
    .setInputFiles({ name: "large.graph", mimeType: "text/plain", buffer });
  await expect(status(page)).toContainText("n0", { timeout: 30_000 });
  await button(page, "Finish").click();
  await expect(status(page)).toContainText("99 moves, at cost 99", { timeout: 30_000 });
  expect(await drawn(page)).toEqual(["G", "S"]);
  for (let times = 0; times < 7; times += 1) await button(page, "Zoom in").click();
  expect((await drawn(page)).filter((text) => /^n\d+$/.test(text)).length).toBeGreaterThan(9);
});
