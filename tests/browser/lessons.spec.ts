import { LANGUAGES, LESSONS } from "../support/course.js";
import { notices, paintWall } from "../support/files.js";
import { board, button, expect, open, test, timeline } from "../support/page.js";

const counter = (page) => page.locator(".lesson-buttons > .muted");
const heading = (page) => page.locator(".lesson h2");
const onward = (page) => page.locator(".lesson-buttons button").nth(1);
const follow = (page, address) => page.evaluate((hash) => location.assign(hash), address);

/** What is cut off or must be scrolled to. A phone's page may scroll downwards. */
function overflowing(page) {
  return page.evaluate(() => {
    const isPhone = innerWidth < 900;
    const boxes = "html, main, .guide, .lesson, .pane, .scoreboard, .node-list.card .scroller";
    return [...document.querySelectorAll(boxes)]
      .filter((box) => {
        const mayScroll = box.matches(isPhone ? "html, main, .scroller" : ".scroller");
        const isTall = box.scrollHeight > box.clientHeight + 1;
        return box.scrollWidth > box.clientWidth + 1 || (isTall && !mayScroll);
      })
      .map((box) => box.className || box.tagName);
  });
}

/** The step, and all that is said about the search at it. */
async function search(page) {
  const facts = page.locator(".explanation, .node-list .list-title, .scoreboard td");
  return [await timeline(page).inputValue(), ...(await facts.allTextContents())];
}

for (const language of LANGUAGES) {
  for (const { id, stops } of LESSONS) {
    test(`every stop of ${id} reads well and fits, in ${language}`, async ({ page }) => {
      await open(page, `?lang=${language}#lessons/${id}`);
      const headings = [];
      for (const [index, stop] of stops.entries()) {
        if (index > 0) await onward(page).click();
        await expect(counter(page)).toHaveText(`${index + 1} / ${stops.length}`);
        await expect(page).toHaveURL(new RegExp(`#lessons/${id}/${index + 1}$`));
        const step = stop.step === "end" ? await timeline(page).getAttribute("max") : stop.step;
        await expect(timeline(page)).toHaveValue(String(step));
        const text = await page.locator(".lesson-text").innerText();
        expect(text).not.toMatch(/[{}]|__|<<|>>/);
        expect(/\p{Script=Han}/u.test(text)).toBe(language === "zh-CN");
        expect.soft(await overflowing(page), stop.id).toEqual([]);
        headings.push(await heading(page).innerText());
      }

      const followLinks = async (screen) => {
        for (const [index, stop] of stops.entries()) {
          await follow(page, `#lessons/${id}/${index + 1}`);
          await expect(heading(page)).toHaveText(headings[index]);
          expect.soft(await overflowing(page), `${stop.id}, ${screen}`).toEqual([]);
        }
      };
      await page.setViewportSize({ width: 390, height: 844 });
      await followLinks("on a phone");
      await page.setViewportSize({ width: 1024, height: 768 });
      await page.keyboard.press("p");
      await expect(page.locator("html")).toHaveClass(/presenting/);
      await followLinks("in present mode");
    });
  }
}

