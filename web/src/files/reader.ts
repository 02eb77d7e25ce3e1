// From a file or a text to what it holds, and the words for what went wrong.

import {
  checkLength,
  type Imported,
  type ReadError,
  type SceneReader,
} from "../../pkg/stepstar.js";
import { offThread, waitFor } from "../offThread";
import { explain, t } from "../wording";
import { takeOver } from "./takeOver";

/** A file or a pasted text, and what the user has said about it. */
export interface Request {
  source: File | string;
  encoding?: string;
  legend?: string;
}

/** A scene comes with a reader that is ready to be opened, once. */
export type ReadScene = Extract<Imported, { kind: "scene" }> & { reader: SceneReader };
type Read = Exclude<Imported, { kind: "scene" }> | ReadScene;

/** Gives nothing if the user cancels, or reads something else meanwhile. */
export async function read(request: Request): Promise<Read | undefined> {
  const { source, encoding, legend } = request;
  checkLength(typeof source === "string" ? source.length : source.size);
  return waitFor<Read>(
    () => t("reading", { source: nameOf(request) }),
    async (signal) => {
      // In WebKit, the worker of a page that was opened from disk cannot read a file.
      const bytes = new Uint8Array(await new Response(source).arrayBuffer());
      const name = typeof source === "string" ? undefined : source.name;
      const imported = await offThread("read", [bytes, name, encoding, legend], signal);
      if (imported?.kind !== "scene") return imported;
      const reader = await takeOver(imported.json, signal);
      return reader && { ...imported, reader };
    },
  );
}

export function nameOf({ source }: Request): string {
  if (typeof source !== "string") return source.name;
  return t(source.startsWith("#stepstar") ? "source-link" : "source-text");
}

export function isReadError(error: unknown): error is ReadError {
  return typeof error === "object" && error !== null && "cause" in error && "line" in error;
}

/** The facts of a refusal may quote any amount of the file. */
function brief<Facts extends object>(facts: Facts): Facts {
  const cut = (value: unknown) =>
    typeof value === "string" && value.length > 200 ? `${value.slice(0, 200)}…` : value;
  return Object.fromEntries(
    Object.entries(facts).map(([key, value]) => [key, cut(value)]),
  ) as Facts;
}

/** Where and why, in the user's language. */
export function explainReading(error: unknown): string {
  if (!isReadError(error)) return t("unreadable");
  const { field, line, column, cause } = error;
  const place = [
    field && t("place-field", { field }),
    line && t("place-line", { line: String(line) }),
    column && t("place-column", { column: String(column) }),
  ].filter(Boolean);
  const why =
    "error" in cause ? explain(brief(cause.error)) : t(`read-${cause.code}`, brief(cause));
  return place.length ? t("read-at", { place: place.join(t("place-comma")), why }) : why;
}
