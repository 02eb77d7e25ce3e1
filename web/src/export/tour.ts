// Exports that visit every step borrow the session's clock, and give it back.

import type { Job } from "../parts/job";
import { preferences } from "../state/preferences";
import type { Session } from "../state/session";

/** Records the whole run, or stops once it is longer than `mostSteps`, and then does `visit`. */
export function* tour(session: Session, visit: () => Job | undefined, mostSteps = Infinity): Job {
  const { studio } = session;
  const moment = studio.destination();
  session.playing.value = false;
  // A lesson's rings are about one step only.
  const rings = studio.takeSpotlight();
  try {
    studio.prefer({ ...preferences.value, fine: false });
    studio.pointAt(undefined);
    studio.finish();
    while (studio.stepsRecorded <= mostSteps && studio.work()) yield undefined;
    yield* visit() ?? [];
  } finally {
    studio.prefer(preferences.value);
    studio.spotlight(rings);
    session.act(() => studio.returnTo(moment));
  }
}
