// The sessions that live as long as the page. Each is made on first use, once the engine is there.

import { Studio } from "../../pkg/stepstar.js";
import firstScene from "../../scenes/first.json";
import { go, route } from "./route";
import { Session } from "./session";

export function lazySession(): () => Session {
  let session: Session | undefined;
  return () => {
    session ??= new Session(new Studio(JSON.stringify(firstScene)));
    return session;
  };
}

/** The user's own scene, which Explore and Compare share. */
export const ownSession = lazySession();

/** Makes another scene the user's own, and goes to where it shows. Undo brings the old one back. */
export function openOwn(open: (studio: Studio) => void): boolean {
  const session = ownSession();
  session.playing.value = false;
  if (!session.act(open)) return false;
  const place = session.view.peek().compare ? "compare" : "explore";
  if (route.peek().place !== place) go(place);
  return true;
}
