// Reads what `src/numbers.rs` writes, in the same order.
import { engine } from "./load.js";
import type { Neighbour, Result, Step } from "./types.js";

const HEADINGS = ["N", "E", "S", "W"] as const;

let numbers = new Float64Array();
let at = 0;

function goTo(address: number): void {
  // Growing the memory empties every view of it.
  if (numbers.length === 0) numbers = new Float64Array(engine().memory.buffer);
  at = (address >>> 0) / Float64Array.BYTES_PER_ELEMENT;
}

// Making a string takes longer than a step, and a search names the same tiles again and again.
const KEPT = 1 << 16;
const keptKeys = new Int32Array(KEPT);
const keptNames = new Array<string>(KEPT).fill("0,0");

function tileName(first: number, second: number): string {
  const key = (first << 16) + second;
  const slot = ((first << 8) + second) & (KEPT - 1);
  if (keptKeys[slot] !== key) {
    keptKeys[slot] = key;
    keptNames[slot] = `${first},${second}`;
  }
  return keptNames[slot] as string;
}

const next = () => numbers[at++] as number;

function optional(): number | undefined {
  const value = next();
  return Number.isNaN(value) ? undefined : value;
}

/** Turns one problem's numbers into objects. */
export class Reader {
  readonly #isGraph: boolean;
  readonly #names: string[];

  constructor(kind: string, names: string[]) {
    this.#isGraph = kind === "graph";
    this.#names = names;
  }

  #node(): string {
    const first = next() | 0;
    const second = next() | 0;
    return this.#isGraph ? (this.#names[first] as string) : tileName(first, second);
  }

  #nodes(): string[] {
    const nodes = new Array<string>(next());
    for (let index = 0; index < nodes.length; index++) nodes[index] = this.#node();
    return nodes;
  }

  list(address: number): string[] {
    goTo(address);
    return this.#nodes();
  }

  step(address: number): Step {
    goTo(address);
    const step: Step = {
      step: next(),
      node: this.#node(),
      s: next(),
      h: optional(),
      c: optional(),
      isGoal: next() === 1,
      neighbours: [],
    };
    const facet = next();
    if (next() === 1) step.side = facet === 0 ? "start" : "goal";
    else if (facet > 0) step.heading = HEADINGS[facet - 1];
    const best = optional();
    if (best !== undefined) step.best = best;
    const bound = optional();
    if (bound !== undefined) step.bound = bound;
    const { fates } = engine();
    for (let left = next(); left > 0; left--) {
      step.neighbours.push({
        node: this.#node(),
        fate: fates[next()] as Neighbour["fate"],
        s: optional(),
        h: optional(),
        c: optional(),
      });
    }
    return step;
  }

  result(address: number): Result {
    goTo(address);
    const result: Result = {
      outcome: engine().outcomes[next()] as Result["outcome"],
      cost: optional() ?? null,
      path: this.#nodes(),
      expanded: next(),
      generated: next(),
      peakOpen: next(),
    };
    const turns = optional();
    if (turns !== undefined) result.turns = turns;
    if (next() === 1) result.droppedH = true;
    return result;
  }
}
