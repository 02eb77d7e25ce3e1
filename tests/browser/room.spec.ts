import { createRequire } from "node:module";
import { paste } from "../support/files.js";
import { board, button, drag, expect, open, rows, test, timeline } from "../support/page.js";

const PLACES = ["lessons", "explore", "compare", "practice"];
const axe = createRequire(import.meta.url)("axe-core").source;

async function violations(page) {
  await page.evaluate(axe);
  const found = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
}

const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });

const SCREENS = [
  ["a phone", 390, 844],
  ["a tablet", 820, 1180],
  ["a projector", 1366, 768],
];

for (const [name, width, height] of SCREENS) {
  for (const [colorScheme, lang] of [
    ["light", "en"],
    ["dark", "zh-CN"],
  ]) {
    test.describe(`on ${name}, ${colorScheme}`, () => {
      test.use({
        viewport: { width, height },
        colorScheme,
        hasTouch: width < 900,
        reducedMotion: "reduce",
      });

      test("every place passes axe and has no sideways scroll", async ({ page }) => {
        await open(page, `?lang=${lang}`);
        for (const place of PLACES) {
          await page.locator(`nav a[href="#${place}"]`)[width < 900 ? "tap" : "click"]();
          if (place !== "practice") await timeline(page).fill("14");
          expect(await violations(page), place).toEqual([]);
          expect((await overflow(page)).across, place).toBe(0);
        }
      });
    });
  }
}

test("every menu passes axe, and closes with Escape", async ({ page }) => {
  await open(page, "?lang=en#explore");
  for (const menu of await page.locator(".menu-button").all()) {
    await menu.focus();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toBeInViewport({ ratio: 1 });
    expect(await violations(page), await menu.innerText()).toEqual([]);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`the controls of games, graphs, Import and Share pass axe, ${colorScheme}`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const check = async (what) => expect.soft(await violations(page), what).toEqual([]);
    const checkDialog = async (what) => {
      await page.locator("dialog[open]").waitFor();
      await check(what);
      await page.keyboard.press("Escape");
    };
    for (const stop of ["under-fire/6", "ambush/4", "vehicle/4", "link-game/3", "road-map/3"]) {
      await open(page, `?lang=en#lessons/${stop}`);
      await button(page, "Try it yourself").click();
      await page.locator(".toolbar").waitFor();
      await check(stop);
    }
    await page.getByRole("application").press("ArrowRight");
    await page.keyboard.press("Enter");
    await expect(page.getByLabel("Name", { exact: true })).toBeVisible();
    await check("a selected node");
    for (const way of ["Paste a map or link", "My drawings"]) {
      await button(page, "Other ways to open").click();
      await button(page, way).click();
      await checkDialog(way);
    }
    await button(page, "Share").click();
    await checkDialog("Share");
    await paste(page, "2 0 1\n0 0 3");
    await checkDialog("the meaning of a matrix");
    await paste(page, "S..\n.G");
    await expect(page.getByRole("alert")).toContainText("At line 2");
    await check("a refusal");
  });
}

test("on a small projector the panes' boards are level, and no heading overlaps", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open(page, "?lang=en#compare");
  await button(page, "Finish").click();
  const boxes = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  for (const mode of ["ordinary", "presenting"]) {
    const levels = (await boxes(".board")).map(({ top, height }) => `${top} ${height}`);
    expect(new Set(levels).size, mode).toBe(1);
    const [[name], [verdict]] = [await boxes(".method > .muted"), await boxes(".status")];
    expect(verdict.top, mode).toBeGreaterThanOrEqual(name.bottom);
    await page.keyboard.press("p");
  }
});

for (const [width, height, smallest] of [
  [1024, 768, 18],
  [3840, 2160, 50],
]) {
  test(`present mode at ${width} × ${height} has large type, and follows a clicker`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page);
    await button(page, "Present").click();
    await expect(page.getByRole("navigation")).toHaveCount(0);
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    for (let press = 0; press < 22; press++) await page.keyboard.press("PageDown");
    await expect(page.locator(".explanation")).toContainText("Found a path");
    const size = await page
      .locator(".lesson-text")
      .evaluate((text) => getComputedStyle(text).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThan(smallest);
    expect((await board(page)).written(3, 4)).toEqual(["6", "s", "3", "h", "3"]);
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
    await page.keyboard.press("PageDown");
    await expect(page).toHaveURL(/#lessons\/dead-end/);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("navigation")).toBeVisible();
  });
}

