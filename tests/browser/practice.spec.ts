import type { Page } from "@playwright/test";
import { PAGE_URL } from "../support/browsers.js";
import { board, button, expect, open, readCase, rows, test, timeline } from "../support/page.js";

const feedback = (page: Page) => page.locator(".feedback");
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

async function tap(page: Page, row: number, column: number) {
  const { x, y } = (await board(page)).at(row, column);
  await page.mouse.click(x, y);
}

async function bring(page: Page, name: string, text = readCase(name)) {
  await field(page, "Import").setInputFiles({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  });
}

/** Opens an exercise on a file's map. */
async function practise(page: Page, task: string, name: string, text?: string) {
  await open(page, "?lang=en#practice");
  await button(page, "New exercise").click();
  await field(page, "What to practise").selectOption(task);
  await page.keyboard.press("Escape");
  await bring(page, name, text);
  await expect(page.getByText("Custom exercise")).toBeVisible();
}

async function score(page: Page, ...values: string[]) {
  for (const [index, value] of values.entries()) {
    await page.locator(".score-fields input").nth(index).fill(value);
  }
  await page.keyboard.press("Enter");
}

async function linkOf(page: Page, name: string) {
  await button(page, name).click();
  return await field(page, "Link").inputValue();
}

async function a4Pages(page: Page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  return pdf.match(/\/MediaBox \[0 0 59[45][\d.]* 84[12]/g)?.length;
}

const SMALL = '{"stepstar":1,"grid":["S.3","..G"],"rules":{"moves":4}}';

test("picking nodes: reasons, ties, a reload, handing in and replay", async ({ page, browser }) => {
  await practise(
    page,
    "next",
    "s.json",
    JSON.stringify({ stepstar: 1, grid: readCase("spider.txt").trim().split("\n") }),
  );
  await tap(page, 6, 5);
  await expect(page.locator("[data-next]")).toHaveCount(0);
  expect((await rows(page, "OPEN")).map((row: string[]) => row[3])).toEqual([..."44455666"]);
  await tap(page, 6, 6);
  await expect(feedback(page)).toContainText("(6,6) has c = 5, but (5,6) has 4.");
  await button(page, "Hint").click();
  await expect(feedback(page)).toContainText("It is 4.");
  await button(page, "(5,4)").click();
  await expect(feedback(page)).toContainText("ties with 2 others");

  await page.keyboard.press("End");
  await button(page, "Step").click();
  await page.reload();
  await expect(page.locator(".question")).toContainText("Step 3.");
  expect((await rows(page, "CLOSED")).map((row: string[]) => row[0])).toEqual(["(5,4)", "(6,5)"]);
  for (const node of "5,5 5,6 5,7 6,4 6,6 4,3 3,4 2,5 2,6 2,7".split(" ")) {
    await button(page, `(${node})`).click();
  }
  await expect(page.locator(".result")).toHaveText("11 of 12 right at the first try");
  await expect(page.getByRole("list", { name: "Mistakes" })).toContainText("(6,6) has c = 5");
  await field(page, "Your name").fill("<b>小明</b>");
  const link = await linkOf(page, "Hand in");

  const teacher = await browser.newPage({ locale: "en" });
  await teacher.goto(link);
  await expect(teacher.getByRole("heading", { name: "<b>小明</b>’s attempt" })).toBeVisible();
  await expect(teacher.locator(".result")).toHaveText("11 of 12 right at the first try");
  await button(teacher, "Restart").click();
  await button(teacher, "Step").click({ clickCount: 2 });
  await expect(teacher.locator(".replies .said")).toHaveText([
    /Wrong: \(6,6\)/,
    /Help/,
    /Correct: \(5,4\)/,
  ]);
  await teacher.close();

  await button(page, "Try again").click();
  await expect(timeline(page)).toHaveAttribute("max", "0");
});

test("scoring neighbours: nothing shows until it is given", async ({ page }) => {
  await practise(page, "scores", "small.json", SMALL);
  await expect(page.locator(".question")).toContainText("for (1,2), reached from (1,1)");
  await button(page, "Finish").click();
  expect((await board(page)).written(1, 2)).toEqual([]);
  expect(await rows(page, "OPEN")).toEqual([]);
  await score(page, "1", "two", "3");
  await expect(page.getByRole("alert")).toContainText("Write a number");
  await score(page, "1", "2", "3");
  expect(await rows(page, "OPEN")).toEqual([["(1,2)", "1", "2", "3"]]);
  expect((await board(page)).written(2, 1)).toEqual([]);
  await score(page, "1", "2", "3");
  await score(page, "3", "1", "4");
  await expect(feedback(page)).toContainText("s counts from the start, not just the last move");
  await score(page, "4", "1", "5");
  await button(page, "Show answer").click();
  await expect(feedback(page)).toContainText("The last answer was s = 2, h = 1, c = 3");
  await score(page, "3", "0", "3");
  await expect(page.locator(".result")).toHaveText("3 of 5 right at the first try");
});

test("the whole search on a graph, by keyboard", async ({ page }) => {
  await practise(page, "whole", "shortcut.graph");
  const mark = async (name: string) => {
    await page.getByRole("application").focus();
    for (const key of ["Right", "Down", "Left", "Up", "Right", "Right", "Up", "Left", "Left"]) {
      if ((await page.locator(".legend b").first().textContent()) === name) break;
      await page.keyboard.press(`Arrow${key}`);
    }
    await page.keyboard.press("Enter");
  };
  await mark("S");
  await mark("A");
  await button(page, "Check").press("Enter");
  await expect(feedback(page)).toContainText("You missed G");
  await mark("G");
  await button(page, "Check").press("Enter");
  await score(page, "3", "0", "3");
  await score(page, "1", "0", "1");
  expect((await rows(page, "OPEN")).map((row: string[]) => row[0])).toEqual(["G", "A"]);
  await expect(page.getByText("OPEN=[")).toHaveCount(0);
  await mark("G");
  await expect(feedback(page)).toContainText("G has c = 3, but A has 1.");
  await mark("A");
  await mark("G");
  await button(page, "Check").press("Enter");
  await score(page, "2", "0", "2");
  await mark("G");
  await expect(page.locator(".result")).toHaveText("6 of 8 right at the first try");
  await expect(page.locator(".verdict")).toContainText("at cost 2");
});

test("an exercise is a link, with its tie rule; a cut one loses nothing", async ({ page }) => {
  await open(page, "?lang=en#practice");
  await button(page, "New exercise").click();
  await field(page, "Map").selectOption("graph");
  await field(page, "Level").selectOption("hard");
  await field(page, "Ties must follow the tie rule").check();
  await button(page, "Start").click();
  const link = await linkOf(page, "Share exercise");
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link.replace("#", "?lang=zh-CN#"));
  await expect(page.locator(".exercise-head")).toContainText("较难 · 图 · 种子 1");
  await expect(page.locator(".terms")).toContainText("先加入 OPEN 表者优先");
  await button(page, "S").click();
  await page.evaluate((hash) => location.assign(hash), new URL(link).hash.slice(0, -30));
  await expect(page.locator(".notice")).toContainText("无法打开这个链接");
  await expect(page.locator(".question")).toContainText("第 2 步");
});

