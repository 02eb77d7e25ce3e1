import { decode, Recording, Run, Source } from "./engine/stepstar.js";
import { Handle } from "./handle.js";
import { engine } from "./load.js";
import { Reader } from "./numbers.js";
import { Search, Trace } from "./search.js";
import type { DriveReport, ParseOptions, SearchOptions } from "./types.js";

/** Rough sizes in the engine. They only decide when it lets old objects go. */
const BYTES = { object: 16_384, perCharacter: 4, perSite: { grid: 16, graph: 128, board: 80 } };

function pack(options: SearchOptions): string {
  if (typeof options !== "object") throw new Error("options must be an object");
  let packed = "";
  for (const name in options) {
    const value = options[name as keyof SearchOptions];
    if (value === undefined || value === null) continue;
    const pair = `${name}\0${value}\0`;
    packed = name === "coords" ? pair + packed : packed + pair;
  }
  return packed;
}

/** A grid, graph, link-game board or saved scene. It never changes, and can be searched often. */
export class Problem {
  readonly kind: "grid" | "graph" | "board";
  /** The number of columns; undefined for a graph. */
  readonly width: number | undefined;
  /** The number of rows; undefined for a graph. */
  readonly height: number | undefined;
  readonly #source: Handle<Source>;
  readonly #reader: Reader;
  readonly #searchBytes: number;

  /** Reads the text or bytes of any file that Stepstar reads, or a scene's link. */
  static parse(file: string | Uint8Array, options: ParseOptions = {}): Problem {
    engine();
    if (typeof file === "string") return new Problem(file, pack(options));
    if (file instanceof Uint8Array)
      return new Problem(decode(file, options.encoding), pack(options));
    throw new Error("a problem is read from a string or a Uint8Array");
  }

  private constructor(text: string, options: string) {
    this.#source = new Handle(
      () => new Source(text, options),
      () => BYTES.object + BYTES.perCharacter * text.length,
    );
    const source = this.#source.get();
    this.kind = source.kind() as Problem["kind"];
    this.width = source.width();
    this.height = source.height();
    this.#reader = new Reader(this.kind, source.names());
    this.#searchBytes = BYTES.object + BYTES.perSite[this.kind] * source.sites();
  }

  /** Starts a search, before its first step. */
  search(options: SearchOptions = {}): Search {
    const packed = pack(options);
    const make = (steps: number) => new Run(this.#source.get(), packed, steps);
    return new Search(make, this.#searchBytes, this.#reader);
  }

  /** Drives a scene's vehicle, which plans again whenever its sensor contradicts its plan. */
  drive(options: SearchOptions = {}): DriveReport {
    return this.#source.get().drive(pack(options));
  }

  /** Runs a search to its end and records it. */
  trace(options: SearchOptions = {}): Trace {
    const packed = pack(options);
    return new Trace(() => new Recording(this.#source.get(), packed), BYTES.object, this.#reader);
  }
}
