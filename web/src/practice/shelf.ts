// Attempts kept in the browser, one for each exercise, so that two tabs keep each other's work.

import type { Attempt } from "../../pkg/stepstar.js";
import { notify } from "../state/notices";
import { t } from "../wording";

const PREFIX = "stepstar.attempt.";
const LATEST = "stepstar.practice";
const MOST_KEPT = 50;

function keyOf(exercise: string): string {
  let digest = 0;
  for (const letter of exercise) digest = (Math.imul(digest, 31) + letter.charCodeAt(0)) >>> 0;
  return `${PREFIX}${exercise.length}.${digest}`;
}

/** An entry is the time of its saving, a space, and the attempt's code. */
function read(key: () => string | null): string | undefined {
  try {
    return localStorage.getItem(key() ?? "")?.split(" ")[1];
  } catch {
    return undefined;
  }
}

export function kept(exercise: string): string | undefined {
  return read(() => keyOf(exercise));
}

/** This tab's attempt, or else the last that any tab worked on. */
export function latest(): string | undefined {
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

export function keep(attempt: Attempt): void {
  const key = keyOf(attempt.exerciseCode());
  const isBegun = attempt.view().turns.length > 0;
  try {
    if (localStorage.getItem(key) === null) dropOldest();
    localStorage.setItem(key, `${isBegun ? Date.now() : 0} ${attempt.code()}`);
    for (const storage of [localStorage, sessionStorage]) storage.setItem(LATEST, key);
  } catch {
    if (!isBegun || hasWarned) return;
    hasWarned = true;
    notify({ text: () => t("practice-unsaved"), kind: "error" });
  }
}
