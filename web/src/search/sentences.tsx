// A step and its ending, in words.

import type { ComponentChild, VNode } from "preact";
import type { Group, Look, Narration, PaneView, Spot, Verdict } from "../../pkg/stepstar.js";
import { beyondArgs, beyondSentences, own } from "../lab/beyond";
import { gap, listed, rich, score, t } from "../wording";
import { Mention } from "./Mention";
import { equation } from "./scores";

/** More neighbours of one kind than this are counted rather than named. */
const MOST_NAMED = 3;

function sentences(parts: ComponentChild[]): VNode {
  return <>{parts.filter(Boolean).map((part) => [part, gap()])}</>;
}

function mentions(spots: Spot[], total: number): VNode {
  const named = spots.map((spot) => <Mention key={spot.label} spot={spot} />);
  return listed(
    total > spots.length ? [...named, t("and-more", { count: total - spots.length })] : named,
  );
}

function change({ node, previous, offered }: Look) {
  return { node: <Mention spot={node} />, old: score("s", previous), new: score("s", offered?.s) };
}

function groupSentence({ fate, count, looks }: Group, view: PaneView): ComponentChild {
  const named = looks.slice(0, MOST_NAMED);
  if (fate === "improved" || fate === "reopened") {
    const more = count > named.length ? [t("and-more", { count: count - named.length })] : [];
    return rich(own(`group-${fate}`, view), {
      count,
      nodes: listed([...named.map((look) => rich(own("changed", view), change(look))), ...more]),
    });
  }
  const spots = named.map((look) => look.node);
  const nodes = count > MOST_NAMED ? t("several", { count }) : mentions(spots, count);
  const compared =
    view.inForce.revisit && !looks.some((look) => look.cheaper) && count === looks.length;
  return rich(own(`group-${fate}`, view), { count, nodes, compared: compared ? "yes" : "no" });
}

function lookSentence(look: Look, view: PaneView): ComponentChild {
  const verdict = view.inForce.revisit ? (look.cheaper ? "ignored" : "no-cheaper") : "unasked";
  return rich(own(`look-${look.fate}`, view), {
    ...beyondArgs(view),
    ...change(look),
    verdict,
    equation: look.offered && equation(look.offered, view),
  });
}

export function stepSentences(step: Narration, view: PaneView): VNode {
  const { tie, looking } = step;
  if (looking) return sentences([lookSentence(looking, view), ...beyondSentences(view)]);
  return sentences([
    rich(`why-${view.method.algorithm}`, {
      ...beyondArgs(view),
      equation: equation(step.scores, view),
    }),
    tie && rich(`tie-${tie.brokenBy}`, { rivals: mentions(tie.rivals, tie.count) }),
    step.discarded > 0 && rich(own("discarded", view), { count: step.discarded }),
    step.complete && !step.isGoal && step.groups.length === 0 && rich(own("no-neighbours", view)),
    ...step.groups.map((group) => groupSentence(group, view)),
    ...beyondSentences(view),
  ]);
}

export function verdictSentences(verdict: Verdict, view: PaneView): VNode {
  const { outcome, quality, flaw, cost, cheapest, moves } = verdict;
  const heuristic = view.inForce.overestimates
    ? t(`heuristic-${view.inForce.heuristic}`)
    : undefined;
  const explained =
    flaw && (quality === "dearer" || (quality === "cheapest" && flaw !== "given-h"));
  return sentences([
    <b key="outcome">{rich(own(`outcome-${outcome}`, view), { cost, moves })}</b>,
    rich(`quality-${quality}`, { cheapest, sure: explained ? "no" : "yes" }),
    explained && rich(`flaw-${flaw}`, { heuristic, weight: view.inForce.weight }),
    verdict.zigzag && rich("zigzag"),
  ]);
}

/** The verdict in a few words. */
export function verdictLabel({ outcome, quality, cost, cheapest }: Verdict): string {
  return outcome === "found" ? t(`short-${quality}`, { cost, cheapest }) : t(`short-${outcome}`);
}