for (const { id, scene, stops, labels } of LESSONS) {
  test(`each scene of ${id} can be tried at the same step`, async ({ page }) => {
    await open(page);
    if (labels) {
      await button(page, "Settings").click();
      await page.getByLabel("Letters for the scores").selectOption(labels);
      await page.keyboard.press("Escape");
    }
    let compare = scene.compare;
    for (const [index, stop] of stops.entries()) {
      if (stop.scene) compare = { ...scene, ...stop.scene }.compare;
      if (stops[index + 1] && !stops[index + 1].scene) continue;
      await follow(page, `#lessons/${id}/${index + 1}`);
      await expect(counter(page)).toHaveText(`${index + 1} / ${stops.length}`);
      const shown = await search(page);
      await button(page, "Try it yourself").click();
      await expect(page).toHaveURL(compare ? /#compare$/ : /#explore$/);
      await expect.poll(() => search(page)).toEqual(shown);
    }
  });
}

test("a clicker alone goes through a lesson's scenes and on to the next lesson", async ({
  page,
}) => {
  await open(page, "?lang=en#lessons/blind");
  const seen = new Set();
  for (let clicks = 0; clicks < 150 && !seen.has("8 / 8"); clicks += 1) {
    seen.add(await counter(page).innerText());
    await page.keyboard.press("PageDown");
  }
  expect(seen.size).toBe(8);
  await expect(page).toHaveURL(/#lessons\/best-first/);
});

test("a reload keeps the stop that stepping has reached", async ({ page }) => {
  await open(page, "?lang=en#lessons/dead-end");
  for (let step = 0; step < 4; step += 1) await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/dead-end\/2$/);
  await page.reload();
  await expect(heading(page)).toHaveText("Straight at the wall");
  await expect(timeline(page)).toHaveValue("4");
});

test("a lesson's own letters last only as long as the lesson", async ({ page }) => {
  const columns = page.getByRole("table", { name: "OPEN", exact: true }).locator("thead");
  await open(page, "?lang=en#lessons/ten-fourteen");
  await expect(columns).toHaveText(/ghf$/);
  await follow(page, "#lessons/terrain");
  await expect(columns).toHaveText(/shc$/);
  await page.goBack();
  await expect(columns).toHaveText(/ghf$/);
  await button(page, "Settings").click();
  await page.getByLabel("Letters for the scores").selectOption("shc");
  await expect(columns).toHaveText(/shc$/);
});

test("the menu shows the whole course at once, and opens a lesson", async ({ page }) => {
  await open(page);
  await page.locator(".lesson-head button").click();
  const links = page.locator(".course a");
  await expect(links).toHaveCount(LESSONS.length);
  for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Common mistakes" }).click();
  await expect(page.locator(".pane-caption")).toHaveText(["✗ Wrong", "✓ Right"]);
});

test("an embedded lesson has no header and no way out to the editor", async ({ page }) => {
  await open(page, "?embed&lang=en#lessons/terrain/3");
  await expect(heading(page)).toHaveText("The swamp is dear");
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await expect(button(page, "Try it yourself")).toHaveCount(0);
});

test("a stop's text says so when the search has moved past it", async ({ page }) => {
  await open(page, "?lang=en#lessons/dead-end/2");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(heading(page)).toHaveAccessibleName(/2 steps ago$/);
  await button(page, "Previous").click();
  await expect(heading(page)).toHaveAccessibleName("Straight at the wall");
});

test("trying a lesson over one's own drawing says how to get that back", async ({ page }) => {
  await open(page, "?lang=en#explore");
  await paintWall(page, 1, 1);
  await page.getByRole("link", { name: "Lessons" }).click();
  await button(page, "Try it yourself").click();
  await expect(notices(page)).toContainText("Your own map is kept");
  await button(page, "Undo").click();
  await expect.poll(async () => (await board(page)).colour(1, 1)).toBe("wall");
});

for (const [width, height] of [
  [1024, 768],
  [1920, 1080],
]) {
  test(`presented at ${width} × ${height}, the numbers of a lesson are on show`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, "?lang=en#lessons/ten-fourteen/2");
    await page.keyboard.press("p");
    const written = (row, column, pane) =>
      expect.poll(async () => (await board(page, pane)).written(row, column));
    await written(4, 4).toEqual(["54", "g", "14", "h", "40"]);
    await follow(page, "#lessons/ambush/6");
    await written(2, 8).toEqual([expect.stringMatching(/^14\.(75|8)$/)]);
    await follow(page, "#lessons/terrain/5");
    await written(1, 5, 1).toEqual(["14"]);
    await follow(page, "#lessons/road-map/4");
    await expect(page.locator(".lesson-text")).toContainText("450");
    for (const list of ["open", "closed"]) {
      await expect(page.locator(`.node-list.${list} tbody tr`).nth(2)).toBeInViewport({
        ratio: 0.9,
      });
    }
  });
}
