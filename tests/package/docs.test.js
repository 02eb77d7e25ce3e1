// Runs the examples in the docs: ```console against the command, and ```js in a new project
// that has installed the packed package.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";

const root = resolve(import.meta.dirname, "../..");
const pages = [
  ...readdirSync(root),
  ...readdirSync(join(root, "docs"), { recursive: true }).map((page) => join("docs", page)),
].filter((page) => page.endsWith(".md"));

function examples(language) {
  const fence = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms");
  const found = pages.flatMap((page) => {
    const text = readFileSync(join(root, page), "utf8").replaceAll("\r\n", "\n");
    return [...text.matchAll(fence)].map((match, index) => [`${page}, ${index + 1}`, match[1]]);
  });
  assert.ok(found.length > 0);
  return found;
}

const programs = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug");
const env = { ...process.env, PATH: programs + delimiter + process.env.PATH };
const trimLines = (text) => text.replace(/[ \r]+$/gm, "").trim();

for (const [place, block] of examples("console")) {
  test(`console example: ${place}`, () => {
    for (const example of block.split(/^\$ /m).slice(1)) {
      const [line, ...expected] = example.split("\n");
      const { stdout } = spawnSync(`${line} 2>&1`, {
        shell: true,
        cwd: root,
        env,
        encoding: "utf8",
      });
      assert.equal(trimLines(stdout), trimLines(expected.join("\n")), line);
    }
  });
}

const project = mkdtempSync(join(tmpdir(), "stepstar-"));
after(() => rmSync(project, { recursive: true }));
const run = (line) => execSync(line, { cwd: project, encoding: "utf8" });
writeFileSync(join(project, "package.json"), '{ "type": "module" }');
const [{ filename }] = JSON.parse(run(`npm pack --json "${join(root, "dist/npm")}"`));
run(`npm install --offline --no-audit ./${filename}`);

for (const [place, block] of examples("js")) {
  test(`js example: ${place}`, () => {
    writeFileSync(join(project, "example.js"), block);
    const expected = [...block.matchAll(/\/\/=> (.*)/g)].map((match) => match[1]);
    assert.equal(trimLines(run("node example.js")), expected.join("\n"));
  });
}

test("the package's types stand alone, and catch mistakes", () => {
  const source = `import init, { Problem, type Result, type Step } from "stepstar";
    await init();
    const search = Problem.parse("S.G", { moves: 4 }).search({ ties: "low-h", goal: [1, 2] });
    export const steps: Step[] = [...search];
    export const result: Result = search.finish();
    // @ts-expect-error
    Problem.parse("S.G").search({ algorithm: "a-star" });`;
  writeFileSync(join(project, "typed.ts"), source);
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const options = "--noEmit --strict --module nodenext --target es2022 --lib es2022".split(" ");
  const checked = spawnSync(process.execPath, [tsc, ...options, "typed.ts"], { cwd: project });
  assert.equal(checked.status, 0, `${checked.stdout}${checked.stderr}`);
});
