import { board, button, drag, expect, newMap, open, rows, test } from "../support/page.js";

const status = (page) => page.locator(".explanation");
const click = (page, { x, y }) => page.mouse.click(x, y);

async function choose(page, tool) {
  await page.getByRole("button", { name: /^More/ }).click();
  await button(page, tool).click();
}

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

async function tryLesson(page, stop) {
  await open(page, `?lang=en#lessons/${stop}`);
  await button(page, "Try it yourself").click();
  await page.locator(".toolbar").waitFor();
}

/** Where a kind of piece is drawn on the first copy of a link board. */
function pieces(page, kind) {
  return page.locator(".board canvas").evaluate((canvas, kind) => {
    const { left, top } = canvas.getBoundingClientRect();
    const all = canvas.texts.filter(({ text }) => text === kind);
    return all.slice(0, all.length / 2).map(({ x, y }) => ({ x: left + x, y: top + y }));
  }, kind);
}

test("an enemy is placed, set and dragged, and the path answers", async ({ page }) => {
  await tryLesson(page, "under-fire/1");
  await choose(page, "Enemy");
  const map = await board(page);
  await click(page, map.at(1, 6));
  await expect(status(page)).toContainText("at cost 14");
  await page.mouse.move(map.at(3, 6).x, map.at(3, 6).y);
  await expect(page.locator(".legend")).toContainText("ground 1 + fire 4 + kills 0 = 5");
  await type(page, "Range", "65");
  await expect(page.getByText("The range must be from 1 to 64.")).toBeVisible();
  await type(page, "Cost", "0.25");
  await expect(status(page)).toContainText("at cost 11.75");
  await drag(page, map.at(1, 6), map.at(5, 6));
  await expect(status(page)).toContainText("at cost 10. ");
  await button(page, "Undo").click();
  await page.getByRole("link", { name: "Compare", exact: true }).click();
  await button(page, "Finish").click();
  await expect(page.locator(".pane .status").last()).toContainText("Cost 11.75, cheapest");
});

test("characters die in an ambush until their route changes", async ({ page }) => {
  await tryLesson(page, "ambush/1");
  await button(page, "Until the route changes").click();
  const card = page.getByRole("region", { name: "Kills" });
  await expect(card).toContainText("Round 3: killed at (2,5). The route has changed.");
  await expect(status(page)).toContainText("at cost 16");
  await choose(page, "Record a kill");
  await click(page, (await board(page)).at(6, 5));
  await expect(status(page)).toContainText("at cost 17");
});

test("the vehicle plans again round a wall that is drawn on its way", async ({ page }) => {
  await open(page, "?lang=en#explore");
  await newMap(page, "empty", 5, 7);
  await choose(page, "Vehicle");
  await button(page, "Step").click();
  await button(page, "Step").click();
  const map = await board(page);
  await click(page, map.at(3, 5));
  await expect(status(page)).toContainText("(3,5) turns out to be a wall");
  expect(await map.colour(3, 5, 0.2, 0.2)).toBe("wall");
  await page.getByLabel("Step through each plan's search").check();
  await button(page, "Step").click();
  expect((await rows(page, "CLOSED")).map(([tile]) => tile)).toEqual(["(3,3)"]);
  await button(page, "Finish").click();
  await expect(status(page)).toContainText("8 moves at a cost of 8, on 2 plans");
});

test("link-game pieces are chosen, explained, stepped through and removed", async ({ page }) => {
  await tryLesson(page, "link-game/1");
  const [[a, b], [c, d]] = [await pieces(page, "A"), await pieces(page, "C")];
  for (const [one, other, words] of [
    [a, c, "different kinds"],
    [c, d, "(3,1) is not among them"],
    [a, b, "2 turns and length 6"],
  ]) {
    await click(page, one);
    await click(page, other);
    await expect(status(page)).toContainText(words);
  }
  await button(page, "Step through it").click();
  await button(page, "Step").click();
  await expect(status(page)).toContainText("add 7 cells to S0");
  expect((await rows(page, "OPEN"))[0][0]).toContain("(2,3)→");
  await button(page, "Remove pair").click();
  expect(await pieces(page, "A")).toEqual([]);
});

test("a dealt game is cleared by following the hints", async ({ page }) => {
  await open(page, "?lang=en#explore");
  await page.getByRole("button", { name: /^Map/ }).click();
  await page.getByLabel("Kind of new map").selectOption("link");
  await page.getByLabel("Rows", { exact: true }).fill("2");
  await page.getByLabel("Columns", { exact: true }).fill("4");
  await button(page, "New map").click();
  const card = page.getByRole("region", { name: "Link game" });
  for (const left of [8, 6, 4, 2]) {
    await expect(card).toContainText(`${left} left`);
    if (await button(page, "Hint").isDisabled()) await button(page, "Shuffle").click();
    const places = [...(await pieces(page, "A")), ...(await pieces(page, "B"))];
    for (const place of places) {
      await button(page, "Hint").click();
      await click(page, place);
      if (await button(page, "Remove pair").isEnabled()) break;
    }
    await button(page, "Remove pair").click();
  }
  await expect(status(page)).toContainText("The board is clear");
});
