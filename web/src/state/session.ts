// A studio, with the signals through which the page follows it.

import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Studio, View } from "../../pkg/stepstar.js";
import { attempt } from "./notices";
import { preferences } from "./preferences";

/** How long the engine may search in one frame. */
const BUDGET_MS = 6;
/** And while the timeline is dragged, when every pane is painted afresh too. */
const SCRUB_BUDGET_MS = 2;

/** While a search is only being recorded ahead of the clock, the board is painted this often. */
const QUIET_MS = 250;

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
  #frame = 0;
  #playedUntil = 0;
  #paintedAt = 0;
  /** Where the timeline was dragged to since the last frame. */
  #scrubbedTo: number | undefined;

  constructor(readonly studio: Studio) {
    this.view = signal(studio.view());
    effect(() => {
      studio.prefer(preferences.value);
      untracked(() => this.#refresh());
    });
  }

  /** Changes the scene or the clock. Returns false, having told the user why, if it is refused. */
  act(change: (studio: Studio) => void): boolean {
    this.#scrubbedTo = undefined;
    const done = attempt(() => change(this.studio));
    this.#refresh();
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
    if (!this.busy.peek()) this.#refresh();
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
    const step = this.#scrubbedTo;
    const deadline = performance.now() + (step === undefined ? BUDGET_MS : SCRUB_BUDGET_MS);
    this.#scrubbedTo = undefined;
    if (step !== undefined) this.studio.travel(step);
    let busy = this.studio.work();
    while (busy && performance.now() < deadline) busy = this.studio.work();
    const view = this.studio.view();
    const [now, before] = [view.moment, this.view.peek().moment];
    const stands = now.step === before.step && now.looked === before.looked;
    batch(() => {
      if (!(onlyWork && busy && stands) || deadline > this.#paintedAt + QUIET_MS) this.#repaint();
      this.view.value = view;
      this.busy.value = busy;
      this.pointed.value = this.studio.pointed;
      if (view.atEnd) this.playing.value = false;
    });
    this.#schedule();
  }

  #schedule(): void {
    cancelAnimationFrame(this.#frame);
    if (this.busy.peek() || this.playing.peek()) {
      this.#frame = requestAnimationFrame((now) => this.#tick(now));
    }
  }

  #tick(now: number): void {
    const interval = 1000 / speed.value;
    // A tab that was hidden goes on from where it was, without a leap.
    this.#playedUntil = Math.max(this.#playedUntil, now - interval - 100);
    const due = this.playing.value ? Math.floor((now - this.#playedUntil) / interval) : 0;
    if (due > 0) {
      this.#playedUntil += due * interval;
      this.studio.forward(due);
    }
    if (due > 0 || this.busy.value) this.#refresh(due <= 0);
    else this.#schedule();
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("a part of the workspace is outside any session");
  return session;
}
