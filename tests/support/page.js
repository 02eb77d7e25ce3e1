// What the browser tests share: a page that may log no error, and ways to read what it shows.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Keeps, on each canvas, the text of its latest painting. */
function recordText() {
  const { fillText, setTransform } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    setTransform(...matrix) {
      this.canvas.texts = [];
      setTransform.apply(this, matrix);
    },
    fillText(text, x, y) {
      const size = Number(/([\d.]+)px/.exec(this.font)[1]);
      const scale = (this.getTransform().a * this.canvas.clientWidth) / this.canvas.width;
      const { textAlign: align } = this;
      this.canvas.texts?.push({ text, x: x * scale, y: (y - size * 0.36) * scale, size, align });
      fillText.call(this, text, x, y);
    },
  });
}

/** `faults` lists errors and network requests. A test that expects some must empty it. */
export const test = base.extend({
  faults: [
    async ({ context }, use) => {
      const faults = [];
      await context.addInitScript(recordText);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on(
        "request",
        (request) => /^https?:/.test(request.url()) && faults.push(request.url()),
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** `address` is what follows the file's name, as in `?lang=en#explore`. */
export async function open(page, address = "?lang=en") {
  await page.goto(address);
  await page.locator(".transport").waitFor();
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const timeline = (page) => page.locator(".transport input[type=range]");

export const readCase = (name) =>
  readFileSync(new URL(`../cases/${name}`, import.meta.url), "utf8");

/** The cells of OPEN or CLOSED, a row at a time. */
export function rows(page, name, pane = 0) {
  const table = page.getByRole("table", { name, exact: true }).nth(pane);
  return table.evaluate((element) =>
    [...element.tBodies[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent)),
  );
}

/** A tile map as it is drawn, measured from its own row and column numbers. */
export async function board(page, pane = 0) {
  const canvas = page.locator(".board canvas").nth(pane);
  const { texts, left, top } = await canvas.evaluate((element) => {
    const { left, top } = element.getBoundingClientRect();
    return { texts: element.texts, left, top };
  });
  const highest = Math.min(...texts.map(({ y }) => y));
  const columns = texts.filter(({ y }) => y === highest);
  const rowNumbers = texts.filter(({ text, align }) => align === "right" && /^\d+$/.test(text));
  const [first, last] = [columns[0], columns.at(-1)];
  const side = (last.x - first.x) / (last.text - first.text);
  const middle = (row, column) => ({
    x: first.x + (column - first.text) * side,
    y: rowNumbers[0].y + (row - rowNumbers[0].text) * side,
  });
  return {
    canvas,
    side,
    texts,
    /** The middle of a tile, in the page. */
    at: (row, column) => ({ x: left + middle(row, column).x, y: top + middle(row, column).y }),
    /** What is written on a tile, in the order of drawing. */
    written(row, column) {
      const { x, y } = middle(row, column);
      const inside = (text) => Math.max(Math.abs(text.x - x), Math.abs(text.y - y)) < side / 2;
      return texts.filter(inside).map(({ text }) => text);
    },
    /** The name of the palette colour at a point of a tile, given in sides from its middle. */
    colour: (row, column, right = 0.28, down = -0.2) =>
      canvas.evaluate(
        (element, { x, y }) => {
          const scale = element.width / element.clientWidth;
          const pixel = element.getContext("2d").getImageData(x * scale, y * scale, 1, 1).data;
          const hex = `#${[...pixel.slice(0, 3)].map((n) => n.toString(16).padStart(2, "0")).join("")}`;
          const names = [
            "paper",
            "wall",
            "open",
            "closed",
            "path",
            "ink",
            "focus",
            "grass",
            "swamp",
          ];
          const style = getComputedStyle(element);
          return names.find((name) => style.getPropertyValue(`--${name}`) === hex) ?? hex;
        },
        { x: middle(row, column).x + right * side, y: middle(row, column).y + down * side },
      ),
  };
}

/** Drags the mouse through points of the page, in single leaps. */
export async function drag(page, first, ...rest) {
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

/** Makes a new map in Explore or Compare, in English. */
export async function newMap(page, kind, rowCount, columnCount) {
  await page.getByRole("button", { name: /^Map/ }).click();
  await page.getByLabel("Rows", { exact: true }).fill(String(rowCount));
  await page.getByLabel("Columns", { exact: true }).fill(String(columnCount));
  await page.getByLabel("Kind of new map").selectOption(kind);
  await button(page, "New map").click();
}
