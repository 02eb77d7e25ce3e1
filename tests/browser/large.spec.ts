import { importFiles, notices, savedScene } from "../support/files.js";
import {
  board,
  button,
  drag,
  expect,
  newMap,
  open,
  rows,
  test,
  timeline,
} from "../support/page.js";

const mapMenu = (page) => page.getByRole("button", { name: /^Map/ });

/** From now on no worker gets its task, however fast the machine is. */
const stallWorkers = (page) =>
  page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });

async function cancel(page, text: string) {
  await expect(notices(page)).toContainText(text);
  await expect(notices(page).getByRole("progressbar")).toBeVisible();
  await notices(page).getByRole("button", { name: "Cancel" }).click();
  await expect.poll(() => page.workers().length).toBe(0);
}

/** BFS across open ground of 400 × 400 tiles, from corner to corner. */
async function finishLongSearch(page) {
  await importFiles(page, [
    "open.txt",
    `S${".".repeat(399)}\n${`${".".repeat(400)}\n`.repeat(398)}${".".repeat(399)}G`,
  ]);
  await expect(mapMenu(page)).toContainText("400 × 400");
  await button(page, "A*").click();
  await page.getByLabel("Algorithm", { exact: true }).selectOption("bfs");
  await page.keyboard.press("Escape");
  await button(page, "Finish").click();
  await expect(page.locator(".explanation")).toContainText("Found a path");
}

test.beforeEach(async ({ page }) => {
  await open(page, "?lang=en#explore");
  await newMap(page, "rooms", 301, 299);
  await expect(mapMenu(page)).toContainText("301 × 299");
});

test("a large map is made and given waypoints, and one too large is refused", async ({ page }) => {
  await button(page, "Finish").click();
  await button(page, "A*").click();
  await page.getByLabel("Search area").selectOption("waypoints");
  await expect(page.locator(".method")).toContainText(/Waypoints: \d+ nodes/);
  await expect(page.locator(".explanation")).toContainText("Found a path");
  await page.keyboard.press("Escape");
  expect((await savedScene(page)).rules).toEqual({ moves: "4" });
  await newMap(page, "maze", 3000, 3000);
  await expect(page.getByRole("alert")).toContainText(/2,?048/);
});

test("making a large map or its waypoints can be cancelled", async ({ page }) => {
  const before = await savedScene(page);
  await stallWorkers(page);
  await newMap(page, "maze", 2048, 2048);
  await cancel(page, "Making the map");
  await button(page, "A*").click();
  await page.getByLabel("Search area").selectOption("waypoints");
  await cancel(page, "Placing waypoints");
  expect(await savedScene(page)).toEqual(before);
});

test("far jumps end on the last step asked for, with its lists and its picture", async ({
  page,
}) => {
  await finishLongSearch(page);
  const position = page.locator(".transport .position b");
  const shown = async () => ({
    lists: [await rows(page, "OPEN"), await rows(page, "CLOSED")],
    picture: await page.locator(".board canvas").evaluate((canvas) => canvas.toDataURL()),
  });

  await timeline(page).evaluate(async (slider) => {
    for (const step of [5, 150_000, 300, 120_000, 70_000]) {
      slider.value = step;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
    }
  });
  await expect(position).toHaveText("70,000");
  const jumped = await shown();
  await button(page, "Step").click();
  expect((await shown()).picture === jumped.picture).toBe(false);
  await button(page, "Back").click();
  await expect(position).toHaveText("70,000");
  const stepped = await shown();
  expect(stepped.lists).toEqual(jumped.lists);
  expect(stepped.picture === jumped.picture).toBe(true);
});

test("a graph that is taken over in slices opens whole, and survives a reload", async ({
  page,
}) => {
  const edges = Array.from({ length: 9999 }, (_, town) => `town${town} -> town${town + 1} 2.5`);
  await importFiles(page, ["line.graph", ["start town0", "goal town9999", ...edges].join("\n")]);
  await button(page, "Node").waitFor();
  await page.reload();
  await button(page, "Node").waitFor();
  expect((await savedScene(page)).graph.slice(2)).toEqual(edges);
});

test("a pane too small for numbers says to zoom in, until it has them", async ({ page }) => {
  await page.getByRole("link", { name: "Compare" }).click();
  await button(page, "Step").click();
  const caption = page.getByText("Numbers show c = s + h");
  await expect(caption).toBeHidden();
  await expect(caption).toHaveAttribute("data-instead", "Zoom in to see the numbers");
  for (let zoom = 0; zoom < 12; zoom++) await button(page, "Zoom in").first().click();
  await expect(caption).toBeVisible();
});

test("Play at the end of a long search starts it again", async ({ page }) => {
  await finishLongSearch(page);
  await button(page, "Play").click();
  await expect(page.locator(".transport .position b")).toHaveText("2");
  await expect(button(page, "Pause")).toBeVisible();
});

test("the goal is picked up anywhere on its disc, though its tile is a pixel", async ({ page }) => {
  await finishLongSearch(page);
  const { at } = await board(page);
  const corner = at(400, 400);
  await drag(page, { x: corner.x - 5, y: corner.y - 6 }, at(200, 200));
  const { grid } = await savedScene(page);
  expect(grid.join("")).not.toContain("#");
  expect(Math.abs(grid.findIndex((row) => row.includes("G")) - 199)).toBeLessThan(4);
});

test("a list that pointing has scrolled returns to its top at the next step", async ({ page }) => {
  await finishLongSearch(page);
  const newest = async () => (await rows(page, "CLOSED"))[0][0];
  await button(page, "Back").click();
  const before = await newest();
  await button(page, "Step").click();
  const { x, y } = (await board(page)).at(100, 100);
  await page.mouse.move(x, y);
  await expect.poll(newest).not.toBe("(400,400)");
  await button(page, "Back").click();
  await expect.poll(newest).toBe(before);
});
