import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { PAGE_URL } from "../support/browsers.js";
import { button, expect, open, rows, test } from "../support/page.js";

const TYPES = { html: "text/html", js: "text/javascript", wasm: "application/wasm" };
const PLAIN_PAGE = `<!doctype html><link rel="icon" href="data:,"><script type="module">
  import init, { Problem } from "./npm/index.js";
  await init();
  document.body.append(Problem.parse("S..G").search().finish().path.join(" "));
</script>`;

/** Serves `dist` in a sub-folder, beside a plain page, for as long as `visit` takes. */
async function host(visit: (folder: string) => Promise<void>) {
  const server = createServer((request, response) => {
    const name = `${request.url}`.replace(/^\/course\/week-3\/|\?.*/g, "");
    response.setHeader("Content-Type", TYPES[name.replace(/.*\./, "")]);
    response.end(name === "plain.html" ? PLAIN_PAGE : readFileSync(new URL(name, PAGE_URL)));
  });
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  try {
    await visit(`http://127.0.0.1:${server.address().port}/course/week-3/`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

async function expectToSearch(page, address: string) {
  await open(page, `${address}?lang=en`);
  await button(page, "Finish").click();
  expect(await rows(page, "CLOSED")).toHaveLength(21);
}

test("a copy works alone, under any name", async ({ page }, info) => {
  const folder = info.outputPath("U 盘 #1");
  mkdirSync(folder, { recursive: true });
  copyFileSync(new URL(PAGE_URL), `${folder}/搜索.html`);
  await expectToSearch(page, pathToFileURL(`${folder}/搜索.html`).href);
});

test("it works from a sub-folder of a host, and asks for nothing else", async ({
  page,
  faults,
}) => {
  await host(async (folder) => {
    await expectToSearch(page, `${folder}stepstar.html`);
    expect(faults.splice(0)).toEqual([`${folder}stepstar.html?lang=en`]);
  });
});

test("the package works in a plain page", async ({ page, faults }) => {
  await host(async (folder) => {
    await page.goto(`${folder}plain.html`);
    await expect(page.locator("body")).toHaveText("1,1 1,2 1,3 1,4");
    expect(faults.splice(0).filter((fault) => !fault.startsWith(folder))).toEqual([]);
  });
});

test("the file carries its libraries' notices", () => {
  const notices = readFileSync(new URL(PAGE_URL), "utf8").split("</html>").at(-1);
  for (const text of ["preact", "Jason Miller", "@fluent/bundle", "Apache License", "WHATWG"]) {
    expect(notices).toContain(text);
  }
});
