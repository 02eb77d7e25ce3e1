import type { Recording, Run } from "./engine/stepstar.js";
import { Handle } from "./handle.js";
import type { Reader } from "./numbers.js";
import type { Result, Step } from "./types.js";

const ALL = 2 ** 32 - 1;

function count(name: string, value: number): number {
  if (value >= 0 && (Number.isInteger(value) || value === Infinity)) return Math.min(value, ALL);
  throw new Error(`${name} cannot be ${value}: use a whole number from 0`);
}

/** A search in progress: an iterator of its steps, which can be left and resumed at any one. */
export class Search implements Iterator<Step, undefined>, Iterable<Step> {
  readonly #run: Handle<Run>;
  readonly #reader: Reader;
  #steps = 0;
  #result: Result | undefined;

  /** @internal */
  constructor(make: (steps: number) => Run, bytes: number, reader: Reader) {
    this.#run = new Handle(
      () => make(this.#steps),
      () => bytes,
    );
    this.#reader = reader;
    this.#run.get();
  }

  /** Takes one step. */
  next(): IteratorResult<Step, undefined> {
    const address = this.#result ? 0 : this.#run.get().step();
    if (address === 0) {
      this.finish();
      return { done: true, value: undefined };
    }
    this.#steps++;
    return { done: false, value: this.#reader.step(address) };
  }

  [Symbol.iterator](): this {
    return this;
  }

  /** Takes up to `steps` steps at full speed, and returns the result if the search has ended. */
  advance(steps: number): Result | undefined {
    const wanted = count("steps", steps);
    if (this.#result) return this.#result;
    const address = this.#run.get().advance(wanted);
    this.#steps += wanted;
    if (address !== 0) {
      this.#result = this.#reader.result(address);
      this.#run.release();
    }
    return this.#result;
  }

  /** Runs the rest of the search. */
  finish(): Result {
    return this.advance(ALL) as Result;
  }
}

/** A whole search, recorded so that its lists can be read after any step, in any order. */
export class Trace {
  readonly result: Result;
  /** The memory that the recording holds. */
  readonly bytes: number;
  readonly #recording: Handle<Recording>;
  readonly #reader: Reader;

  /** @internal */
  constructor(make: () => Recording, overhead: number, reader: Reader) {
    this.#recording = new Handle(make, (recording) => overhead + recording.bytes());
    this.#reader = reader;
    this.result = reader.result(this.#recording.get().solution());
    this.bytes = this.#recording.get().bytes();
  }

  /** The first `rows` of OPEN after `step`, in the order in which they would be taken. */
  open(step: number, rows = Infinity): string[] {
    return this.#reader.list(this.#recording.get().open(count("step", step), count("rows", rows)));
  }

  /** The first `rows` of CLOSED after `step`, newest first. */
  closed(step: number, rows = Infinity): string[] {
    return this.#reader.list(
      this.#recording.get().closed(count("step", step), count("rows", rows)),
    );
  }
}
