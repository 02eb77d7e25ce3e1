// Questions, answers and the reasons that the engine gives, in words.

import type { ComponentChild, VNode } from "preact";
import type {
  Answer,
  Column,
  Exchange,
  Feedback,
  PaneView,
  Question,
  Refusal,
} from "../../pkg/stepstar.js";
import { Mention } from "../search/Mention";
import { columnName } from "../search/scores";
import { useSession } from "../state/session";
import { gap, listed, rich, score, t } from "../wording";

export function Site({ site }: { site: number }) {
  return <Mention spot={useSession().studio.siteSpot(site)} />;
}

export function sites(all: number[]): VNode {
  return listed(all.map((site) => <Site key={site} site={site} />));
}

function series(items: VNode[]): VNode {
  return <>{items.map((item, index) => [index > 0 && t("comma"), item])}</>;
}

/** As the board shows a score. */
export function shown(cost: number | null | undefined): string {
  return String(Number((cost ?? 0).toFixed(3)));
}

/** BFS's depth is typed where the others' s is. */
export function fieldOf(column: Column): "s" | "h" | "c" {
  return column === "depth" ? "s" : column;
}

export function questionSentence(question: Question, view: PaneView): ComponentChild {
  const { algorithm } = view.method;
  if (question.code === "pick") return rich("ask-pick");
  if (question.code === "neighbours") {
    const updates = view.inForce.revisit && view.inForce.revisit !== "never";
    return rich("ask-neighbours", {
      node: <Site site={question.of} />,
      again: updates ? "cheaper" : algorithm,
    });
  }
  return rich("ask-scores", {
    node: <Site site={question.node} />,
    parent: <Site site={question.parent} />,
    scores: series(view.columns.map((column) => score(column, columnName(column)))),
  });
}

export function answerText(answer: Answer, view: PaneView): VNode | string {
  if (typeof answer === "string") return t(`practice-${answer}`);
  if ("pick" in answer) return <Site site={answer.pick} />;
  if ("neighbours" in answer) {
    return answer.neighbours.length > 0 ? sites(answer.neighbours) : t("practice-none");
  }
  return series(
    view.columns.map((column) =>
      score(column, [columnName(column), "=", answer.scores[fieldOf(column)]].join("\u00a0")),
    ),
  );
}

export function refusalSentence(node: VNode | undefined, why: Refusal): ComponentChild {
  const best = "best" in why ? <Site site={why.best} /> : undefined;
  if (why.code !== "higher") return rich(`refused-${why.code}`, { ...why, node, best });
  return rich("refused-higher", {
    node,
    best,
    letter: score(why.score, columnName(why.score)),
    own: score(why.score, shown(why.own)),
    least: score(why.score, shown(why.least)),
  });
}

/** What breaks a tie, as a key of the messages. */
export function tieRule({ inForce, method }: PaneView): string {
  return inForce.ties ?? method.algorithm;
}

function hintSum(hint: Feedback & { code: "hint-sum" }, view: PaneView): ComponentChild {
  const [rows, columns] = hint.apart ?? [];
  const facts = { parent: shown(hint.parent), step: shown(hint.step), rows, columns };
  const special = { h: !hint.apart && "given", c: view.inForce.weight !== "1" && "weighted" };
  const parts = view.columns.map(
    (column) => ((column === "h" || column === "c") && special[column]) || column,
  );
  return parts.map((part) => [
    rich(`hint-${part}`, { ...facts, weight: view.inForce.weight }),
    gap(),
  ]);
}

export function feedbackSentence({ feedback }: Exchange, view: PaneView): ComponentChild {
  const node = "node" in feedback ? <Site site={feedback.node} /> : undefined;
  const main = view.columns.at(-1) ?? "s";
  const { algorithm } = view.method;
  switch (feedback.code) {
    case "right":
      return rich("feedback-right", { tied: feedback.tied });
    case "revealed":
      return rich("feedback-revealed", { answer: answerText(feedback.answer, view) });
    case "refused":
      return refusalSentence(node, feedback.why);
    case "tie-rule":
      return rich("feedback-tie-rule", {
        node,
        best: <Site site={feedback.best} />,
        rule: tieRule(view),
      });
    case "not-a-neighbour":
      return rich("feedback-not-a-neighbour", { node });
    case "extra":
    case "missed": {
      const { fate, offered, previous } = feedback;
      const compared = view.inForce.revisit && (offered ?? 0) >= (previous ?? 0);
      return rich(`${feedback.code}-${fate}`, {
        node,
        offered: shown(offered),
        previous: shown(previous),
        compared: compared ? "yes" : "no",
      });
    }
    case "miscounted":
      return rich(main === "depth" ? "slip-depth" : `slip-${feedback.slip}`, {
        weight: view.inForce.weight,
      });
    case "hint-score":
      return rich("hint-score", {
        letter: score(main, columnName(main)),
        least: shown(feedback.least),
      });
    case "hint-since":
      return rich("hint-since", { step: feedback.step, algorithm });
    case "hint-count":
      return rich("hint-count", { new: feedback.new, changed: feedback.changed });
    case "hint-sum":
      return hintSum(feedback, view);
  }
}

export function toneOf({ feedback: { code } }: Exchange): "right" | "wrong" | "help" {
  if (code === "right") return code;
  return code === "revealed" || code.startsWith("hint") ? "help" : "wrong";
}

/** A sentence marked as right, wrong or help, by sign as well as by colour. */
export function Said({ tone, children }: { tone: string; children: ComponentChild }) {
  return (
    <p class={`said ${tone}`}>
      <span class="visually-hidden">{t(`tone-${tone}`)} </span>
      {children}
    </p>
  );
}
