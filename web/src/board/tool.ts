import type { Point, Studio } from "../../pkg/stepstar.js";

/** What pressing on the board does, by mouse, touch, pen or keyboard. Points are in the world. */
export interface Tool {
  /** Returns `"pan"` to leave the drag to the camera. */
  press(studio: Studio, at: Point, on: { pane: number; viewport: Point }): unknown;
  /** `passed` is where the pointer has been between the last call and `at`. */
  drag?(studio: Studio, at: Point, passed: Point[]): void;
  release?(studio: Studio): void;
  /** Takes back a press that became a pinch. Without it the press is released. */
  cancel?(studio: Studio): void;
  /** Whether it has no use for a drag, which may then scroll the page. */
  tapsOnly?: boolean;
  /** What a key does at the keyboard's cursor, by its lower case. */
  keys?: Record<string, Tool>;
}
