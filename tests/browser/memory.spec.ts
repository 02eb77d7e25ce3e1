import { installProbes } from "../bench/probes.js";
import { button, expect, newMap, open, test } from "../support/page.js";

const EDITS = 240;
/** Of the browser's own objects, elements and media queries. Its caches grow up to a limit. */
const BROWSERS = /^(<|blink::MediaQuery)/;

/** How many objects of each kind are alive. */
async function census(page) {
  const devtools = await page.context().newCDPSession(page);
  let text = "";
  devtools.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => {
    text += chunk;
  });
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  const { snapshot, nodes, strings } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const counts = new Map();
  for (let at = 0; at < nodes.length; at += fields.length) {
    const name = strings[nodes[at + 1]];
    const isOwn = /object|closure/.test(types[0][nodes[at]]) && !name.startsWith("system");
    if (isOwn || BROWSERS.test(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
}

for (const place of ["explore", "compare"]) {
  test(`nothing piles up with edits in ${place}`, async ({ page }) => {
    await page.addInitScript(installProbes);
    await open(page, `?lang=en#${place}`);
    await newMap(page, "scatter", 256, 256);
    const afterEdits = async (count) => {
      await page.evaluate((count) => probes.frames("edit", count), count);
      await button(page, "Finish").click();
      await expect(page.locator(".verdict.cheapest").last()).toBeVisible();
      return census(page);
    };
    const [before, after] = [await afterEdits(24), await afterEdits(EDITS)];
    const grown = [...after].filter(([name, count]) => count - (before.get(name) ?? 0) > EDITS / 2);
    expect(grown).toEqual([]);
  });
}