test("a program's output is checked, and shown up to its first impossible step", async ({
  page,
}) => {
  await open(page, "?lang=en#practice/check");
  await bring(
    page,
    "s.json",
    JSON.stringify({ stepstar: 1, grid: readCase("spider.txt").trim().split("\n") }),
  );
  await expect.poll(() => rows(page, "OPEN")).toEqual([["(6,5)", "0", "4", "4"]]);
  const check = async (text: string) => {
    await field(page, "Paste its output").fill(text);
    await button(page, "Check").click();
    return page.locator(".findings");
  };
  await expect(await check(readCase("answers/wrong.txt"))).toContainText(
    "Step 3 is impossible.(6,6) has c = 5, but (5,5) has 4. Allowed here: (5,5) and (5,4).",
  );
  await expect(timeline(page)).toHaveValue("2");
  await expect(await check(readCase("answers/from-zero.txt"))).toContainText("counts from 0");
  await page.getByRole("button", { name: /^Check again/ }).click();
  await expect(page.locator(".findings")).toContainText("This order is right");
  await button(page, "Settings").click();
  await page.getByLabel("Positions").selectOption("rc1");
  await page.keyboard.press("Escape");
  await expect(await check(readCase("answers/short.txt"))).toContainText("incomplete");
  await expect(await check(readCase("answers/right.txt"))).toContainText("This order is right");
  await field(page, "My program printed").selectOption("path");
  await expect(await check("2,7 2,6 2,5 3,4 4,3 5,4")).toContainText("It costs 6, which is");
  await check("Segmentation fault");
  await expect(page.getByRole("alert")).toContainText("No tile was found");
  await page.getByRole("link", { name: "Explore" }).click();
  await expect(timeline(page)).toHaveAttribute("max", "21");
});

