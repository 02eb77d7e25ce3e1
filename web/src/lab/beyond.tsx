// What the algorithms beyond the lecture add to a step's sentences and to the legend.

import type { ComponentChild } from "preact";
import type { Algorithm, PaneView } from "../../pkg/stepstar.js";
import { Mention } from "../search/Mention";
import { has, rich, t } from "../wording";

/** A message's id, or that of the algorithm's own wording of it. */
export function own(id: string, { method }: PaneView): string {
  const wording = `${id}-${method.algorithm}`;
  return has(wording) ? wording : id;
}

/** Arguments that the algorithm's own wordings take. */
export function beyondArgs({ beyond }: PaneView) {
  if (beyond?.kind === "sides")
    return { goal: <Mention spot={beyond.goal} />, side: beyond.fromGoal ? "goal" : "start" };
  return beyond?.kind === "rounds" ? { round: beyond.round, limit: beyond.limit } : {};
}

/** What follows from a step once its neighbours have been looked at. */
export function beyondSentences(view: PaneView): ComponentChild[] {
  const { beyond, narration, verdict } = view;
  if (!beyond || !narration?.complete) return [];
  if (beyond.kind === "rounds")
    return [beyond.next && rich(own("raise", view), { next: beyond.next })];
  if (beyond.kind === "jumps") {
    const spots = Object.entries(beyond.forced ?? {}).map(([key, spot]) => [
      key,
      <Mention key={key} spot={spot} />,
    ]);
    return [beyond.forced && rich("forced", Object.fromEntries(spots))];
  }
  const { best, floor, lowest, isSum } = beyond;
  if (!best) return [];
  const args = {
    node: <Mention spot={best.node} />,
    cost: best.cost,
    floor,
    near: lowest[0],
    far: lowest[1],
  };
  return [
    best.fresh && rich("meeting", { ...args, first: best.halves[0], second: best.halves[1] }),
    floor !== undefined && rich(isSum ? "floor.sum" : "floor", args),
    rich(
      floor === undefined
        ? "floor.empty"
        : verdict?.outcome === "found"
          ? "floor.stop"
          : "floor.go-on",
      args,
    ),
  ];
}

const MARKS: Partial<Record<Algorithm, string[]>> = {
  bidirectional: ["goal-side", "meeting"],
  jps: ["ray", "forced"],
  ida: ["cut"],
  ids: ["cut"],
};

export function BeyondKey({ view }: { view: PaneView }) {
  return (
    <>
      {MARKS[view.method.algorithm]?.map((mark) => (
        <span key={mark}>
          <i class={`swatch ${mark}`} />{" "}
          {t(`legend-${mark}`, { limit: beyondArgs(view).limit ?? "" })}
        </span>
      ))}
    </>
  );
}

/** For a pane that has no room for sentences: the bound, or the best path so far. */
export function beyondCaption({ beyond, verdict }: PaneView): string | undefined {
  if (verdict) return undefined;
  if (beyond?.kind === "rounds")
    return t("caption-round", { round: beyond.round, limit: beyond.limit });
  const best = beyond?.kind === "sides" ? beyond.best : undefined;
  return best && t("caption-meeting", { cost: best.cost });
}
