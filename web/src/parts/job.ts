// Long work that leaves the page answering.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Each `yield` is a chance to pause, and tells the share that is done if that is known. */
export type Job = Generator<number | undefined, void, void>;

const BUDGET_MS = 10;

/**
 * Runs one job at a time, in slices. Cancelling runs the job's `finally` blocks, and so does
 * unmounting. Every slice goes through `guard`, which is where errors are caught.
 */
export function useJob(guard: (slice: () => void) => void) {
  const current = useRef<Job>(undefined);
  /** Set from the end of the first slice until the job is over. */
  const running = useSignal<{ done?: number } | undefined>(undefined);
  const cancel = () => {
    current.current?.return();
    current.current = undefined;
    running.value = undefined;
  };
  useLayoutEffect(() => cancel, []);

  const start = (job: Job) => {
    cancel();
    current.current = job;
    // A timer would be held to one slice a second while the tab is hidden.
    const { port1, port2 } = new MessageChannel();
    const slice = () => {
      if (current.current !== job) return port1.close();
      let last: IteratorResult<number | undefined, void> | undefined;
      guard(() => {
        const deadline = performance.now() + BUDGET_MS;
        let next = job.next();
        while (!next.done && performance.now() < deadline) next = job.next();
        last = next;
      });
      if (!last || last.done) cancel();
      else running.value = { done: last.value };
      port2.postMessage(null);
    };
    port1.onmessage = slice;
    slice();
  };
  return { running: running.value, start, cancel };
}
