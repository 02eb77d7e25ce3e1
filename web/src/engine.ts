import init from "../pkg/stepstar.js";
import packed from "../pkg/stepstar_bg.wasm?gzip";

let compiled: WebAssembly.Module | undefined;

/** For a worker, which starts its own copy of the engine. */
export function engineModule(): WebAssembly.Module | undefined {
  return compiled;
}

/** Starts the Rust engine, which travels inside the page so that it works from a file. */
export async function loadEngine(): Promise<void> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const wasm = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  compiled = await WebAssembly.compile(await new Response(wasm).arrayBuffer());
  await init({ module_or_path: compiled });
}
