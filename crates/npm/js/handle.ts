// The garbage collector cannot see the engine's memory, and finalizers never run during a loop.
// So the engine keeps only its newest objects. Parsing and searching are repeatable, so an
// object that was let go is made again, unchanged, if it is ever used.

const BUDGET_BYTES = 128 << 20;
const ALWAYS_KEPT = 8;

interface Freeable {
  free(): void;
}

/** Oldest first. */
const live = new Set<{ release(): void }>();
let liveBytes = 0;

export class Handle<T extends Freeable> {
  readonly #make: () => T;
  readonly #weigh: (value: T) => number;
  #value: T | undefined;
  #bytes = 0;

  constructor(make: () => T, weigh: (value: T) => number) {
    this.#make = make;
    this.#weigh = weigh;
  }

  get(): T {
    if (this.#value) return this.#value;
    const value = this.#make();
    this.#value = value;
    this.#bytes = this.#weigh(value);
    live.add(this);
    liveBytes += this.#bytes;
    while (liveBytes > BUDGET_BYTES && live.size > ALWAYS_KEPT)
      live.values().next().value?.release();
    return value;
  }

  release(): void {
    if (live.delete(this)) liveBytes -= this.#bytes;
    this.#value?.free();
    this.#value = undefined;
  }
}
