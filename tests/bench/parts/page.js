// The shipped page in headless Chromium, without a GPU.
import assert from "node:assert/strict";
import { chromium } from "@playwright/test";
import { chromiumLaunch, PAGE_URL } from "../../support/browsers.js";
import { button, newMap } from "../../support/page.js";
import { hardest } from "../contenders.js";
import { drawn, generate, largest, sceneOf } from "../maps.js";
import { median, quantile, show, table, verdict } from "../measure.js";
import { installProbes } from "../probes.js";

const FRAMES = 120;

export default async function measurePage(maps) {
  const browser = await chromium.launch(chromiumLaunch());
  const visit = async (address) => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    page.on("pageerror", assert.ifError);
    await page.addInitScript(installProbes);
    await page.goto(address);
    return page;
  };
  try {
    console.log(`\nChromium ${browser.version()}, 1366 × 768`);
    await opening(visit);
    const page = await visit(`${PAGE_URL}?lang=en#compare`);
    await longWork(page, largest(maps));
    await frames(page, largest(maps));
    await page.close();
    await memory(await visit(`${PAGE_URL}?lang=en#compare`));
  } finally {
    await browser.close();
  }
}

async function opening(visit) {
  const empty =
    "data:text/html,<script>document.createElement('canvas').getContext('2d').fillText('',0,0)</script>";
  const samples = [[], []];
  for (let round = 0; round < 7; round++) {
    for (const [index, address] of [empty, PAGE_URL].entries()) {
      const page = await visit(address);
      samples[index].push(await page.evaluate(() => probes.firstDrawn));
      await page.close();
    }
  }
  const [blank, own] = samples.map(median);
  const row = table(
    "Opening, until the first board is drawn",
    "Empty page, ms",
    "Stepstar, ms",
    "Target: 300 ms more",
  );
  row(blank, own, verdict(own - blank <= 300));
}

const importText = (page, name, text) =>
  page
    .getByLabel("Import", { exact: true })
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Waits until the board has been painted again and nothing is left to search. */
async function settled(page, act) {
  await page.evaluate(() => probes.watch());
  await act();
  return page.evaluate(() => probes.settled());
}

async function longWork(page, map) {
  const row = table(
    "Long work in Compare, with three panes",
    "Work",
    "Done in, ms",
    "Longest frame, ms",
  );
  const measure = async (label, act) => row(label, ...(await settled(page, act)));
  const sized = (side) => page.getByRole("button", { name: new RegExp(`^Map.*${side}`) }).waitFor();
  const imported = async (name, text, side) => {
    await importText(page, name, text);
    await sized(side);
  };
  const huge = drawn(generate("city", 2048));
  await measure("Import 2048 × 2048", () => imported("city.txt", huge, 2048));
  await measure("Finish", () => button(page, "Finish").click());
  await measure("Paint a wall, after Finish", () => page.locator(".board canvas").first().click());
  await measure("Generate a maze of 1024 × 1024", () =>
    newMap(page, "maze", 1024, 1024).then(() => sized(1024)),
  );
  await newMap(page, "maze", 11, 11);
  const scene = sceneOf(map, hardest(map), { compare: true });
  await measure(`Import ${map.name}`, () => imported("map.json", scene, map.width));
}

async function frames(page, map) {
  const run = (action) =>
    page.evaluate(([action, count]) => probes.frames(action, count), [action, FRAMES]);
  const idle = median(await run("idle"));
  const row = table(
    `BFS, DFS and A* side by side on ${map.name}; an idle frame takes ${show(idle)} ms`,
    ...["Each frame", "Median, ms", "95th percentile, ms", "Within 1.5× idle", "Target 95%"],
  );
  const measure = async (label, action) => {
    const times = await run(action);
    const share = times.filter((ms) => ms <= 1.5 * idle).length / times.length;
    row(
      label,
      median(times),
      quantile(times, 0.95),
      `${Math.round(100 * share)}%`,
      verdict(share >= 0.95),
    );
  };
  await page.locator(".transport button").last().click();
  await page.getByLabel("Speed of play").selectOption("20000");
  await page.keyboard.press("Escape");
  await button(page, "Play").click();
  await measure("Play 20,000 steps a second", "idle");
  await button(page, "Pause").click();
  await measure("Step back", "back");
  await measure("Scroll the lists", "scroll");
  await measure("Jump anywhere", "jump");
  await measure("Zoom to single tiles and out", "zoom");
  await measure("Pan", "pan");
}

async function memory(page) {
  const row = table(
    "Memory while editing and playing 256 × 256 tiles",
    "Edits",
    "Engine, MB",
    "JavaScript, MB",
  );
  await newMap(page, "scatter", 256, 256);
  const devtools = await page.context().newCDPSession(page);
  for (const edits of [300, 600, 900]) {
    await page.evaluate(() => probes.frames("edit", 300));
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    row(edits, (await page.evaluate(() => probes.engineBytes())) / 1e6, usedSize / 1e6);
  }
}
