import { importFiles, noise, notices, paintWall, paste, savedScene } from "../support/files.js";
import { board, button, expect, open, readCase, test } from "../support/page.js";

const LAB = readCase("lab-matrix.txt");

test("a matrix opens in the place the user is in, and says how it was read", async ({ page }) => {
  await open(page, "?lang=en#compare");
  const buffer = Buffer.from(`\ufeff${LAB}`, "utf16le");
  await page
    .getByLabel("Import")
    .setInputFiles({ name: "lab.txt", mimeType: "text/plain", buffer });
  await expect(notices(page)).toContainText("5 rows × 5 columns: 0 is ground and 1 is wall");
  await expect(notices(page)).toContainText("(1,1) and (5,5) were picked");
  await expect(page).toHaveURL(/#compare$/);
  expect((await savedScene(page)).grid).toEqual(["S....", ".###.", ".....", ".###.", "....G"]);
  await button(page, "Swap 0 and 1").click();
  await expect(notices(page)).toContainText("0 is wall and 1 is ground");
  expect((await savedScene(page)).grid).toEqual(["#####", "#S.G#", "#####", "#...#", "#####"]);
});

test("dropping and pasting open a map, from a lesson in Explore", async ({ page }) => {
  await open(page);
  await paste(page, "S\t1\t0\r\n0\t0\tG\r\n");
  await expect(page).toHaveURL(/#explore$/);
  await expect.poll(async () => (await board(page)).colour(1, 2)).toBe("wall");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["S3#\n..G"], "dropped.txt"));
    return data;
  });
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await expect(notices(page)).not.toContainText("0 is ground");
  expect((await savedScene(page)).grid).toEqual(["S3#", "..G"]);
});

test("the paste window shows a fault beside the text, to be mended", async ({ page }) => {
  await open(page, "?lang=en#explore");
  await button(page, "Other ways to open").click();
  await button(page, "Paste a map or link").click();
  await page.getByRole("textbox").fill("S..\n.G");
  await button(page, "Open").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("At line 2");
  await page.getByRole("textbox").fill("S..\n.G#");
  await button(page, "Open").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await savedScene(page)).grid).toEqual(["S..", ".G#"]);
});

test("an ambiguous matrix is shown, and opens only with the user's meanings", async ({ page }) => {
  await open(page, "?lang=en#explore");
  await paste(page, "2 1 0\n0 1 3");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("cell")).toHaveText(["2", "1", "0", "0", "1", "3"]);
  await button(page, "Open").click();
  await expect(dialog).toBeVisible();
  for (const [value, meaning] of ["start", "ground", "start", "goal"].entries()) {
    await page.getByLabel(`${value} means`).selectOption(meaning);
  }
  await button(page, "Open").click();
  await expect(dialog.getByRole("alert")).toContainText(
    "line 1, column 5: There is a second start",
  );
  await page.getByLabel("0 means").selectOption("wall");
  await button(page, "Open").click();
  await expect(dialog).toBeHidden();
  expect((await savedScene(page)).grid).toEqual(["S.#", "#.G"]);

  await paste(page, "1,5,1\n1,0,1");
  await button(page, "They are costs").click();
  await button(page, "Open").click();
  await expect(dialog).toBeHidden();
  expect((await savedScene(page)).grid).toEqual(["S5.", ".#G"]);
});

test("GBK is offered, never guessed", async ({ page }) => {
  await open(page, "?lang=en#explore");
  await importFiles(page, ["maze.txt", Buffer.from("\xc3\xd4\xb9\xac\nS.G", "latin1")]);
  await button(page, "Read as GBK").click();
  await expect(page.getByRole("heading", { name: "迷宫" })).toBeVisible();
});

