import { defineConfig } from "@playwright/test";
import { chromiumLaunch, PAGE_URL } from "./tests/support/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    // The built file, so `page.goto("?lang=en")` opens it as a double-click does.
    baseURL: PAGE_URL,
    actionTimeout: 60_000,
    viewport: { width: 1366, height: 768 },
    launchOptions: chromiumLaunch(),
  },
});
