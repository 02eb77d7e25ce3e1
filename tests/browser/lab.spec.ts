import { board, button, expect, open, readCase, rows, test } from "../support/page.js";

const explanation = (page) => page.locator(".explanation");
const findings = (page) => page.locator(".findings");
const formula = (page) => page.getByLabel("Formula for h");
const liveLine = (page) => page.locator(".pseudocode [aria-current]");
const branches = (page) => page.locator(".tree li");
const branch = (page, name) =>
  branches(page).filter({ has: page.getByText(name, { exact: true }) });

const graph = (name) => ({ graph: readCase(name).trim().split("\n") });
const grid = (name) => ({ grid: readCase(name).trim().split("\n") });

/** Opens a scene in Explore, and then the `side` that the algorithm's menu offers. */
async function explore(page, scene, side?: string, language = "en") {
  await open(page, `?lang=${language}#explore`);
  const buffer = Buffer.from(JSON.stringify({ stepstar: 1, title: "Imported", ...scene }));
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "scene.json", mimeType: "application/json", buffer });
  await page.getByRole("heading", { name: "Imported" }).waitFor();
  if (!side) return;
  await page.locator(".method .menu-button").click();
  await button(page, side).click();
}

test("a mistake in a formula is marked where it stands, and changes nothing", async ({ page }) => {
  await explore(page, grid("spider.txt"), "Heuristic lab");
  await expect(formula(page)).toHaveValue("max(dx, dy)");
  await formula(page).fill("dx + dz * 2");
  await expect(page.locator(".formula mark")).toHaveText("dz");
  await expect(formula(page)).toHaveAccessibleDescription(/Unknown name.*character 6/);
  await formula(page).fill("1 / dx");
  await expect(formula(page)).toHaveAccessibleDescription(/finite number at dx = 0, dy = 0/);
  expect(await rows(page, "OPEN")).toEqual([["(6,5)", "0", "4", "4"]]);
  await formula(page).fill("");
  await formula(page).pressSequentially("-dx^2 ");
  await expect(formula(page)).toHaveValue("-dx^2 ");
  expect(await rows(page, "OPEN")).toEqual([["(6,5)", "0", "-4", "-4"]]);
  await button(page, "Undo").click();
  await expect(formula(page)).toHaveValue("max(dx, dy)");
});

test("the layers show h, h* and their difference, and a witness points at its tile", async ({
  page,
}) => {
  await explore(page, grid("spider.txt"), "Heuristic lab");
  await expect(findings(page)).toContainText(/✓ Admissible.*✓ Consistent/);
  const drawn = await board(page);
  const written = () =>
    drawn.canvas.evaluate(({ texts }) => texts.map(({ text }) => text).slice(0, 45));
  // The tiles are written row by row, without the 4 walls: (6,5) is the 36th.
  for (const [layer, value] of [
    ["h", "4"],
    ["True h*", "6"],
    ["h* − h", "2"],
  ]) {
    await button(page, layer).click();
    await expect.poll(async () => (await written())[35]).toBe(value);
  }
  await formula(page).fill("dx + dy");
  await expect(findings(page)).toContainText("At (6,1), h = 10 but the true cost is only 6");
  await findings(page).locator(".mention").first().hover();
  await expect(page.locator(".legend")).toContainText(
    "(6,1): h = 10, true cost h* = 6, h* − h = -4",
  );
  await button(page, "Back to the pseudocode").click();
  await expect(page.locator(".legend")).toContainText("OPEN");
});

test("on a graph an admissible h can be inconsistent", async ({ page }) => {
  await explore(page, graph("inconsistent.graph"), "Heuristic lab");
  await expect(findings(page)).toContainText("✓ Admissible");
  await expect(findings(page)).toContainText("A → B costs 1, yet h falls from 3 to 0.");
  await button(page, "True h*").click();
  const texts = () =>
    page.locator(".board canvas").evaluate(({ texts }) => texts.map(({ text }) => text).join(" "));
  await expect.poll(texts).toMatch(/^S 4 B 2 A 3 G 0/);
});

test("the weight slider runs from Dijkstra through A* to a dearer path", async ({ page }) => {
  await explore(page, grid("greedy-trap.txt"), "Heuristic lab");
  await expect(page.locator(".lab .point")).toHaveCount(15);
  const slider = page.getByRole("slider", { name: /^Weight/ });
  const work = async () =>
    Number(/(\d+) expanded/.exec(await slider.getAttribute("aria-valuetext"))[1]);
  const usual = await work();
  await slider.press("Home");
  await expect(explanation(page)).toContainText("at cost 4");
  expect(await work()).toBeGreaterThan(usual);
  await slider.press("End");
  await expect(slider).toHaveAttribute("aria-valuetext", /^Weight 10: .*cost 5$/);
  await expect(explanation(page)).toContainText("not a cheapest path: that costs 4");
});