test("presented on a 4:3 projector, one's own scene keeps its live line of pseudocode", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open(page, "?lang=en#explore");
  await page.keyboard.press("p");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".pseudocode [aria-current]")).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator(".node-list.open tbody tr").nth(3)).toBeInViewport({ ratio: 0.9 });
  await page.locator(".code .menu-button").click();
  await button(page, "Search tree").click();
  await expect(page.getByRole("region", { name: "Search tree" })).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => location.assign("#lessons/spider"));
  await page.locator(".lesson").waitFor();
  await expect(page.getByRole("table", { name: "OPEN", exact: true })).toBeVisible();
});

test("a screen reader hears each step, and ? lists the keys", async ({ page }) => {
  await open(page);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".explanation[aria-live=polite]")).toContainText(
    "Step 1: examine (6,5)",
  );
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard keys" })).toContainText("PageDown");
  expect(await violations(page)).toEqual([]);
});

test("the browser's Back button returns to each place", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: "Explore" }).click();
  await page.getByRole("link", { name: "Compare" }).click();
  await page.goBack();
  await expect(page.locator("nav [aria-current]")).toHaveText("Explore");
  await expect(page.locator("canvas")).toHaveCount(1);
  await page.goBack();
  await expect(page.locator(".lesson")).toContainText("The spider and the human");
});

test("long scores are never cut off in the lists", async ({ page }) => {
  await open(page, "?lang=en#explore");
  await page.getByRole("button", { name: /^Rules/ }).click();
  await page.getByLabel("Moves", { exact: true }).selectOption("8");
  await page.getByLabel("Straight and diagonal lengths").selectOption("sqrt2");
  await button(page, "Finish").click();
  const hidden = (list) => list.scrollWidth - list.clientWidth;
  for (const list of await page.locator(".scroller").all())
    expect(await list.evaluate(hidden)).toBe(0);
});

test("an embedded lesson steps inside a course page, without the header", async ({
  page,
  baseURL,
}, info) => {
  const { writeFileSync } = await import("node:fs");
  const course = info.outputPath("course.html");
  writeFileSync(
    course,
    `<iframe width="960" height="600" src="${baseURL}?embed&lang=en#lessons/spider"></iframe>`,
  );
  await page.goto(`file://${course}`);
  const frame = page.frameLocator("iframe");
  await button(frame, "Step").click();
  expect(await rows(frame, "CLOSED")).toEqual([["(6,5)", "0", "4", "4"]]);
  await expect(frame.getByRole("navigation")).toHaveCount(0);
});

test("without WebAssembly the page says so", async ({ page, faults }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("?lang=zh-CN");
  await expect(page.getByRole("alert")).toContainText("需要 WebAssembly");
  faults.length = 0;
});

test("when the engine stops the page says so, and the drawing survives", async ({
  page,
  faults,
}) => {
  await open(page, "?lang=en#explore");
  const drawn = await board(page);
  await drag(page, drawn.at(1, 1), drawn.at(1, 3));
  // A trap that unwinds through the painter leaves the engine as a panic does.
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.beginPath = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("alert")).toContainText("The search engine has stopped");
  await button(page, "Reload the page").click();
  await page.locator(".transport").waitFor();
  await expect.poll(async () => (await board(page)).colour(1, 2)).toBe("wall");
  faults.length = 0;
});

test("an edit made just before the engine stops answering survives", async ({ page, faults }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    const guard =
      (call) =>
      (...values) => {
        if (window.hasStopped) throw new WebAssembly.RuntimeError("unreachable");
        return call(...values);
      };
    WebAssembly.instantiate = async (module, imports) => {
      const parts = Object.entries((await instantiate(module, imports)).exports);
      const guarded = parts.map(([name, part]) => [
        name,
        name.startsWith("studio_") ? guard(part) : part,
      ]);
      return { module, instance: { exports: Object.fromEntries(guarded) } };
    };
    const stop = () => {
      window.hasStopped = true;
    };
    addEventListener("pointerup", () => requestAnimationFrame(() => requestAnimationFrame(stop)));
  });
  await open(page, "?lang=en#explore");
  const drawn = await board(page);
  await drag(page, drawn.at(1, 1), drawn.at(1, 3));
  await page.waitForFunction(() => window.hasStopped);
  await page.keyboard.press("PageDown");
  await button(page, "Reload the page").click();
  await page.locator(".transport").waitFor();
  await expect.poll(async () => (await board(page)).colour(1, 3)).toBe("wall");
  faults.length = 0;
});
