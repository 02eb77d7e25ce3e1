import start, { fates, outcomes } from "./engine/stepstar.js";
import type { Fate, Outcome } from "./types.js";

/** @internal */
export interface Engine {
  memory: WebAssembly.Memory;
  fates: Fate[];
  outcomes: Outcome[];
}

interface NodeProcess {
  getBuiltinModule(name: "fs"): { readFileSync(path: URL): Uint8Array };
}

let loading: Promise<void> | undefined;
let loaded: Engine | undefined;

async function load(wasm: string | object | undefined): Promise<void> {
  let source = wasm ?? new URL("./engine/stepstar_bg.wasm", import.meta.url);
  // Node cannot fetch a file. Asking the process for `fs` keeps bundlers from looking for it.
  const { process } = globalThis as { process?: NodeProcess };
  if (source instanceof URL && source.protocol === "file:" && process) {
    source = process.getBuiltinModule("fs").readFileSync(source);
  }
  const { memory } = await start({ module_or_path: source });
  loaded = { memory, fates: fates(), outcomes: outcomes() };
}

/**
 * Loads the engine; calling it again costs nothing. `wasm` is for a copy of `stepstar/wasm` that
 * is not beside the script: its URL, bytes, response or compiled module.
 */
export function init(wasm?: string | object): Promise<void> {
  loading ??= load(wasm).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @internal */
export function engine(): Engine {
  if (!loaded) throw new Error("the engine is not loaded: call `await init()` first");
  return loaded;
}
