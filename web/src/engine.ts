import init from "../pkg/stepstar.js";

/** Begun by the page itself: see `vite.config.ts`. */
declare const compilingEngine: Promise<WebAssembly.Module>;

let compiled: WebAssembly.Module | undefined;

/** For a worker, which starts its own copy of the engine. */
export function engineModule(): WebAssembly.Module | undefined {
  return compiled;
}

/** Starts the Rust engine, which travels inside the page so that it works from a file. */
export async function loadEngine(): Promise<void> {
  compiled = await compilingEngine;
  await init({ module_or_path: compiled });
}
