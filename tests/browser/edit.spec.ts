import { board, button, drag, expect, newMap, open, rows, test } from "../support/page.js";

const verdict = (page) => page.locator(".explanation .verdict");

async function colours(drawn, row, count) {
  const columns = Array.from({ length: count }, (_, index) => index + 1);
  return Promise.all(columns.map((column) => drawn.colour(row, column)));
}

async function choose(page, menu, label, value) {
  await page.getByRole("button", { name: menu }).click();
  await page.getByLabel(label, { exact: true }).selectOption(value);
  await page.keyboard.press("Escape");
}

/** An empty map of 9 rows and 13 columns, with the start at (5,2) and the goal at (5,12). */
async function emptyMap(page, place = "explore") {
  await open(page, `?lang=en#${place}`);
  await newMap(page, "empty", 9, 13);
  return board(page);
}

for (const place of ["explore", "compare"]) {
  test(`in ${place} a fast drag over 11 tiles paints 11, as one step of undo`, async ({ page }) => {
    const drawn = await emptyMap(page, place);
    await drag(page, drawn.at(2, 2), drawn.at(2, 12));
    const painted = ["paper", ...Array(11).fill("wall"), "paper"];
    expect(await colours(drawn, 2, 13)).toEqual(painted);
    await page.keyboard.press("Control+z");
    expect(await colours(drawn, 2, 13)).not.toContain("wall");
    await button(page, "Redo").click();
    expect(await colours(drawn, 2, 13)).toEqual(painted);
  });
}

test("releasing outside the board ends the stroke", async ({ page }) => {
  const drawn = await emptyMap(page);
  await drag(page, drawn.at(2, 2), { x: drawn.at(2, 2).x, y: 2 });
  for (const column of [1, 13]) await page.mouse.move(drawn.at(7, column).x, drawn.at(7, column).y);
  expect(await drawn.colour(1, 2)).toBe("wall");
  expect(await colours(drawn, 7, 13)).not.toContain("wall");
});

test("a wall drawn during or after a run is never walked through, and no old path stays", async ({
  page,
}) => {
  const drawn = await emptyMap(page);
  await button(page, "Play").click();
  await drag(page, drawn.at(4, 3), drawn.at(6, 3));
  await button(page, "Finish").click();
  await expect(verdict(page)).toContainText("at cost 14.");
  await drag(page, drawn.at(1, 9), drawn.at(9, 9));
  await expect(verdict(page)).toContainText("No path");
  for (let row = 1; row <= 9; row++) {
    expect((await colours(drawn, row, 11)).join()).toMatch(/^((closed|wall),){8}wall,paper,paper$/);
  }
});

test("dragging the goal after Finish moves the path live", async ({ page }) => {
  const drawn = await emptyMap(page);
  await button(page, "Finish").click();
  await page.mouse.move(drawn.at(5, 12).x, drawn.at(5, 12).y);
  await page.mouse.down();
  for (const [row, column, cost] of [
    [1, 12, 14],
    [5, 4, 2],
    [5, 2, 0],
    [9, 13, 15],
  ]) {
    await page.mouse.move(drawn.at(row, column).x, drawn.at(row, column).y);
    await expect(verdict(page)).toContainText(`at cost ${cost}.`);
  }
});

test("a start dropped on a wall stays on the last open tile", async ({ page }) => {
  const drawn = await emptyMap(page);
  await drag(page, drawn.at(5, 6), drawn.at(5, 7));
  await drag(page, drawn.at(5, 2), drawn.at(5, 7));
  expect((await rows(page, "OPEN"))[0][0]).toBe("(5,5)");
  expect(await drawn.colour(5, 7)).toBe("wall");
});

