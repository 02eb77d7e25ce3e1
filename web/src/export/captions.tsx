// The page's own words for a step, for a step that need not be the one on screen.

import { signal } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import type { PaneView, View } from "../../pkg/stepstar.js";
import { Explanation } from "../search/Explanation";
import { mainScore } from "../search/scores";
import { verdictLabel } from "../search/sentences";
import { type Session, SessionContext } from "../state/session";
import { t } from "../wording";

interface Props {
  session: Session;
  view: View;
  children: ComponentChildren;
}

/** Inside it, the session stands still at `view`, with nothing pointed at. */
export function Frozen({ session, view, children }: Props) {
  const still = { view: { value: signal(view) }, pointed: { value: signal(undefined) } };
  return (
    <SessionContext.Provider value={Object.create(session, still)}>
      {children}
    </SessionContext.Provider>
  );
}

/** The heading of a pane's explanation, or at the end of a plain search its verdict. */
export function statusOf(session: Session, view: View, pane: PaneView): string {
  const { narration, verdict } = pane;
  if (narration && verdict && !view.games.vehicle && !view.games.link) {
    return t("export-ended", { step: narration.step, verdict: verdictLabel(verdict) });
  }
  const holder = document.createElement("div");
  render(
    <Frozen session={session} view={view}>
      <Explanation view={pane} />
    </Frozen>,
    holder,
  );
  const headings = [...holder.querySelectorAll(".muted:first-child, h2, .error")];
  const text = headings.map((heading) => heading.textContent).join(" · ");
  render(null, holder);
  return text;
}

/** What the numbers on a pane's board are. */
export function keyOf({ studio }: Session, { games }: View, pane: PaneView): string {
  const layer = studio.lab()?.layer ?? "search";
  if (layer !== "search") return t(`layer-${layer}.legend`);
  if (games.link) return `${t("legend-sets")} · ${t("legend-link", { turn: games.link.turnCost })}`;
  if (games.vehicle?.phase === "driving" || games.vehicle?.phase === "surprised") return "";
  return t(`shows-${mainScore(pane)}`, { weight: pane.inForce.weight });
}
