import { engineModule } from "./engine";
import type { Tasks } from "./engine.worker";
import EngineWorker from "./engine.worker?worker&inline";
import { dismiss, type Notice, notify } from "./state/notices";
import { t } from "./wording";

type Result<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** Runs a task on a second copy of the engine. Gives nothing if `signal` aborts first. */
export async function offThread<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  signal: AbortSignal,
): Promise<Result<Name> | undefined> {
  if (signal.aborted) return undefined;
  const worker = new EngineWorker();
  try {
    return await new Promise<Result<Name> | undefined>((resolve, reject) => {
      signal.addEventListener("abort", () => resolve(undefined));
      worker.onerror = reject;
      worker.onmessage = ({ data }) =>
        "error" in data ? reject(data.error) : resolve(data.result);
      worker.postMessage([engineModule(), name, input]);
    });
  } finally {
    worker.terminate();
  }
}

/** A task that takes longer than this says so. */
const PATIENCE_MS = 250;

let awaited: AbortController | undefined;

/** Whether work on a map of this size is too long for the page's own thread. */
export const isLarge = (width: number, height: number) => width * height > 256 * 256;

export const stopWaiting = () => awaited?.abort();

/**
 * Runs `work` that will change the scene. A notice with this `text` offers to cancel it, and the
 * next such work cancels it too.
 */
export async function waitFor<T>(
  text: () => string,
  work: (signal: AbortSignal) => Promise<T | undefined>,
): Promise<T | undefined> {
  stopWaiting();
  awaited = new AbortController();
  const waiting: Notice = {
    text,
    working: true,
    actions: [{ label: () => t("cancel-reading"), run: stopWaiting }],
  };
  const timer = setTimeout(() => notify(waiting), PATIENCE_MS);
  try {
    return await work(awaited.signal);
  } finally {
    clearTimeout(timer);
    dismiss(waiting);
  }
}
