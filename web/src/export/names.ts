// What exports call things, in the user's language.

import type { PaneView, View } from "../../pkg/stepstar.js";
import { algorithmName, methodSummary } from "../search/MethodMenu";
import { t } from "../wording";

/** Each pane's algorithm and options. Panes that would read alike get their numbers. */
export function paneNames(view: View, always = true): string[] {
  const repeats = (names: string[], at: number) =>
    names.some((name, other) => other !== at && name === names[at]);
  const short = view.panes.map(algorithmName);
  const full = (pane: PaneView) => [algorithmName(pane), ...methodSummary(pane, view)].join(" · ");
  const names = view.panes.map((pane, at) =>
    always || repeats(short, at) ? full(pane) : algorithmName(pane),
  );
  return names.map((name, at) => (repeats(names, at) ? t("pane", { number: at + 1, name }) : name));
}

export function rulesSummary({ moves, diagonal, corners }: View["rules"]): string {
  const diagonals = [t("export-diagonal", { lengths: t(`diagonal-${diagonal}`) })];
  if (corners !== "cut") diagonals.push(t(`export-corners-${corners}`));
  return [t(`moves-${moves}`), ...(moves === "8" ? diagonals : [])].join(" · ");
}

/** As in `stepstar-step-7.svg`, with the scene's title if it has one. */
export function fileName(view: View, subject: string, ending: string): string {
  return `${[...(view.title || "stepstar")].slice(0, 60).join("")}-${subject}.${ending}`;
}
