import type { VNode } from "preact";
import type { Column, PaneView, ScoreText } from "../../pkg/stepstar.js";
import { letters, score, t } from "../wording";

export function columnName(column: Column): string {
  return column === "depth" ? t("depth") : letters.value[column];
}

/** Which number the tiles show, as the ending of a message's name. */
export function mainScore({ columns, inForce }: PaneView): string {
  return inForce.weight && inForce.weight !== "1" ? "weighted" : (columns.at(-1) ?? "s");
}

/** The score that the algorithm goes by, as `c = 3 + 3 = 6` or `h = 4`. */
export function equation(scores: ScoreText, { columns, inForce }: PaneView): VNode {
  const main = columns.at(-1) ?? "s";
  const sum = main === "c" && (
    <>
      {score("s", scores.s)} + {inForce.weight && inForce.weight !== "1" && `${inForce.weight} × `}
      {score("h", scores.h)} ={" "}
    </>
  );
  return (
    <span class="equation">
      {score(main, columnName(main))} = {sum}
      {score(main, scores[main])}
    </span>
  );
}
