// Attempts kept in the browser, one for each exercise, so that two tabs keep each other's work.

import { notify } from "../state/notices";
import { t } from "../wording";

const PREFIX = "stepstar.attempt.";
const LATEST = "stepstar.practice";
const MOST_KEPT = 50;

/** A code ends with a checksum of all that it holds. */
function keyOf(exercise: string): string {
  return `${PREFIX}${exercise.length}.${exercise.slice(-48)}`;
}

export interface Entry {
  /** The exercise's code. */
  exercise: string;
  progress: string;
}

/** An entry is stored as three lines: the time of its saving, and its two fields. */
function read(key: () => string | null): Entry | undefined {
  try {
    const [, exercise, progress] = localStorage.getItem(key() ?? "")?.split("\n") ?? [];
    return exercise && progress ? { exercise, progress } : undefined;
  } catch {
    return undefined;
  }
}

export function kept(exercise: string): Entry | undefined {
  const entry = read(() => keyOf(exercise));
  return entry?.exercise === exercise ? entry : undefined;
}

/** This tab's attempt, or else the last that any tab worked on. */
export function latest(): Entry | undefined {
  return read(() => sessionStorage.getItem(LATEST) ?? localStorage.getItem(LATEST));
}

/** Exercises that were only looked at go first, then the oldest work. */
function dropOldest(): void {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  if (keys.length < MOST_KEPT) return;
  const time = (key: string) => Number.parseInt(localStorage.getItem(key) ?? "", 10) || 0;
  localStorage.removeItem(keys.reduce((a, b) => (time(b) < time(a) ? b : a)));
}

let hasWarned = false;

export function keep({ exercise, progress }: Entry, isBegun: boolean): void {
  const key = keyOf(exercise);
  try {
    if (localStorage.getItem(key) === null) dropOldest();
    localStorage.setItem(key, [isBegun ? Date.now() : 0, exercise, progress].join("\n"));
    for (const storage of [localStorage, sessionStorage]) storage.setItem(LATEST, key);
  } catch {
    if (!isBegun || hasWarned) return;
    hasWarned = true;
    notify({ text: () => t("practice-unsaved"), kind: "error" });
  }
}
