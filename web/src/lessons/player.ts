// Keeps a lesson's stop and its live search in step, whichever of them the user moves.

import { batch, computed, signal } from "@preact/signals";
import { go, href, route } from "../state/route";
import { lazySession } from "../state/sessions";
import { LESSONS, type Lesson, type Stop } from "./catalogue";

/** A clicker leaps to the next stop when that is more steps away than this. */
const LONGEST_WALK = 25;

export const lessonSession = lazySession();

/** The stop that was last gone to. Stepping moves on from it. */
const visited = signal<{ lesson: Lesson; index: number } | undefined>(undefined);

function stepOf(stop: Stop): number {
  return stop.step === "end" ? lessonSession().view.value.lastStep : stop.step;
}

/** The stop on show: the last of this scene that the search has reached. */
export const current = computed(() => {
  if (!visited.value) return undefined;
  const { lesson } = visited.value;
  const { step } = lessonSession().view.value.moment;
  let { index } = visited.value;
  const scene = lesson.stops[index]?.scene;
  const at = (place: number) => {
    const stop = lesson.stops[place];
    return stop && stop.scene === scene ? stepOf(stop) : Number.NaN;
  };
  while (at(index) > step && !Number.isNaN(at(index - 1))) index -= 1;
  while (at(index) < step && at(index + 1) <= step) index += 1;
  const stop = lesson.stops[index];
  return stop && { lesson, index, stop, exact: at(index) === step, stepsAgo: step - at(index) };
});

export function visit(lesson: Lesson, index: number): void {
  const stop = lesson.stops[index];
  if (!stop) return;
  const before = visited.peek();
  batch(() => {
    lessonSession().move((studio) => {
      if (before?.lesson.stops[before.index]?.scene !== stop.scene) studio.show(stop.scene);
      studio.showFigures(lesson.figures);
      if (stop.step === "end") studio.finish();
      else studio.seek(stop.step);
    });
    visited.value = { lesson, index };
  });
}

/** The address that the stop on show came from. A different one is yet to be followed. */
let followed = "";

/** Shows what the address names. The bare place stays where the user left it. */
export function followRoute(): void {
  followed = location.hash;
  const [id, number] = route.value.path;
  const here = current.peek();
  if (!id && here && location.hash) return;
  const lesson = LESSONS.find((other) => other.id === id) ?? LESSONS[0];
  const index = Number(number) - 1;
  if (lesson) visit(lesson, lesson.stops[index] ? index : 0);
}

/** Makes the address name the stop that stepping has led to, so that a reload or a copy keeps it. */
export function recordStop(): void {
  const here = current.peek();
  if (!here || location.hash !== followed) return;
  // Any other address is a shared link that is still being opened.
  if (!/^(#lessons(\/|$)|$)/.test(location.hash)) return;
  const isUntouched = !location.hash && here.lesson === LESSONS[0] && here.index === 0;
  const address = href("lessons", here.lesson.id, String(here.index + 1));
  if (!isUntouched) history.replaceState(history.state, "", address);
  followed = location.hash;
}

/** Goes to the next or previous stop, and past the last or first to the neighbouring lesson. */
export function turn(by: 1 | -1): void {
  const here = current.value;
  if (!here) return;
  const { lesson, exact } = here;
  const index = here.index + (by < 0 && !exact ? 0 : by);
  const other = LESSONS[LESSONS.indexOf(lesson) + by];
  if (lesson.stops[index]) go("lessons", [lesson.id, String(index + 1)], true);
  else if (other) go("lessons", by > 0 ? [other.id] : [other.id, String(other.stops.length)]);
}

/** A presenter's clicker walks the search, and turns the page where there is no step to take. */
export function click(by: 1 | -1): void {
  const here = current.value;
  if (!here) return;
  const session = lessonSession();
  const { moment } = session.view.value;
  const next = by < 0 && !here.exact ? here.stop : here.lesson.stops[here.index + by];
  const distance = next?.scene === here.stop.scene ? (stepOf(next) - moment.step) * by : 0;
  if (moment.looked !== undefined || (distance > 0 && distance <= LONGEST_WALK)) {
    session.move((studio) => (by > 0 ? studio.forward(1) : studio.back()));
  } else turn(by);
}
