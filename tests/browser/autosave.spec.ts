import type { Page } from "@playwright/test";
import { importFiles, noise, notices, paintWall, paste, savedScene } from "../support/files.js";
import { board, button, expect, newMap, open, test } from "../support/page.js";

const grid = async (page: Page) => (await savedScene(page)).grid;

async function begin(page: Page) {
  await open(page, "?lang=en#explore");
  await paste(page, "Mine\nS...\n...G");
  await expect(page.getByRole("heading", { name: "Mine" })).toBeVisible();
}

async function reload(page: Page) {
  await page.reload();
  await page.locator(".transport").waitFor();
}

async function showDrawings(page: Page) {
  await button(page, "Other ways to open").click();
  await button(page, "My drawings").click();
  return page.locator(".drawing");
}

test("reloading or closing straight after an edit loses nothing", async ({ page, context }) => {
  await begin(page);
  await paintWall(page, 1, 3);
  await button(page, "Step").click();
  await reload(page);
  expect(await savedScene(page)).toMatchObject({ grid: ["S.#.", "...G"], step: 1 });
  await paintWall(page, 2, 1);
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => page.isClosed()).toBe(true);
  const next = await context.newPage();
  await open(next, "?lang=en#explore");
  expect(await grid(next)).toEqual(["S.#.", "#..G"]);
});

test("the largest map survives a reload, with an edit that no pause followed", async ({ page }) => {
  const rows = noise(2048);
  await open(page, "?lang=en#explore");
  await importFiles(page, ["large.txt", rows.join("\n")]);
  await expect(notices(page)).toContainText("2048 rows");
  await button(page, "Share").click();
  await page.getByLabel("Title").fill("Large");
  await reload(page);
  await expect(page.getByRole("heading", { name: "Large" })).toBeVisible();
  expect((await grid(page)).join("") === rows.join("")).toBe(true);
});

test("a drawing can be had back after a file, a lesson and a reload", async ({ page }) => {
  await begin(page);
  await paintWall(page, 1, 3);
  await importFiles(page, ["other.txt", "Other\nS#G"]);
  await expect(page.getByRole("heading", { name: "Other" })).toBeVisible();
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("button", { name: /Try it/ }).click();
  for (const rows of [5, 7, 9]) await newMap(page, "maze", rows, 9);
  await reload(page);
  const drawings = await showDrawings(page);
  await expect(drawings).toHaveText([/9 × 9/, /Other/, /Mine/]);
  await drawings.last().click();
  expect(await grid(page)).toEqual(["S.#.", "...G"]);
  await showDrawings(page);
  await page.getByRole("listitem").filter({ hasText: "Other" }).getByLabel("Delete").click();
  await button(page, "Delete for good").click();
  await expect(drawings).toHaveText([/Mine/, /9 × 9/]);
});

test("two tabs each keep their own work", async ({ page, context }) => {
  await begin(page);
  const other = await context.newPage();
  await open(other, "?lang=en#explore");
  await expect(other.getByRole("heading", { name: "Mine" })).toBeVisible();
  await paintWall(other, 2, 1);
  await paintWall(page, 1, 3);
  await reload(other);
  await reload(page);
  expect(await grid(page)).toEqual(["S.#.", "...G"]);
  expect(await grid(other)).toEqual(["S...", "#..G"]);
});

const BROKEN = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  },
  full: () => {
    const refuse = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.put = refuse;
  },
};

for (const [state, script] of Object.entries(BROKEN)) {
  test(`with storage ${state} the page works, says so, and asks before closing`, async ({
    page,
  }) => {
    await page.addInitScript(script);
    await begin(page);
    await expect(page.getByRole("alert")).toContainText("cannot save");
    await paintWall(page, 1, 3);
    await expect.poll(async () => (await board(page)).colour(1, 3)).toBe("wall");
    await expect(await showDrawings(page)).toHaveText([/Mine/]);
    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe("beforeunload");
    await (await asked).accept();
  });
}
