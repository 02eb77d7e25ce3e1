// Finds the browsers for tests and benchmarks. As a script, it prints where the named one is.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

export const PAGE_URL = new URL("../../dist/stepstar.html", import.meta.url).href;

const onPath = (...programs) =>
  programs.flatMap((program) =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program)),
  );

const PLACES = {
  chromium: () => [
    ...onPath("chromium", "chromium-browser", "google-chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    chromium.executablePath(),
  ],
  firefox: () => [
    ...onPath("firefox", "firefox-esr"),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:/Program Files/Mozilla Firefox/firefox.exe",
  ],
};

export function findBrowser(name) {
  const setting = `STEPSTAR_${name.toUpperCase()}`;
  const found = process.env[setting] ?? PLACES[name]().find(existsSync);
  if (!found) throw new Error(`${name} is missing: put it on PATH, or set ${setting}`);
  return found;
}

export const chromiumLaunch = () => ({
  executablePath: findBrowser("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
});

if (process.argv[1] === import.meta.filename) console.log(findBrowser(process.argv[2]));
