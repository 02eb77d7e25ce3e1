import init from "../pkg/stepstar.js";
import { unpack } from "./packing";

let compiled: WebAssembly.Module | undefined;

/** For a worker, which starts its own copy of the engine. */
export function engineModule(): WebAssembly.Module | undefined {
  return compiled;
}

/** Starts the Rust engine, which travels inside the page so that it works from a file. */
export async function loadEngine(): Promise<void> {
  compiled = await WebAssembly.compile(await unpack("engine").arrayBuffer());
  await init({ module_or_path: compiled });
}
