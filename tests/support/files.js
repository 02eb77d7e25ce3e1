// What the tests of import, sharing and autosave have in common.
import { readFileSync } from "node:fs";
import { board, button } from "./page.js";

/** Chooses files, each given as `[name, text or bytes]`. */
export function importFiles(page, ...files) {
  const payload = ([name, content]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  });
  return page.locator("input[type=file]").first().setInputFiles(files.map(payload));
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export const notices = (page) => page.locator(".notices");

/** The scene on show, as Share saves it. In English. */
export async function savedScene(page) {
  await button(page, "Share").click();
  const download = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name: "Save file" }).click();
  const text = readFileSync(await (await download).path(), "utf8");
  await page.keyboard.press("Escape");
  return JSON.parse(text);
}

export async function paintWall(page, row, column) {
  const { x, y } = (await board(page)).at(row, column);
  await page.mouse.click(x, y);
}

/** Rows of random terrain, which compresses worst. The corners are the ends. */
export function noise(side) {
  let seed = 1;
  const symbols = Buffer.from("#.23456789");
  const tiles = Buffer.alloc(side * side).map(() => {
    seed = (seed * 48271) % 2147483647;
    return symbols[seed % 10];
  });
  const text = `S${tiles.toString("latin1", 1, tiles.length - 1)}G`;
  return Array.from({ length: side }, (_, row) => text.slice(row * side, (row + 1) * side));
}
