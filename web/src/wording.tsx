// Every word on the page comes through here, from the Fluent files in `locales`.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { computed, signal } from "@preact/signals";
import type { ComponentChild, VNode } from "preact";
import type { WorldKind } from "../pkg/stepstar.js";
import { type Language, labels, language } from "./state/preferences";

const sources = import.meta.glob<string>("../locales/*/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function bundleOf(locale: Language, texts: string[]): FluentBundle {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  for (const text of texts) bundle.addResource(new FluentResource(text));
  return bundle;
}

const messages = computed(() => {
  const own = Object.entries(sources).filter(([path]) => path.includes(`/${language.value}/`));
  return bundleOf(
    language.value,
    own.map(([, text]) => text),
  );
});

/** The kind of world on show, which decides whether a node is called a tile. */
export const worldKind = signal<WorldKind>("grid");

export const letters = computed(() =>
  labels.value === "ghf" ? { s: "g", h: "h", c: "f" } : { s: "s", h: "h", c: "c" },
);

export type Args = Record<string, FluentVariable | undefined>;

function pattern(id: string, bundle: FluentBundle) {
  const [name = "", attribute] = id.split(".");
  const message = bundle.getMessage(name);
  return attribute ? message?.attributes[attribute] : message?.value;
}

export function has(id: string, bundle = messages.value): boolean {
  return pattern(id, bundle) != null;
}

/** A message, or with `id.attribute` one of its attributes. `$s`, `$h`, `$c` and `$world` are always set. */
export function t(id: string, args: Args = {}, bundle = messages.value): string {
  const found = pattern(id, bundle);
  const errors: Error[] = found == null ? [new Error("no such message")] : [];
  const all = { ...letters.value, world: worldKind.value, ...args } as Record<
    string,
    FluentVariable
  >;
  const text = found == null ? id : bundle.formatPattern(found, all, errors);
  for (const error of errors) console.error(`${id}: ${error.message}`);
  return text;
}

export type RichArgs = Record<string, string | number | VNode | undefined>;

const MARKUP = /\uE000(\d+)\uE001|__(.+?)__|<<(.+?)>>|(OPEN|CLOSED)/g;

/**
 * A message with colour: score letters, list names, `__bold__`, and elements as arguments.
 * Users' text must come as an element, so that it is never read as markup.
 * `mention` turns `<<name>>` into a position.
 */
export function rich(
  id: string,
  args: RichArgs = {},
  { bundle, mention }: { bundle?: FluentBundle; mention?: (name: string) => VNode } = {},
): ComponentChild[] {
  const scores = Object.entries(letters.value).map(([key, letter]) => [key, score(key, letter)]);
  const elements: VNode[] = [];
  const plain = Object.entries<RichArgs[string]>({ ...Object.fromEntries(scores), ...args }).map(
    ([key, value]) => [
      key,
      typeof value === "object" ? `\uE000${elements.push(value) - 1}\uE001` : value,
    ],
  );
  const parse = (text: string): ComponentChild[] => {
    const parts: ComponentChild[] = [];
    let end = 0;
    for (const match of text.matchAll(MARKUP)) {
      const [whole, element, bold, name, list] = match;
      parts.push(text.slice(end, match.index));
      end = match.index + whole.length;
      if (element) parts.push(elements[Number(element)]);
      else if (bold) parts.push(<b>{parse(bold)}</b>);
      else if (list) parts.push(<span class={`list-name ${list.toLowerCase()}`}>{list}</span>);
      else parts.push(name && mention ? mention(name) : whole);
    }
    return [...parts, text.slice(end)];
  };
  // Lines are broken in the files for their readers; Chinese takes no space there.
  const text = t(id, Object.fromEntries(plain), bundle).replaceAll("\n", gap());
  return parse(text);
}

/** What stands between two sentences. */
export function gap(): string {
  return language.value === "en" ? " " : "";
}

/** A score's letter or value, in its colour. */
export function score(column: string, text: string | undefined): VNode {
  return <b class={`score ${column}`}>{text}</b>;
}

/** "a, b and c"; in Chinese "a、b、c". */
export function listed(items: ComponentChild[]): VNode {
  const format =
    language.value === "en"
      ? new Intl.ListFormat("en-GB")
      : new Intl.ListFormat(language.value, { style: "narrow" });
  const parts = format.formatToParts(items.map((_, index) => String(index)));
  return (
    <>{parts.map((part) => (part.type === "element" ? items[Number(part.value)] : part.value))}</>
  );
}

export function count(value: number): string {
  return value.toLocaleString(language.value);
}

/** What the engine throws for bad input: a plain object of facts. */
export interface Refusal {
  code: string;
}

export function isRefusal(error: unknown): error is Refusal {
  return (
    typeof error === "object" && error !== null && !(error instanceof Error) && "code" in error
  );
}

export function explain(refusal: Refusal): string {
  return t(`error-${refusal.code}`, { ...refusal });
}
