import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, expect, newMap, open, test, timeline } from "../support/page.js";

const choice = (page: Page, group: string, format: string) =>
  page.getByRole("group", { name: group }).getByRole("button", { name: format });

async function saved(page: Page, group: string, format: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    choice(page, group, format).click(),
  ]);
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

async function exported(page: Page, group: string, format: string) {
  await page.getByRole("button", { name: /^(Export|导出)$/ }).click();
  return saved(page, group, format);
}

/** How many frames the browser finds in a picture, and the share of CLOSED's colour in the first and last. */
function decoded(page: Page, bytes: Buffer, type: string) {
  return page.evaluate(
    async ([base64, type]) => {
      const data = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await decoder.tracks.ready;
      await decoder.completed;
      const frames = decoder.tracks.selectedTrack?.frameCount ?? 0;
      const closedShare = async (frameIndex: number) => {
        const { image } = await decoder.decode({ frameIndex });
        const { displayWidth: width, displayHeight: height } = image;
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context?.drawImage(image, 0, 0);
        const pixels = context?.getImageData(0, 0, width, height).data ?? [];
        let closed = 0;
        for (let at = 0; at < pixels.length; at += 4) {
          closed += Number([0xd8, 0xe7, 0xf8].every((v, i) => Math.abs(pixels[at + i] - v) < 6));
        }
        return closed / (width * height);
      };
      return { frames, first: await closedShare(0), last: await closedShare(frames - 1) };
    },
    [bytes.toString("base64"), type],
  );
}

test("the view as SVG and PNG is the step on show", async ({ page }) => {
  await open(page);
  await timeline(page).fill("7");
  const title = await page.locator(".explanation h2").innerText();
  const svg = await exported(page, "This view", "SVG");
  expect(svg.name).toBe("stepstar-step-7.svg");
  const texts = await page.evaluate((text) => {
    const drawing = new DOMParser().parseFromString(text, "image/svg+xml");
    return [...drawing.querySelectorAll("text")].map((element) => element.textContent);
  }, svg.text);
  expect(texts).toContain(title);
  const png = await decoded(page, (await exported(page, "This view", "PNG")).bytes, "image/png");
  expect(png.first).toBeGreaterThan(0.03);
});

test("a GIF has every step, and leaves the clock where it was", async ({ page }) => {
  await open(page);
  await timeline(page).fill("3");
  const gif = await decoded(page, (await exported(page, "Whole run", "GIF")).bytes, "image/gif");
  expect(gif.frames).toBe(22);
  expect(gif.first).toBeLessThan(0.01);
  expect(gif.last).toBeGreaterThan(0.1);
  await button(page, "Step").click();
  await expect(timeline(page)).toHaveValue("4");
});

test("printing gives one page a step", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    window.print = () => {};
  });
  await button(page, "Export").click();
  await choice(page, "Whole run", "Print pages").click();
  await expect(page.locator(".sheet")).toHaveCount(22);
  await expect(page.locator(".sheet").nth(1)).toContainText("Step 1: examine (6,5)");
  await expect(page.locator(".sheet").last()).toContainText("Found a path of 6 moves");
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(22);
  await expect(page.locator(".printout")).toHaveCount(0);
});

test("each page of a drive tells its own step", async ({ page }) => {
  await open(page, "?lang=en#lessons/vehicle");
  await page.evaluate(() => {
    window.print = () => {};
  });
  await timeline(page).fill("2");
  const title = await page.locator(".explanation h2").innerText();
  expect((await exported(page, "This view", "SVG")).text).toContain(title);
  await button(page, "Restart").click();
  await button(page, "Export").click();
  await choice(page, "Whole run", "Print pages").click();
  await expect(page.locator(".sheet .explanation h2").nth(2)).toHaveText(title);
});

