// A studio, with the signals through which the page follows it.

import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Studio, View } from "../../pkg/stepstar.js";
import { attempt } from "./notices";
import { preferences } from "./preferences";

/** How long the engine may search in one frame. */
const BUDGET_MS = 6;
/** While the engine records ahead of the clock or travels far, the board is painted this often. */
const QUIET_MS = 150;

/** Steps a second while playing. */
export const speed = signal(2);

export class Session {
  readonly view: Signal<View>;
  /** The tile or vertex that is pointed at, wherever on the page. */
  readonly pointed = signal<number | undefined>(undefined);
  /** Changes whenever the board needs painting again. */
  readonly picture = signal(0);
  readonly playing = signal(false);
  /** Whether a long search is being recorded. */
  readonly busy = signal(false);
  /** Where the timeline was put, until that step is on show. */
  readonly heading = signal<number | undefined>(undefined);
  #frame = 0;
  #playedUntil = 0;
  #paintedAt = 0;
  /** Where the timeline was dragged to since the last frame. */
  #scrubbedTo: number | undefined;
  /** Whether the last frame travelled, and left showing the result to this one. */
  #owesView = false;
  /** Whether an action has just used up a frame's time for work. */
  #hasWorked = false;

  constructor(readonly studio: Studio) {
    this.view = signal(studio.view());
    effect(() => {
      studio.prefer(preferences.value);
      untracked(() => this.#refresh());
    });
  }

  /** Changes the scene or the clock. Returns false, having told the user why, if it is refused. */
  act(change: (studio: Studio) => void): boolean {
    this.#scrubbedTo = this.heading.value = undefined;
    const done = attempt(() => change(this.studio));
    this.#refresh();
    this.#hasWorked = this.busy.peek();
    return done;
  }

  /** Moves the clock by hand, which stops playing. */
  move(change: (studio: Studio) => void): void {
    this.playing.value = false;
    this.act(change);
  }

  /** Follows the timeline. Where a frame of work is due anyway, it is left to that one. */
  scrub(step: number): void {
    this.playing.value = false;
    this.#scrubbedTo = step;
    // The steps on the way are shown only if the way takes long.
    if (this.heading.peek() === undefined) this.#paintedAt = performance.now();
    this.heading.value = step;
    if (this.busy.peek() || this.#owesView) return;
    this.#followTimeline();
    if (this.studio.travelling) this.#schedule();
    else this.#refresh();
  }

  #followTimeline(): void {
    if (this.#scrubbedTo !== undefined) this.studio.travel(this.#scrubbedTo);
    this.#scrubbedTo = undefined;
  }

  /** Changes only the camera or what is pointed at. */
  look(change: (studio: Studio) => void): void {
    change(this.studio);
    batch(() => {
      this.pointed.value = this.studio.pointed;
      this.#repaint();
    });
  }

  #repaint(): void {
    this.#paintedAt = performance.now();
    this.picture.value = this.picture.peek() + 1;
  }

  point(site: number | undefined): void {
    if (site !== this.pointed.peek()) this.look((studio) => studio.pointAt(site));
  }

  togglePlay(): void {
    this.playing.value = !this.playing.value;
    if (!this.playing.value) return;
    this.#playedUntil = performance.now();
    this.act((studio) => (this.view.value.atEnd ? studio.travel(0) : studio.forward(1)));
  }

  /** With `onlyWork`, nothing but the engine's own work has changed the studio. */
  #refresh(onlyWork = false): void {
    const deadline = performance.now() + BUDGET_MS;
    let busy = true;
    while (busy && !this.studio.travelling && performance.now() < deadline)
      busy = this.studio.work();
    this.#owesView = false;
    const view = this.studio.view();
    const [now, before] = [view.moment, this.view.peek().moment];
    const stands = now.step === before.step && now.looked === before.looked;
    const isThere = !this.studio.travelling && this.#scrubbedTo === undefined;
    batch(() => {
      if (!(onlyWork && busy && stands) || deadline > this.#paintedAt + QUIET_MS) this.#repaint();
      this.view.value = view;
      this.busy.value = busy;
      this.pointed.value = this.studio.pointed;
      if (isThere) this.heading.value = undefined;
      if (isThere && view.atEnd) this.playing.value = false;
    });
    this.#schedule();
  }

  /** Crossing a long trace takes as long as painting it, so the two get a frame each. */
  #travel(): void {
    const deadline = performance.now() + BUDGET_MS;
    while (this.studio.travelling && performance.now() < deadline) this.studio.work();
    this.#owesView = !this.studio.travelling || deadline > this.#paintedAt + QUIET_MS;
    this.#schedule();
  }

  #schedule(): void {
    cancelAnimationFrame(this.#frame);
    const isBehind = this.#owesView || this.#scrubbedTo !== undefined || this.studio.travelling;
    if (isBehind || this.busy.peek() || this.playing.peek()) {
      this.#frame = requestAnimationFrame((now) =>
        this.#owesView ? this.#refresh() : this.#tick(now),
      );
    }
  }

  #tick(now: number): void {
    const interval = 1000 / speed.value;
    // A tab that was hidden goes on from where it was, without a leap.
    this.#playedUntil = Math.max(this.#playedUntil, now - interval - 100);
    const due = this.playing.value ? Math.floor((now - this.#playedUntil) / interval) : 0;
    const moves = due > 0 || this.#scrubbedTo !== undefined;
    this.#followTimeline();
    if (due > 0) {
      this.#playedUntil += due * interval;
      this.studio.forward(due);
    }
    if (this.studio.travelling) this.#travel();
    else if (moves || (this.busy.value && !this.#hasWorked)) this.#refresh(!moves);
    else this.#schedule();
    this.#hasWorked = false;
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("a part of the workspace is outside any session");
  return session;
}
