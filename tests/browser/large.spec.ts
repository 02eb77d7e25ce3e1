import { importFiles, notices, savedScene } from "../support/files.js";
import { button, expect, newMap, open, rows, test, timeline } from "../support/page.js";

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
