// The main flows in stock Firefox, which Playwright cannot drive.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import { findBrowser, PAGE_URL } from "../support/browsers.js";

const PATIENCE_MS = 15_000;

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: findBrowser("firefox"),
  defaultViewport: { width: 1366, height: 768 },
  timeout: 3 * PATIENCE_MS,
});
after(() => browser.close());

/** A test on a page of its own, with empty storage, that may log no error. */
function flow(name, address, walk) {
  test(name, async () => {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    try {
      await page.goto(PAGE_URL + address);
      await page.waitForSelector("header");
      await walk(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

/** Clicks the visible control whose words, without any arrows, are `name`. */
async function press(page, name) {
  const control = await page.waitForFunction(
    (name) =>
      [...document.querySelectorAll("button, a, summary")].find((element) => {
        const words = element.ariaLabel ?? element.textContent;
        return element.checkVisibility() && words.replace(/[‹›▾]/g, "").trim() === name;
      }),
    {},
    name,
  );
  await control.click();
}

const sees = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) =>
      [...document.querySelectorAll(selector)].some((part) => part.textContent.includes(text)),
    {},
    selector,
    text,
  );

const picture = (page) => page.$eval(".board canvas", (canvas) => canvas.toDataURL());
const texts = (page, selector) => page.$$eval(selector, (all) => all.map((e) => e.textContent));
const CLOSED = ".node-list.closed tbody tr > :first-child";

async function importCase(page, name, start) {
  const input = await page.waitForSelector("input[type=file]");
  await input.uploadFile(fileURLToPath(new URL(`../cases/${name}`, import.meta.url)));
  await sees(page, ".node-list.open", start);
}

flow("the spider steps to its end and back", "?lang=en", async (page) => {
  await press(page, "Step");
  await page.keyboard.press("ArrowRight");
  await sees(page, ".position b", "2");
  assert.deepEqual(await texts(page, CLOSED), ["(5,6)", "(6,5)"]);
  const drawn = await picture(page);
  await press(page, "Step");
  assert.notEqual(await picture(page), drawn);
  await press(page, "Back");
  assert.equal(await picture(page), drawn);
  await page.keyboard.press("End");
  await sees(page, ".position b", "21");
  assert.equal((await texts(page, CLOSED))[0], "(2,7)");
});

flow("a lesson plays in Chinese", "?lang=zh-CN#lessons/road-map", async (page) => {
  await page.locator(".transport .play").click();
  await page.waitForSelector(".explanation .verdict");
  assert.match((await texts(page, ".explanation .verdict"))[0], /418/);
  assert.match((await texts(page, ".lesson h2"))[0], /\p{Script=Han}/u);
});

flow("an imported map runs in Compare", "?lang=en#compare", async (page) => {
  await importCase(page, "spider.txt", "(6,5)");
  await press(page, "Finish");
  await sees(page, ".scoreboard", "44");
  assert.deepEqual(await texts(page, ".scoreboard tbody tr > :nth-child(2)"), ["44", "13", "21"]);
});

flow("a drawing survives a reload and travels as a link", "?lang=en#explore", async (page) => {
  const code = async (page) => {
    await press(page, "Share");
    const link = await page.waitForFunction(() =>
      [...document.querySelectorAll("dialog input, dialog textarea")]
        .map((field) => field.value)
        .find((value) => value.includes("#stepstar")),
    );
    await page.keyboard.press("Escape");
    return new URL(await link.jsonValue()).hash;
  };
  const blank = await code(page);
  const { x, y, width, height } = await (await page.$(".board canvas")).boundingBox();
  await page.mouse.move(x + 0.4 * width, y + 0.8 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.6 * width, y + 0.8 * height);
  await page.mouse.up();
  const drawn = await code(page);
  assert.notEqual(drawn, blank);
  await page.reload();
  assert.equal(await code(page), drawn);
  const other = await browser.newPage();
  await other.goto(`${PAGE_URL}?lang=en${drawn}`);
  assert.equal(await code(other), drawn);
  await other.close();
});

flow("a graph is imported and searched", "?lang=en#explore", async (page) => {
  await importCase(page, "romania.graph", "Arad");
  await press(page, "Finish");
  await sees(page, ".explanation .verdict", "418");
});

flow("practice judges a wrong answer and a right one", "?lang=en#practice", async (page) => {
  await page.locator("::-p-text(New exercise)").click();
  await page.select(".popover select", "next");
  await page.keyboard.press("Escape");
  await importCase(page, "romania.graph", "Arad");
  await press(page, "Arad");
  await press(page, "Zerind");
  await sees(page, ".feedback", "Zerind has c = 449");
  await press(page, "Sibiu");
  await sees(page, ".node-list.closed", "Sibiu");
});
