import { PAGE_URL } from "../../support/browsers.js";
import { newMap } from "../../support/page.js";
import { withBrowser } from "../browser.js";
import { table } from "../measure.js";

const SAMPLES = 6;
/** Edits come in bursts, and in each pause a search plays and the drawing is saved. */
const [BURST, PAUSE_MS] = [12, 1500];

export default function memory(_maps, { minutes }) {
  return withBrowser(async (visit) => {
    const page = await visit(`${PAGE_URL}?lang=en#compare`);
    const row = table(
      "Memory while editing and playing 256 × 256 tiles",
      ...["Minutes", "Edits", "Engine, MB", "JavaScript, MB", "Browser, MB", "DOM nodes"],
    );
    await newMap(page, "scatter", 256, 256);
    const devtools = await page.context().newCDPSession(page);
    const began = Date.now();
    for (let sample = 1, edits = 0; sample <= SAMPLES; sample++) {
      const due = (minutes * sample) / SAMPLES;
      for (; Date.now() < began + due * 60_000; edits += BURST) {
        await page.evaluate((order) => probes.frames("edit", ...order), [BURST, edits]);
        await page.waitForTimeout(PAUSE_MS);
      }
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
      const { nodes } = await devtools.send("Memory.getDOMCounters");
      const engine = await page.evaluate(() => probes.engineBytes());
      const megabytes = [engine, usedSize, embedderHeapUsedSize].map((bytes) => bytes / 1e6);
      row(due, edits.toLocaleString("en"), ...megabytes, nodes);
    }
  });
}
