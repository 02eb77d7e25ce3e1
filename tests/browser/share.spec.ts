import { copyFileSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PAGE_URL } from "../support/browsers.js";
import { importFiles, notices, paintWall, paste, savedScene } from "../support/files.js";
import { button, expect, open, test, timeline } from "../support/page.js";

const kept = (name: string) =>
  readFileSync(new URL(`../../crates/formats/tests/version-1/${name}`, import.meta.url), "utf8");
const SCENE = JSON.parse(kept("scene.json"));
const HASH = new URL(kept("link.txt").trim()).hash;

test("a version 1 link and file open as they were saved", async ({ page }) => {
  await open(page, `?lang=en${HASH}`);
  await expect(page).toHaveURL(/#compare$/);
  await expect(timeline(page)).toHaveValue("7");
  expect(await savedScene(page)).toEqual(SCENE);
  await page.getByRole("link", { name: "Explore" }).click();
  await importFiles(page, ["week.json", kept("scene.json")]);
  await expect(notices(page)).toContainText("saved in Compare");
  await expect(page).toHaveURL(/#explore$/);
  await button(page, "Show it there").click();
  expect(await savedScene(page)).toEqual(SCENE);
});

test("a link and a code carry a scene to someone else's offline copy", async ({
  page,
  browser,
}, info) => {
  await open(page, "?lang=en#explore");
  await paste(page, "S...\n...G");
  await expect(notices(page)).toContainText("2 rows");
  await paintWall(page, 1, 3);
  await button(page, "Step").click();
  await button(page, "Share").click();
  await page.getByLabel("Title").fill("<b>第三周</b>");
  await page.getByLabel("Notes for the class").fill("Find OPEN\nafter step 2");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.context().grantPermissions(["clipboard-read"]);
  await button(page, "Copy code").click();
  await expect(button(page, "Copied")).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${PAGE_URL}#${code}`);
  await page.keyboard.press("Escape");
  const sent = await savedScene(page);
  expect(sent).toMatchObject({ grid: ["S.#.", "...G"], step: 1, notes: "Find OPEN\nafter step 2" });

  const copy = info.outputPath("their copy.html");
  copyFileSync(new URL(PAGE_URL), copy);
  for (const text of [code, `Homework: ${link} by Friday`]) {
    const theirs = await browser.newPage();
    await open(theirs, `${pathToFileURL(copy)}?lang=en`);
    await paste(theirs, text);
    await expect(theirs.getByRole("heading", { name: "<b>第三周</b>" })).toBeVisible();
    expect(await savedScene(theirs)).toEqual(sent);
    await theirs.close();
  }
});

test("the snippet for a course page shows the scene alone, also after a reload", async ({
  page,
}) => {
  await open(page, `?lang=en${HASH}`);
  await button(page, "Share").click();
  const snippet = await page.getByLabel("For a course page").inputValue();
  const course = await page.context().newPage();
  await open(course, /src="(.*?)"/.exec(snippet)?.[1]);
  await expect(course.getByRole("heading", { name: SCENE.title })).toBeVisible();
  await expect(course.getByRole("navigation")).toBeHidden();
  await course.reload();
  await expect(timeline(course)).toHaveValue("7");
  expect(snippet).toContain('src="stepstar.html?embed#');
  expect(snippet).toMatch(/^<iframe .*title="第三周作业".*<\/iframe>$/);
});

test("a link that is cut off says so", async ({ page }) => {
  for (const length of [13, 60]) {
    await open(page, `?lang=en&cut=${length}${HASH.slice(0, length)}`);
    await expect(page.getByRole("alert")).toContainText("Cannot open the link. It is cut off");
  }
});
