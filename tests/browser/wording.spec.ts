// Reads the Fluent files with the page's own parser. No browser is needed.
import { readdirSync, readFileSync } from "node:fs";
import { FluentResource } from "@fluent/bundle";
import { expect, test } from "@playwright/test";
import { LANGUAGES, LESSONS } from "../support/course.js";

/** The page sets these in every message. */
const ALWAYS = ["s", "h", "c", "world"];

/** The variables in a pattern, but for those that only choose a plural, which Chinese lacks. */
function variables(node): string[] {
  if (typeof node !== "object" || node === null) return [];
  if (node.type === "var") return [node.name];
  const isPlural =
    node.type === "select" && node.variants.some(({ key }) => ["one", 1].includes(key.value));
  return Object.values(isPlural ? node.variants : node).flatMap(variables);
}

/** For each message and attribute, the variables that it needs. */
function outline(text: string): Record<string, string[]> {
  const { body } = new FluentResource(text);
  // The parser silently drops a message with a mistake in it, and the bundle a repeated one.
  const written = [...text.matchAll(/^(-?[a-z][\w-]*) *=/gim)].map(([, id]) => id);
  expect(body.map(({ id }) => id)).toEqual(written);
  expect(written.filter((id, index) => written.indexOf(id) < index)).toEqual([]);
  const patterns = body.flatMap(({ id, value, attributes }) => [
    ...(value === null ? [] : [[id, value]]),
    ...Object.entries(attributes).map(([name, pattern]) => [`${id}.${name}`, pattern]),
  ]);
  const needed = (pattern) => variables(pattern).filter((name) => !ALWAYS.includes(name));
  return Object.fromEntries(
    patterns.map(([id, pattern]) => [id, [...new Set(needed(pattern))].sort()]),
  );
}

test("the page has the same messages and variables in both languages", () => {
  const [english, chinese] = LANGUAGES.map((language) => {
    const folder = new URL(`../../web/locales/${language}/`, import.meta.url);
    const texts = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), "utf8"));
    return texts.join("\n");
  });
  // A language may have phrases of its own, which only its other messages use.
  const shared = (text: string, other: string) => {
    const others = outline(other);
    const isShared = ([id]) => id in others || !text.includes(`{ ${id} }`);
    return Object.fromEntries(Object.entries(outline(text)).filter(isShared));
  };
  expect(shared(english, chinese)["lesson-number"]).toEqual(["number", "title", "total"]);
  expect(shared(chinese, english)).toEqual(shared(english, chinese));
});

for (const { id, stops, read } of LESSONS) {
  test(`the lesson ${id} has the same messages in both languages, and a fact for each variable`, () => {
    const [english, chinese] = LANGUAGES.map((language) => outline(read(`${language}.ftl`)));
    expect(chinese).toEqual(english);
    const used = stops.flatMap((stop) => [stop.id, `${stop.id}.title`, ...(stop.captions ?? [])]);
    const defined = Object.keys(english).filter((name) => name !== "part");
    expect(new Set(defined)).toEqual(new Set(["title", ...used]));
    for (const stop of stops) {
      const facts = Object.keys(stop.facts ?? {});
      expect(facts).toEqual(
        expect.arrayContaining([...english[stop.id], ...english[`${stop.id}.title`]]),
      );
      expect(facts.filter((name) => ALWAYS.includes(name))).toEqual([]);
    }
  });
}

test("the teacher's manual links to every lesson, in order", () => {
  const manual = readFileSync(new URL("../../docs/teaching.md", import.meta.url), "utf8");
  const rows = [...manual.matchAll(/^\|.*`#lessons\/([\w-]+)`/gm)];
  expect(rows.map(([, id]) => id)).toEqual(LESSONS.map(({ id }) => id));
});
