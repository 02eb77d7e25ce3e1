import type { ComponentType } from "preact";
import { OwnScene } from "../edit/OwnScene";
import { Lessons } from "../lessons/Lessons";
import { click, lessonSession } from "../lessons/player";
import { Practice, sessionInPractice } from "../practice/Practice";
import { type Place, route } from "../state/route";
import type { Session } from "../state/session";
import { ownSession } from "../state/sessions";

export interface PlaceParts {
  Content: ComponentType;
  /** What the transport, the keys and the exports act on. */
  session: () => Session;
  /** What a presenter's clicker does, if it does more than step. */
  click?: (by: 1 | -1) => void;
}

const own: PlaceParts = { Content: OwnScene, session: ownSession };

const PARTS: Record<Place, PlaceParts> = {
  lessons: { Content: Lessons, session: lessonSession, click },
  explore: own,
  compare: own,
  practice: { Content: Practice, session: sessionInPractice },
};

export function currentPlace(): PlaceParts {
  return PARTS[route.value.place];
}
