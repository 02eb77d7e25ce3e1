// The problems of a `.scen` file, on the map that they were written for.

import { effect, signal } from "@preact/signals";
import type { Scenario } from "../../pkg/stepstar.js";
import { notify } from "../state/notices";
import { go, route } from "../state/route";
import { ownSession } from "../state/sessions";
import { t } from "../wording";
import { explainReading, isReadError } from "./reader";

export const problems = signal<{ list: Scenario[]; index: number } | undefined>();

/** A list that came before its map. */
let waiting: Scenario[] | undefined;

function isOnShow({ map }: Scenario): boolean {
  return ownSession().view.value.title.toLowerCase() === map.toLowerCase();
}

export function offerProblems(all: Scenario[]): void {
  const list = all.filter(isOnShow);
  const [first] = list;
  waiting = first ? undefined : all;
  if (!first) {
    const facts = { count: all.length, map: all[0]?.map };
    notify({ text: () => t("needs-map", facts), topic: "import", actions: [] });
    return;
  }
  if (route.peek().place === "lessons") go("explore");
  notify({ text: () => t("problems-offered", { count: list.length }), topic: "import" });
  pose(list, 0);
  effect(function () {
    if (isOnShow(first)) return;
    problems.value = undefined;
    this.dispose();
  });
}

export function offerWaitingProblems(): void {
  if (waiting?.some(isOnShow)) offerProblems(waiting);
}

export function pose(list: Scenario[], index: number): void {
  const scenario = list[index];
  if (!scenario) return;
  try {
    ownSession().move((studio) => studio.pose(scenario));
    problems.value = { list, index };
  } catch (error) {
    if (!isReadError(error)) throw error;
    notify({ text: () => explainReading(error), kind: "error", topic: "import" });
  }
}
