import type * as engine from "./engine/stepstar.js";

export type { Algorithm, DriveReport, Fate, Outcome } from "./engine/stepstar.js";

/** `"6,5"` or `[6, 5]` on a grid or board; a name on a graph. */
export type Position = string | readonly [number, number];

export interface SearchOptions {
  start?: Position;
  goal?: Position;
  /** How positions are read and written. The default, `rc1`, is row and column from 1. */
  coords?: engine.Coords;
  algorithm?: engine.Algorithm;
  /** A built-in heuristic, or a formula such as `max(dx, dy) + 0.41 * min(dx, dy)`. */
  heuristic?: "auto" | "zero" | "manhattan" | "chebyshev" | "octile" | "euclidean" | (string & {});
  weight?: number;
  ties?: engine.Ties;
  revisit?: engine.Revisit;
  goalTest?: engine.GoalTest;
  /** The order in which neighbours are scanned, as in `"N,E,S,W"`. */
  order?: string | readonly engine.Direction[];
  moves?: engine.Moves | 4 | 8;
  diagonal?: engine.Diagonal | 1 | 14;
  corners?: engine.Corners;
  border?: engine.Border;
}

/** Search options given here are the defaults of the problem's searches. */
export interface ParseOptions extends SearchOptions {
  /** The file's name. A link-game board is known by its ending, `.board`. */
  name?: string;
  /** What a matrix's values mean: `"costs"`, or as in `"0=wall,1=ground,2=start,3=goal"`. */
  legend?: string;
  /** For bytes without a byte-order mark. The default is UTF-8. */
  encoding?: string;
}

/** Its scores are those by way of the expanded node; a wall has none. */
export interface Neighbour {
  node: string;
  fate: engine.Fate;
  s: number | undefined;
  h: number | undefined;
  c: number | undefined;
}

/** One expansion. `h` and `c` are undefined for an algorithm that does not use them. */
export interface Step {
  /** Counted from 1. */
  step: number;
  node: string;
  s: number;
  h: number | undefined;
  c: number | undefined;
  isGoal: boolean;
  /** In scan order. */
  neighbours: Neighbour[];
  /** On a board: the direction in which the line arrives. */
  heading?: engine.Direction;
  /** For `bidirectional`: whose turn it was. */
  side?: "start" | "goal";
  /** For `bidirectional`: the cost of the best path known after this step, if any is. */
  best?: number;
  /** For `ida` and `ids`: the limit of this round. */
  bound?: number;
}

export interface Result {
  outcome: engine.Outcome;
  /** `null` without a path. */
  cost: number | null;
  /** From the start to the goal; empty without a path. */
  path: string[];
  expanded: number;
  generated: number;
  peakOpen: number;
  /** On a board: how often the link turns. */
  turns?: number;
  /** Set when a graph's h was written for another goal, and so 0 was used. */
  droppedH?: true;
}
