import { board, button, expect, open, readCase, rows, test, timeline } from "../support/page.js";

const { steps } = JSON.parse(readCase("expected.json")).find(
  ({ file, flags }) => file === "spider.txt" && flags.algorithm === "astar",
).expect;
const tile = (name) => name.split(",").map(Number);
const explanation = (page) => page.locator(".explanation");
const liveLine = (page) => page.locator(".pseudocode [aria-current]");

test("the spider's 21 steps show in the tables and on the tiles, and come back unchanged", async ({
  page,
}) => {
  await open(page);
  const shown = async () => ({
    picture: await page.locator("canvas").evaluate((canvas) => canvas.toDataURL()),
    text: await page.locator("main").innerText(),
  });
  expect(await rows(page, "OPEN")).toEqual([["(6,5)", "0", "4", "4"]]);
  const history = [await shown()];
  const closed = [];
  for (const { node, s, h, c, open: waiting } of steps) {
    await page.getByRole("button", { name: "Step" }).click();
    closed.unshift([`(${node})`, s, h, c].map(String));
    expect(await rows(page, "CLOSED")).toEqual(closed);
    const openRows = await rows(page, "OPEN");
    expect(openRows.map(([name]) => name)).toEqual(waiting.map((name) => `(${name})`));
    const drawn = await board(page);
    for (const [name, s, h, c] of [...openRows, ...closed]) {
      expect(drawn.written(...tile(name.slice(1, -1)))).toEqual([c, "s", s, "h", h]);
    }
    expect(await drawn.colour(...tile(waiting.at(-1)))).toBe("open");
    if (node !== "2,7") expect(await drawn.colour(...tile(node))).toBe("closed");
    history.push(await shown());
  }
  await expect(explanation(page)).toContainText(
    "Found a path of 6 moves, at cost 6. It is a cheapest path.",
  );
  for (const before of history.slice(0, -1).reverse()) {
    await page.getByRole("button", { name: "Back" }).click();
    expect((await shown()).text).toBe(before.text);
    expect((await shown()).picture === before.picture).toBe(true);
  }
});

test("a step says why this tile, how the tie broke, and what became of its neighbours", async ({
  page,
}) => {
  await open(page);
  await timeline(page).fill("2");
  await expect(explanation(page)).toContainText(
    "c = 1 + 3 = 4. It ties with (5,5) and (5,4), but is older.",
  );
  await expect(explanation(page)).toContainText("It opens (5,7) and (6,7).");
  await expect(explanation(page)).toContainText("(4,7), (4,6) and (4,5) are walls.");
  const drawn = await board(page);
  expect(await drawn.colour(5, 7, -0.42, 0)).toBe("ink");
  expect(await drawn.colour(5, 6, -0.5, 0.5)).toBe("path");
});

test("the fine mode goes one neighbour at a time, with the live line", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: /^Speed/ }).click();
  await page.getByLabel("Go one neighbour at a time").check();
  await button(page, "Step").click();
  await expect(liveLine(page)).toHaveText("move its lowest c to CLOSED");
  expect(await rows(page, "OPEN")).toEqual([]);
  await button(page, "Step").click();
  await expect(liveLine(page)).toHaveText("if new, score it and open it");
  await expect(explanation(page)).toContainText("Neighbour (5,6) is new");
  expect(await rows(page, "OPEN")).toEqual([["(5,6)", "1", "3", "4"]]);
  for (let press = 0; press < 9; press++) await button(page, "Step").click();
  await expect(explanation(page)).toContainText("Neighbour (4,7) is a wall");
  await expect(liveLine(page)).toHaveText("if blocked, skip it");
});

test("keys, a clicker, Play and the timeline move the clock", async ({ page }) => {
  await open(page);
  const presses = {
    PageDown: "1",
    ArrowRight: "2",
    ArrowLeft: "1",
    End: "21",
    PageUp: "20",
    Home: "0",
  };
  for (const [key, step] of Object.entries(presses)) {
    await page.keyboard.press(key);
    await expect(timeline(page)).toHaveValue(step);
  }
  await timeline(page).fill("18");
  await button(page, "Back").click();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await expect(timeline(page)).toHaveValue("21");
  await expect(button(page, "Play")).toBeVisible();
});

test("a tile, its row and its mention light each other", async ({ page }) => {
  await open(page);
  await timeline(page).fill("2");
  const drawn = await board(page);
  await page.mouse.move(drawn.at(5, 7).x, drawn.at(5, 7).y);
  await expect(page.locator("tr.lit td").first()).toHaveText("(5,7)");
  await expect(page.locator(".explanation .lit")).toHaveText("(5,7)");
  await page.getByRole("cell", { name: "(7,4)" }).hover();
  expect(await drawn.colour(7, 4, 0, -0.5)).toBe("focus");
  expect(await drawn.colour(5, 7, 0, 0.5)).not.toBe("focus");
});

test("language, letters and coordinates change without losing the step", async ({ page }) => {
  await open(page);
  await timeline(page).fill("15");
  await button(page, "Settings").click();
  await page.getByLabel("Letters for the scores").selectOption("ghf");
  await page.getByLabel("Positions").selectOption("xy0");
  await button(page, "中文").click();
  await expect(explanation(page)).toContainText("第 15 步：扩展 (3,2)");
  await expect(explanation(page)).toContainText("f = 3 + 3 = 6");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  expect((await board(page)).written(2, 3)).toEqual(["6", "g", "3", "h", "3"]);
});

test.describe("on a Chinese HiDPI machine", () => {
  test.use({ locale: "zh-TW", deviceScaleFactor: 2 });

  test("the page is Chinese, and the board has a pixel for each of the screen's", async ({
    page,
  }) => {
    await open(page, "");
    await expect(button(page, "下一步")).toBeVisible();
    expect(
      await page.locator("canvas").evaluate((canvas) => canvas.width / canvas.clientWidth),
    ).toBe(2);
  });
});
