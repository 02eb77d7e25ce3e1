import { engineModule } from "./engine";
import type { Tasks } from "./engine.worker";
import EngineWorker from "./engine.worker?worker&inline";

type Result<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** Runs a task on a second copy of the engine. Gives nothing if `signal` aborts first. */
export async function offThread<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  signal: AbortSignal,
): Promise<Result<Name> | undefined> {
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
