import assert from "node:assert/strict";
import { chromium } from "@playwright/test";
import { chromiumLaunch } from "../support/browsers.js";
import { installProbes } from "./probes.js";

/** Gives `measure` a way to open pages with the probes, in headless Chromium without a GPU. */
export async function withBrowser(measure) {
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
    await measure(visit);
  } finally {
    await browser.close();
  }
}
