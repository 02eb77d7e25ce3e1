// Reads one file away from the page's thread, so that the page answers and can cancel.

import { type Imported, importBytes, initSync } from "../../pkg/stepstar.js";

/** A file or a pasted text, and what the user has said about it. */
export interface Request {
  source: File | string;
  encoding?: string;
  legend?: string;
}

export type Reply = { imported: Imported } | { error: unknown };

addEventListener("message", async ({ data }: MessageEvent<[WebAssembly.Module, Request]>) => {
  const [module, { source, encoding, legend }] = data;
  try {
    initSync({ module });
    const bytes = new Uint8Array(await new Response(source).arrayBuffer());
    const name = typeof source === "string" ? undefined : source.name;
    postMessage({ imported: importBytes(bytes, name, encoding, legend) } satisfies Reply);
  } catch (error) {
    postMessage({ error: error instanceof Error ? String(error) : error } satisfies Reply);
  }
});
