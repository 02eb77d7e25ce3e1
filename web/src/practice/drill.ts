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
  /** The exercise's code, which is slow to make for a large map. */
  exercise: string;
  view: AttemptView;
  /** Someone else's work, opened from a link: it can be replayed, but not changed. */
  handedIn: boolean;
}

export const drill = signal<Drill | undefined>(undefined);

/** The neighbours that are marked for the open question. */
export const marked = signal<number[]>([]);

/** Set when the user opens an exercise, until the page has brought its board into sight. */
export const justBegun = signal(false);

function update(next: Drill): void {
  drill.value = next;
  const { attempt, exercise, view, handedIn } = next;
  if (!handedIn) keep({ exercise, progress: attempt.progress() }, view.turns.length > 0);
}

export function show(attempt: Attempt, handedIn = false, exercise = attempt.exerciseCode()): void {
  const old = drill.peek()?.attempt;
  batch(() => {
    practiceSession().move((studio) => studio.showExercise(attempt));
    marked.value = [];
    update({ attempt, exercise, view: attempt.view(), handedIn });
  });
  old?.free();
}

/** What is damaged, or was stored by a later version, counts as not being there. */
function ifReadable(open: () => Attempt | undefined): Attempt | undefined {
  try {
    return open();
  } catch {
    return undefined;
  }
}

/** Shows an exercise, going on from where it was left if it was begun before. */
export function showOrResume(fresh: Attempt): void {
  const exercise = fresh.exerciseCode();
  const entry = kept(exercise);
  const earlier = ifReadable(() => entry && fresh.resumed(entry.progress));
  if (earlier) fresh.free();
  show(earlier ?? fresh, false, exercise);
}

/** Returns false, having told the user why, if the exercise cannot be set. */
export function begin(make: () => Attempt): boolean {
  return tryTo(() => {
    showOrResume(make());
    if (!embedded) go("practice");
    justBegun.value = true;
  });
}

export function beginAgain({ exercise, view }: Drill): void {
  const fresh = Attempt.fromCode(exercise);
  fresh.sign(view.student);
  show(fresh);
}

/** Makes sure that there is an exercise: the last one worked on, or the first of all. */
export function resume(): void {
  if (drill.peek()) return;
  const first = { seed: 1, level: "easy", ground: "grid", algorithm: "astar" } as const;
  const entry = latest();
  const earlier = ifReadable(
    () => entry && Attempt.fromCode(entry.exercise).resumed(entry.progress),
  );
  if (earlier) show(earlier, false, entry?.exercise);
  else showOrResume(Attempt.fromRecipe(first, "next", false));
}

/** Returns whether the answer could be read. */
export function reply(answer: Answer): boolean {
  const current = drill.peek();
  if (!current || current.handedIn || !current.attempt.reply(answer)) return false;
  const view = current.attempt.view();
  batch(() => {
    practiceSession().move((studio) => studio.showAttempt(current.attempt));
    if (view.tally.asked > current.view.tally.asked) marked.value = [];
    update({ ...current, view });
  });
  return true;
}

export function sign(current: Drill, student: string): void {
  current.attempt.sign(student);
  update({ ...current, view: current.attempt.view() });
}
