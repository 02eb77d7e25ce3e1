// Short messages at the edge of the screen. They are worded when shown, so they follow the language.

import { signal } from "@preact/signals";
import { explain, isRefusal } from "../wording";

export interface Notice {
  text: () => string;
  kind?: "error";
  /** Whether it is about work that is still going on. */
  working?: boolean;
  actions?: { label: () => string; run: () => void }[];
  /** A later notice with the same topic replaces it. */
  topic?: string;
}

const MOST_SHOWN = 3;
const LINGER_MS = 6000;

export const notices = signal<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** An error or an offer stays until it is dismissed. */
export function notify(notice: Notice): void {
  const others = notices.peek().filter((other) => !notice.topic || other.topic !== notice.topic);
  notices.value = [...others, notice].slice(-MOST_SHOWN);
  if (!notice.kind && !notice.actions) setTimeout(() => dismiss(notice), LINGER_MS);
}

/** Runs `action`, and if the engine refuses, tells the user why. Returns whether it ran. */
export function attempt(action: () => void): boolean {
  try {
    action();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    notify({ text: () => explain(error), kind: "error", topic: "refusal" });
    return false;
  }
  const stale = notices.peek().find((notice) => notice.topic === "refusal");
  if (stale) dismiss(stale);
  return true;
}