test("a graph's findings name the right nodes, whatever order it is saved in", async ({ page }) => {
  await open(page, "?lang=en#practice/check");
  await bring(page, "g.graph", "goal G\nh B 1\nstart S\nA -> G 5\nS -> B 4\nS -> A 1\nB -> G 1");
  await expect(page.getByText("A* from S to G")).toBeVisible();
  await field(page, "Paste its output").fill("S B G");
  await button(page, "Check").click();
  await expect(page.locator(".findings")).toContainText("B has c = 5, but A has 1.");
  expect((await rows(page, "CLOSED")).map((row: string[]) => row[0])).toEqual(["S"]);
});

test("a very long output is checked in the background, and can be cancelled", async ({ page }) => {
  await open(page, "?lang=en#practice/check");
  await bring(page, "s.json", SMALL);
  await expect(page.getByText("A* from (1,1) to (2,3)")).toBeVisible();
  const paste = (lines: number) =>
    field(page, "Paste its output").evaluate((box, lines) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", `${"(1,1)\n".repeat(lines)}(2,1) (2,2) (2,3)`);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }, lines);
  await paste(4_000_000);
  await expect(page.getByText("All 24,000,017 characters")).toBeVisible();
  await button(page, "Check").click();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.locator(".findings")).toContainText("Run your program");
  await paste(10_000);
  await button(page, "Check").click();
  await expect(page.locator(".findings")).toContainText("This order is right");
  await button(page, "Clear").click();
  await expect(field(page, "Paste its output")).toBeEditable();
});

test("a long order is replayed to the step at which it goes wrong", async ({ page }) => {
  await open(page, "?lang=en#practice/check");
  const grid = Array.from({ length: 70 }, () => ".".repeat(70));
  [grid[0], grid[69]] = ["S".padEnd(70, "."), "G".padStart(70, ".")];
  await bring(page, "s.json", JSON.stringify({ stepstar: 1, grid, rules: { moves: 4 } }));
  await expect(page.getByText("to (70,70)")).toBeVisible();
  const tiles = Array.from(
    { length: 4500 },
    (_, at) => `${Math.floor(at / 70) + 1},${(at % 70) + 1}`,
  );
  await field(page, "Paste its output").fill([...tiles, "70,70"].join(" "));
  await button(page, "Check").click();
  await expect(page.locator(".findings")).toContainText("Step 4,501 is impossible");
  await expect(timeline(page)).toHaveValue("4500");
});