test("100 columns and 50 rows are not transposed, and fit puts every row on screen", async ({
  page,
}) => {
  await open(page, "?lang=en#explore");
  await newMap(page, "empty", 50, 100);
  const before = await board(page);
  await page.mouse.move(before.at(25, 50).x, before.at(25, 50).y);
  await page.mouse.wheel(0, -1200);
  await expect.poll(async () => (await board(page)).side).toBeGreaterThan(60);
  await button(page, "Fit the whole map").click();
  const drawn = await board(page);
  for (const [row, column] of [
    [1, 1],
    [50, 100],
  ]) {
    await page.mouse.move(drawn.at(row, column).x, drawn.at(row, column).y);
    await expect(page.locator(".legend b").first()).toHaveText(`(${row},${column})`);
  }
});

test("new maps have 4 moves, and with 8 a zigzag is explained", async ({ page }) => {
  await emptyMap(page);
  await button(page, "Finish").click();
  await expect(button(page, "Rules: 4 moves")).toBeVisible();
  await expect(verdict(page)).not.toContainText("zigzag");
  await choose(page, /^Rules/, "Moves", "8");
  await expect(verdict(page)).toContainText("The zigzag is as cheap as a straight line");
  await choose(page, /^Rules/, "Straight and diagonal lengths", "sqrt2");
  await expect(verdict(page)).toHaveText(
    "Found a path of 10 moves, at cost 10. It is a cheapest path.",
  );
});

test("an overestimating heuristic is named, with the cheapest cost", async ({ page }) => {
  await open(page, "?lang=en#explore");
  await page.getByLabel("Import").setInputFiles("tests/cases/manhattan.txt");
  await expect(button(page, "Map: 3 × 4")).toBeVisible();
  await choose(page, /^Rules/, "Straight and diagonal lengths", "sqrt2");
  await choose(page, "A*", "Estimate h", "manhattan");
  await button(page, "Finish").click();
  await expect(verdict(page)).toContainText(
    "at cost 4.414. It is not a cheapest path: that costs 3.828. Manhattan distance overestimates",
  );
});

test("the keyboard paints any cost, and moves the goal", async ({ page }) => {
  const drawn = await emptyMap(page);
  await button(page, "More").click();
  await button(page, "Cost 7").click();
  await drawn.canvas.focus();
  for (const key of ["ArrowRight", "Enter", "g"]) await page.keyboard.press(key);
  await expect(page.locator(".legend")).toContainText("(5,3)terrain 7");
  await page.keyboard.press("Escape");
  await page.keyboard.press("End");
  await expect(verdict(page)).toContainText("1 move, at cost 7.");
});

test("a size past the limit is refused, and resizing keeps the drawing", async ({ page }) => {
  const drawn = await emptyMap(page);
  await drag(page, drawn.at(2, 2));
  await newMap(page, "maze", 2049, 5);
  await expect(page.getByRole("alert")).toContainText("from 1 to 2,048");
  await page.getByLabel("Rows", { exact: true }).fill("4");
  await button(page, "Resize").click();
  await button(page, "Finish").click();
  await expect(verdict(page)).toContainText("at cost 3.");
  expect(await (await board(page)).colour(2, 2)).toBe("wall");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("one finger paints, and two pinch without painting", async ({ page, context }) => {
    const drawn = await emptyMap(page);
    const screen = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((at, id) => ({ ...at, id })),
      });
    await touch("touchStart", drawn.at(2, 2));
    await touch("touchMove", drawn.at(2, 4));
    await touch("touchEnd");
    await touch("touchStart", drawn.at(7, 6));
    await touch("touchStart", drawn.at(7, 6), drawn.at(7, 8));
    await touch("touchMove", drawn.at(7, 5), drawn.at(7, 9));
    await touch("touchEnd");
    await expect.poll(async () => (await board(page)).side / drawn.side).toBeCloseTo(2, 1);
    await button(page, "Fit the whole map").tap();
    expect(await colours(drawn, 2, 5)).toEqual(["paper", "wall", "wall", "wall", "paper"]);
    expect(await colours(drawn, 7, 13)).not.toContain("wall");
  });
});
