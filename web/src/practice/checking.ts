// Checks an answer off the page's thread, then shows the steps that were right, in slices.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Listing, Marking } from "../../pkg/stepstar.js";
import { offThread } from "../offThread";
import { type Job, useJob } from "../parts/job";
import { settings } from "../state/preferences";
import { useSession } from "../state/session";
import { isRefusal, type Refusal } from "../wording";

/** A check that is under way has neither a marking nor a refusal. */
interface Check {
  /** The task that it is for. */
  of: string;
  marking?: Marking;
  refusal?: Refusal;
}

const STEPS_AT_ONCE = 2000;

export function useChecking(listing: Listing) {
  const session = useSession();
  const { studio } = session;
  const [latest, setLatest] = useState<Check | undefined>(undefined);
  const worker = useRef<AbortController>(undefined);
  const replay = useJob((slice) => slice());
  const task = () => `${session.view.value.revision} ${settings.value.coords} ${listing}`;
  const current = latest?.of === task() ? latest : undefined;

  const stop = () => {
    worker.current?.abort();
    replay.cancel();
    setLatest(undefined);
    session.move((studio) => studio.unleash());
  };
  useLayoutEffect(() => stop, []);
  useLayoutEffect(() => {
    if (latest && !current) stop();
  }, [latest, current]);

  function* show(marking: Marking, of: string): Job {
    const trail = Uint32Array.from(marking.trail);
    studio.beginAnswer(marking.reopens, listing === "path" ? trail : new Uint32Array());
    for (let done = 0; listing === "order" && done < trail.length; done += STEPS_AT_ONCE) {
      studio.takeSteps(trail.subarray(done, done + STEPS_AT_ONCE));
      yield done / trail.length;
    }
    session.move((studio) => studio.finish());
    setLatest({ of, marking });
  }

  const check = async (text: string) => {
    stop();
    const of = task();
    worker.current = new AbortController();
    setLatest({ of });
    try {
      const input = { task: studio.checkTask(listing), text };
      const marking = await offThread("check", input, worker.current.signal);
      if (marking) replay.start(show(marking, of));
    } catch (error) {
      if (!isRefusal(error)) {
        stop();
        throw error;
      }
      setLatest({ of, refusal: error });
    }
  };
  const { marking, refusal } = current ?? {};
  const progress = current && !marking && !refusal ? (replay.running ?? {}) : undefined;
  return { marking, refusal, progress, check, stop };
}
