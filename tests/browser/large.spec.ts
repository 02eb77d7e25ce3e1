import { notices, savedScene } from "../support/files.js";
import { button, expect, newMap, open, test } from "../support/page.js";

const mapMenu = (page) => page.getByRole("button", { name: /^Map/ });

/** From now on no worker gets its task, however fast the machine is. */
const stallWorkers = (page) =>
  page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });

async function cancel(page, text: string) {
  await expect(notices(page)).toContainText(text);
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
