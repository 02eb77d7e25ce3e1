// The shipped page in headless Chromium, without a GPU.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PAGE_URL } from "../../support/browsers.js";
import { button, newMap } from "../../support/page.js";
import { withBrowser } from "../browser.js";
import { hardest } from "../contenders.js";
import { drawn, generate, largest, largestGraph, sceneOf } from "../maps.js";
import { median, quantile, show, table, verdict } from "../measure.js";

const FRAMES = 120;
/** A person notices a longer wait for an answer. */
const ANSWER_MS = 100;

export default function measurePage(maps) {
  return withBrowser(async (visit) => {
    await opening(visit);
    const page = await visit(`${PAGE_URL}?lang=en#compare`);
    await longWork(page, largest(maps));
    await frames(page, largest(maps));
  }).finally(() => rmSync(folder, { recursive: true }));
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

const folder = mkdtempSync(join(tmpdir(), "stepstar-bench-"));

/** A file on disk: Playwright would unpack a buffer on the page's own thread, and stall it. */
function onDisk(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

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
    `Within ${ANSWER_MS} ms`,
  );
  const measure = async (label, act) => {
    const [done, longest] = await settled(page, act);
    row(label, done, longest, verdict(longest <= ANSWER_MS));
  };
  const probe = (action, frames) => () =>
    page.evaluate((order) => probes.frames(...order), [action, frames]);
  const edits = async () => {
    await measure("– Finish", probe("finish", 1));
    await measure("– then paint a stroke of walls", probe("stroke", 30));
    await measure("– then undo", probe("undo", 1));
  };
  const sized = (side) => page.getByRole("button", { name: new RegExp(`^Map.*${side}`) }).waitFor();
  const imported = (file, shown) => async () => {
    await page.getByLabel("Import", { exact: true }).setInputFiles(file);
    await shown();
  };
  const huge = onDisk("city.txt", drawn(generate("city", 2048)));
  await measure(
    "Import 2048 × 2048",
    imported(huge, () => sized(2048)),
  );
  await edits();
  await measure("Generate a maze of 2047 × 2047", () =>
    newMap(page, "maze", 2047, 2047).then(() => sized(2047)),
  );
  const graph = onDisk("largest.graph", largestGraph());
  await measure(
    "Import 10,000 nodes and 100,000 edges",
    imported(graph, () => button(page, "Node").waitFor()),
  );
  await measure("– Finish", probe("finish", 1));
  const scene = onDisk("map.json", sceneOf(map, hardest(map), { compare: true }));
  await measure(
    `Import ${map.name}`,
    imported(scene, () => sized(map.width)),
  );
  await edits();
  await settled(page, () => button(page, "Restart").click());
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
  await button(page, "Fit the whole map").first().click();
  const waits = await page.evaluate(() => probes.arrivals(40));
  const arrival = table("One jump, until its step is on show", "Median, frames", "Most, frames");
  arrival(median(waits), Math.max(...waits));
}