test("a .scen offers its problems, with its map or before it", async ({ page }) => {
  const [map, list] = ["yard.map", "yard.map.scen"].map((name) => [name, readCase(name)]);
  await open(page, "?lang=en#explore");
  await importFiles(page, list);
  await expect(notices(page)).toContainText("Import that map");
  await importFiles(page, map);
  await button(page, "Next problem").click();
  await expect(page.locator(".problems")).toContainText("7.41421");
  expect(await savedScene(page)).toMatchObject({
    grid: ["S...#.", ".##.#.", "....##", ".....G"],
    rules: { corners: "avoid", diagonal: "sqrt2" },
  });
  await paintWall(page, 4, 2);
  await expect(page.locator(".problems")).toContainText("the published cost does not apply");
  await button(page, "Undo").click();
  await expect(page.locator(".problems")).toContainText("7.41421");
  await paste(page, "S.G");
  await expect(page.locator(".problems")).toBeHidden();
  await importFiles(page, list, map);
  await expect(page.locator(".problems")).toContainText("cost: 3");
});

test("a .scen that follows at once does not cancel its map", async ({ page }) => {
  await open(page, "?lang=en#explore");
  const files = ["yard.map", "yard.map.scen"].map((name) => [name, readCase(name)]);
  await page.evaluate((files) => {
    for (const [name, text] of files) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }
  }, files);
  await expect(page.locator(".problems")).toContainText("cost: 3");
});

test("a file opens where a worker cannot read one, as in WebKit", async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.Worker = class extends Worker {
      postMessage(order) {
        const hasFile = Object.values(order.at(-1)).some((value) => value instanceof Blob);
        if (hasFile) throw new TypeError("Blob loading failed");
        super.postMessage(order);
      }
    };
  });
  await open(page, "?lang=en#explore");
  await importFiles(page, ["lab.txt", LAB]);
  await expect(notices(page)).toContainText("5 rows × 5 columns");
});

const BAD = [
  ["S..\n.G", "At line 2: This row has a length of 2", "第 2 行：这一行有 2 格"],
  ["S.<\n..G", "At line 1, column 3: “<” is not a tile", "第 1 行第 3 列：无法识别“<”"],
  ["S.S\n..G", "second start", "第二个起点"],
  ['{"stepstar":1,"grid":["#G"],"start":"1,1"}', "start is on a wall", "起点"],
  [Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1"), "not text", "不是文本"],
  ["stepstar1.scene.eNqrViouSS0oLkks", "cut off", "不完整"],
  ['{"stepstar":2}', "newer Stepstar", "更新版本"],
  ["start S\ngoal G\nS -> G -1", "At line 3: “-1” is negative", "第 3 行"],
  [".".repeat(2049), "limit of 2,048", "2,048 的上限"],
  [Buffer.alloc(2 ** 25 + 1, "."), "limit of 32 MB", "32 MB 的上限"],
] as const;

for (const [index, lang] of ["en", "zh-CN"].entries()) {
  test(`bad input gets its place and cause in ${lang}, and changes nothing`, async ({ page }) => {
    await open(page, `?lang=${lang}#explore`);
    await paste(page, "S#.\n..G");
    await expect.poll(async () => (await board(page)).colour(1, 2)).toBe("wall");
    const before = (await board(page)).texts;
    for (const [content, ...messages] of BAD) {
      await importFiles(page, ["bad.txt", content]);
      await expect(page.getByRole("alert")).toContainText(messages[index]);
      await expect(page.getByRole("alert")).toContainText("bad.txt");
    }
    expect((await board(page)).texts).toEqual(before);
  });
}

test("a long reading can be cancelled", async ({ page }) => {
  // The reader never gets its file, however fast the machine is.
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await open(page, "?lang=en#explore");
  const before = await savedScene(page);
  await importFiles(page, ["large.txt", noise(64).join("\n")]);
  await expect(notices(page)).toContainText("Reading large.txt");
  await notices(page).getByRole("button", { name: "Cancel" }).click();
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await savedScene(page)).toEqual(before);
});

test("a typed graph opens from S to G, and a short message keeps to one line", async ({ page }) => {
  await open(page, "?lang=en#explore");
  await paste(page, "A -> G: 3\nS -> A: 2");
  await expect(notices(page)).toContainText("S and G were picked");
  await button(page, "Finish").click();
  await expect(page.locator(".explanation")).toContainText("at cost 5");
  await paste(page, "start: S\ngoal: G\nS -> G");
  await expect(notices(page)).toHaveText("Read a graph.");
  const height = async (part: string) => (await page.locator(part).boundingBox())?.height ?? 0;
  expect(await height(".notice")).toBeLessThan(2 * (await height(".notice button")));
});