test("tables are in the user's language", async ({ page }) => {
  await open(page, "?lang=zh-CN");
  const csv = await exported(page, "搜索步骤表", "CSV");
  const lines = csv.text.trimEnd().split("\r\n");
  expect(lines[0]).toBe("\ufeff步骤,扩展的节点,父节点,s,h,c,扩展后的 OPEN 表,扩展后的 CLOSED 表");
  expect(lines[1]).toMatch(/^1,"\(6,5\)",,0,4,4,"\(5,6\) c=4; /);
  expect(lines).toHaveLength(22);
  expect((await exported(page, "搜索步骤表", "Markdown")).text).toContain("| 21 | (2,7) | (1,6) |");
});

test("the comparison is the table at the end of the run", async ({ page }) => {
  await open(page, "?lang=en#compare");
  const { text } = await exported(page, "Comparison", "CSV");
  await expect(timeline(page)).toHaveValue("0");
  await button(page, "Finish").click();
  await expect(page.getByRole("table", { name: "Comparison" })).not.toContainText("…");
  const shown = await page.getByRole("table", { name: "Comparison" }).locator("td").allInnerTexts();
  const rows = text.trimEnd().split("\r\n").slice(1);
  expect(rows.flatMap((row) => row.split(",").slice(1, 6))).toEqual(shown);
});

test("Posthoc gets a trace and a map", async ({ page }) => {
  await open(page);
  const trace = await exported(page, "Posthoc", "Trace");
  expect(trace.name).toBe("stepstar-astar.trace.json");
  expect(JSON.parse(trace.text).events.at(-1)).toMatchObject({ type: "end", x: 6, y: 1, g: 6 });
  const map = await saved(page, "Posthoc", "Map");
  expect([map.name, map.text.split("\n")[7]]).toEqual(["stepstar-astar.map", "...@@@@"]);
});

test("a long run is sampled, cancelled or refused", async ({ page }) => {
  await open(page, "?lang=en#explore");
  await newMap(page, "maze", 501, 501);
  await page.getByRole("button", { name: "Map: 501 × 501" }).waitFor();
  for (const [group, format, limit] of [
    ["Whole run", "Print pages", "200 steps"],
    ["Step table", "CSV", "20,000 steps"],
  ]) {
    await button(page, "Export").click();
    await choice(page, group, format).click();
    await expect(page.getByText(limit)).toBeVisible();
  }
  let downloads = 0;
  page.on("download", () => downloads++);
  await button(page, "Export").click();
  await choice(page, "Whole run", "GIF").click();
  await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(timeline(page)).toHaveValue("0");
  await expect(button(page, "Export")).toBeFocused();
  await newMap(page, "maze", 61, 61);
  const gif = await decoded(page, (await exported(page, "Whole run", "GIF")).bytes, "image/gif");
  expect([gif.frames, downloads]).toEqual([200, 1]);
});

test("Practice has no exports", async ({ page }) => {
  await open(page);
  await expect(button(page, "Export")).toBeVisible();
  await page.getByRole("link", { name: "Practice" }).click();
  await expect(button(page, "Export")).toHaveCount(0);
});

test("a lab report has a table and a chart, and both can be saved", async ({ page }) => {
  await open(page, "?lang=en#compare");
  await button(page, "Lab report").click();
  await page.getByLabel("Kind of map").selectOption("terrain");
  await page.getByLabel("Map sides").fill("20, 5000");
  await button(page, "Run").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("“5000” is not");
  await page.getByLabel("Map sides").fill("40，20");
  await button(page, "Run").click();
  const rows = page.getByRole("table", { name: "Lab report" }).locator("tbody tr");
  await expect(rows).toHaveCount(6);
  const cells = await rows.nth(2).locator("td").allInnerTexts();
  // The command gives these for the same maps: see docs/export.md.
  expect(cells.slice(0, 6)).toEqual(["282.3", "320.8", "63.4", "1.000", "20", "20"]);
  await button(page, "Cost ÷ optimum").click();
  await expect(page.getByRole("img", { name: /Cost ÷ optimum/ }).locator(".point")).toHaveCount(6);
  expect((await saved(page, "Export the table", "CSV")).text).toContain(cells.join(","));
  const svg = await saved(page, "Export the chart", "SVG");
  expect(svg.text).toContain("Depth-first DFS");
  expect(svg.text).not.toContain("var(");
  const png = await saved(page, "Export the chart", "PNG");
  expect((await decoded(page, png.bytes, "image/png")).frames).toBe(1);
});

test("a cancelled lab report keeps the sizes that were finished", async ({ page }) => {
  await open(page, "?lang=en#compare");
  await button(page, "Lab report").click();
  await page.getByLabel("Map sides").fill("5 1024");
  await page.getByLabel("Maps of each size").fill("200");
  await button(page, "Run").click();
  const done = () => page.getByRole("progressbar").getAttribute("value").then(Number);
  await expect.poll(done, { timeout: 60_000 }).toBeGreaterThan(0.001);
  await button(page, "Cancel").click();
  await expect(page.getByRole("table", { name: "Lab report" }).locator("tbody tr")).toHaveCount(3);
});
