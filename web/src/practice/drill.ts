// The attempt on show, and the session that shows it.

import { batch, signal } from "@preact/signals";
import { type Answer, Attempt, type AttemptView } from "../../pkg/stepstar.js";
import { attempt as tryTo } from "../state/notices";
import { embedded, go } from "../state/route";
import { lazySession } from "../state/sessions";
import { keep, kept, latest } from "./shelf";

export const practiceSession = lazySession();

export interface Drill {
  attempt: Attempt;
  view: AttemptView;
  /** Someone else's work, opened from a link: it can be replayed, but not changed. */
  handedIn: boolean;
}

export const drill = signal<Drill | undefined>(undefined);

/** The neighbours that are marked for the open question. */
export const marked = signal<number[]>([]);

export function show(attempt: Attempt, handedIn = false): void {
  const old = drill.peek()?.attempt;
  batch(() => {
    practiceSession().move((studio) => studio.showExercise(attempt));
    marked.value = [];
    drill.value = { attempt, view: attempt.view(), handedIn };
  });
  old?.free();
  if (!handedIn) keep(attempt);
}

function fromShelf(code: string | undefined): Attempt | undefined {
  try {
    return code ? Attempt.fromCode(code) : undefined;
  } catch {
    // What a later version stored is left for that version.
    return undefined;
  }
}

/** Shows an exercise, going on from where it was left if it was begun before. */
export function showOrResume(fresh: Attempt): void {
  const earlier = fromShelf(kept(fresh.exerciseCode()));
  if (earlier) fresh.free();
  show(earlier ?? fresh);
}

/** Returns false, having told the user why, if the exercise cannot be set. */
export function begin(make: () => Attempt): boolean {
  return tryTo(() => {
    showOrResume(make());
    if (!embedded) go("practice");
  });
}

export function beginAgain({ attempt, view }: Drill): void {
  const fresh = Attempt.fromCode(attempt.exerciseCode());
  fresh.sign(view.student);
  show(fresh);
}

/** Makes sure that there is an exercise: the last one worked on, or the first of all. */
export function resume(): void {
  if (drill.peek()) return;
  const first = { seed: 1, level: "easy", ground: "grid", algorithm: "astar" } as const;
  show(fromShelf(latest()) ?? Attempt.fromRecipe(first, "next", false));
}

/** Returns whether the answer could be read. */
export function reply(answer: Answer): boolean {
  const current = drill.peek();
  if (!current || current.handedIn || !current.attempt.reply(answer)) return false;
  const view = current.attempt.view();
  batch(() => {
    practiceSession().move((studio) => studio.showAttempt(current.attempt));
    if (view.tally.asked > current.view.tally.asked) marked.value = [];
    drill.value = { ...current, view };
  });
  keep(current.attempt);
  return true;
}

export function sign(current: Drill, student: string): void {
  current.attempt.sign(student);
  drill.value = { ...current, view: current.attempt.view() };
  keep(current.attempt);
}