test("an exercise's rules give its influence and its step limit; a check heeds influence", async ({
  page,
}) => {
  const grid = ["S".padEnd(60, "."), "G".padStart(60, ".")];
  const threats = { killCost: 4, kills: [{ at: "1,2", count: 1 }] };
  await practise(page, "scores", "s.json", JSON.stringify({ stepstar: 1, grid, threats }));
  await expect(page.locator(".terms")).toContainText("the cost of these tiles: (1,2) +4.");
  await expect(page.getByText("The exercise ends after 100 steps")).toBeVisible();
  await page.getByRole("link", { name: "Check my program" }).click();
  await field(page, "Paste its output").fill("(1,1) (1,2)");
  await button(page, "Check").click();
  await expect(page.locator(".findings")).toContainText("(1,2) has c = 63, but (2,2) has 59.");
});

test("worksheets and their key print as one A4 page each", async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { print() {} }));
  await open(page, "?lang=en#practice");
  await button(page, "Worksheets").click();
  await field(page, "Level").selectOption("hard");
  await field(page, "Number of different sheets").fill("4");
  for (const name of ["Print exercises", "Print answer key"]) {
    await button(page, name).click();
    await expect(page.locator(".sheet")).toHaveCount(4);
    const drawings = await page
      .locator(".sheet .painted")
      .evaluateAll((all) => all.map((one) => one.innerHTML));
    expect(new Set(drawings).size).toBe(4);
    const written = (await page.locator(".sheet td").allTextContents()).join("");
    expect(written === "").toBe(name === "Print exercises");
    expect(await a4Pages(page)).toBe(4);
  }
});

test("a sheet of the teacher's own tall map fits one page", async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { print() {} }));
  await practise(
    page,
    "whole",
    "own.graph",
    "S -- A 1\nS -- B 4\nA -- B 2\nB -- G 3\nh A 4\nh B 2",
  );
  await button(page, "Worksheets").click();
  await button(page, "Print exercises").click();
  await expect(page.locator(".sheet")).toHaveCount(1);
  expect(await a4Pages(page)).toBe(1);
});

test("the longest sheets fit their page in Chinese", async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { print() {} }));
  await open(page, "?lang=zh-CN#practice");
  await button(page, "打印练习卷").click();
  await field(page, "难度").selectOption("hard");
  await field(page, "份数（每份题目不同）").fill("1");
  for (const ground of ["graph", "grid"]) {
    await field(page, "地图").selectOption(ground);
    await button(page, "打印题目").click();
    await expect(page.locator(`.sheet[data-world=${ground}]`)).toHaveCount(1);
    expect(await a4Pages(page)).toBe(1);
  }
});

test("on a phone the question stays in sight, and a tap answers it", async ({ browser }) => {
  const page = await browser.newPage({ viewport: { width: 390, height: 760 }, hasTouch: true });
  await open(page, `${PAGE_URL}?lang=en#practice`);
  await page.getByRole("table", { name: "OPEN" }).getByRole("button").tap();
  await expect(feedback(page)).toBeInViewport();
  await expect(feedback(page)).toContainText("Right.");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.close();
});

test("on a phone, homework opens with its algorithm and board in sight, and a swipe is no answer", async ({
  page,
  browser,
}) => {
  await open(page, "?lang=en#practice");
  const link = await linkOf(page, "Share exercise");
  const viewport = { width: 390, height: 664 };
  const phone = await browser.newPage({ viewport, hasTouch: true, isMobile: true });
  await open(phone, link);
  await expect(phone.locator(".exercise-head b")).toHaveText("A*");
  await expect(phone.locator(".question")).toBeInViewport();
  await expect(phone.locator(".board")).toBeInViewport({ ratio: 0.99 });
  const scrolled = () => phone.evaluate(() => scrollY);
  const before = await scrolled();
  const screen = await phone.context().newCDPSession(phone);
  for (const [index, y] of [500, 480, 440, 400].entries()) {
    const type = index === 0 ? "touchStart" : "touchMove";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: 200, y }] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(scrolled).toBeGreaterThan(before);
  await expect(feedback(phone)).toBeEmpty();
  await phone.locator(".board canvas").tap();
  await expect(feedback(phone)).not.toBeEmpty();
  await phone.close();
});
