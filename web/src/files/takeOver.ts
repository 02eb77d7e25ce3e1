// From a scene's JSON to the page's own engine, without holding up a frame for long.

import { SceneReader } from "../../pkg/stepstar.js";

const BUDGET_MS = 10;
/** A scene of fewer characters is read within a frame. */
const SHORT = 100_000;

/** Lets the page draw a frame. A hidden tab draws none, so it goes straight on. */
const pause = () =>
  new Promise((resume) => {
    if (document.hidden) resume(undefined);
    else requestAnimationFrame(() => setTimeout(resume));
  });

/** Gives nothing if `signal` aborts first. */
export async function takeOver(
  json: string,
  signal?: AbortSignal,
): Promise<SceneReader | undefined> {
  const reader = new SceneReader(json);
  for (let isLeft = json.length > SHORT; isLeft && !signal?.aborted; await pause()) {
    const deadline = performance.now() + BUDGET_MS;
    while (isLeft && performance.now() < deadline) isLeft = reader.work();
  }
  if (!signal?.aborted) return reader;
  reader.free();
  return undefined;
}
