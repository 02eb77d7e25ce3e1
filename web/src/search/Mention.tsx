import type { Spot } from "../../pkg/stepstar.js";
import { type Session, useSession } from "../state/session";

/** Handlers by which an element lights a site on the board and in the lists. */
export function pointing(session: Session, site: number) {
  return {
    onPointerEnter: () => session.point(site),
    onPointerLeave: (event: PointerEvent) =>
      event.pointerType !== "touch" && session.point(undefined),
  };
}

/** A position in a sentence. */
export function Mention({ spot }: { spot: Spot }) {
  const session = useSession();
  const lit = session.pointed.value === spot.site;
  return (
    <span class={`mention ${lit ? "lit" : ""}`} {...pointing(session, spot.site)}>
      {spot.label}
    </span>
  );
}