test("the tree grows, and an improved node changes parent", async ({ page }) => {
  await explore(page, graph("shortcut.graph"), "Search tree");
  await expect(branches(page)).toHaveCount(1);
  await button(page, "Step").click();
  await expect(branch(page, "G")).toHaveText("G 3, on OPEN, parent S");
  await button(page, "Step").click();
  await expect(branch(page, "G")).toHaveText("G 2, on OPEN, parent A, was under S");
  await expect(page.locator(".tree .former")).toHaveCount(1);
  await branch(page, "G").hover();
  await expect(page.locator("tr.lit")).toContainText("G");
  await page.getByRole("table", { name: "CLOSED" }).getByText("A", { exact: true }).hover();
  await expect(branch(page, "A")).toHaveClass(/lit/);
  await button(page, "Back").click();
  await expect(branch(page, "G")).toHaveText("G 3, on OPEN, parent S");
});

test("a large tree is folded round the current node, and unfolds on request", async ({ page }) => {
  const ground = Array(30).fill(".".repeat(60));
  const scene = {
    grid: ground,
    start: "15,30",
    goal: "1,1",
    search: { algorithm: "bfs" },
    step: 600,
  };
  await explore(page, scene, "Search tree");
  await expect(page.locator(".tree [aria-current]")).toContainText(
    (await rows(page, "CLOSED"))[0][0],
  );
  expect(await branches(page).count()).toBeLessThan(100);
  await expect(branch(page, "(14,30)")).toHaveCount(0);
  await page.getByRole("button", { name: /^Unfold 8 more under \(15,30\)/ }).click();
  await expect(branch(page, "(14,30)")).toHaveCount(1);
});

test("bidirectional search goes on past the first contact", async ({ page }) => {
  const edges = ["S -- M 5", "M -- G 5", "S -- A 3", "A -- B 3", "B -- G 3"];
  await explore(page, {
    graph: ["start S", "goal G", ...edges],
    search: { algorithm: "bidirectional" },
    step: 2,
  });
  await expect(explanation(page)).toContainText(/meet at M.*5 \+ 5 = 10.*at least 6.*goes on/);
  await expect(liveLine(page)).toContainText("sides meet");
  await button(page, "Finish").click();
  await expect(explanation(page)).toContainText(/cannot beat 9.*It is a cheapest path/);
});

test("jump points are refused over terrain, with the reason", async ({ page }) => {
  await explore(page, { ...grid("swamp.txt"), search: { algorithm: "jps" } });
  await expect(explanation(page)).toContainText("every tile to cost the same");
});

test("IDA* raises its bound, and proves that there is no path", async ({ page }) => {
  await explore(page, {
    grid: ["S.#G", "..#."],
    rules: { moves: 4 },
    search: { algorithm: "ida" },
    step: 2,
  });
  await expect(explanation(page)).toContainText(/bound 3.*cut off.*The bound rises to 5/);
  await expect(liveLine(page)).toContainText("raise the bound");
  await button(page, "Finish").click();
  await expect(explanation(page)).toContainText("No path");
});

test("IDA* gives up at its limit", async ({ page }) => {
  test.slow();
  const ground = [...Array(99).fill(".".repeat(100)), "#".repeat(100), ".".repeat(100)];
  const rules = { diagonal: "sqrt2" };
  await explore(page, {
    grid: ground,
    start: "1,1",
    goal: "101,100",
    rules,
    search: { algorithm: "ida" },
  });
  await button(page, "Finish").click();
  await expect(explanation(page)).toContainText("Gave up at the limit of 1,000,000", {
    timeout: 60_000,
  });
});

// A missing message or variable is logged as an error, which fails the test.
for (const language of ["en", "zh-CN"]) {
  for (const algorithm of ["bidirectional", "jps", "ida", "ids"]) {
    test(`every neighbour of ${algorithm} has its sentence in ${language}`, async ({ page }) => {
      await explore(
        page,
        { grid: ["S.#.", ".#..", "...G"], search: { algorithm } },
        undefined,
        language,
      );
      for (const fine of [false, true]) {
        await page.locator(".transport .menu-button").click();
        await page.locator(".popover input[type=checkbox]").setChecked(fine);
        await page.keyboard.press("Escape");
        await page.keyboard.press("Home");
        for (
          let turn = 0;
          turn < 200 && !(await page.locator(".explanation .verdict").count());
          turn++
        ) {
          await page.keyboard.press("PageDown");
        }
        await expect(page.locator(".explanation .verdict.cheapest")).toBeVisible();
      }
    });
  }
}
