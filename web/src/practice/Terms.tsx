import type { Givens, View } from "../../pkg/stepstar.js";
import { gap, has, rich, t } from "../wording";
import { tieRule } from "./sentences";

interface Props {
  scene: View;
  givens: Givens;
  fixedTies: boolean;
}

/** Every rule that a student needs to get the same search by hand. */
export function Terms({ scene: { world, rules, panes }, givens, fixedTies }: Props) {
  const [view] = panes;
  if (!view) return null;
  const { method, inForce } = view;
  const isGrid = world === "grid";
  const isDiagonal = isGrid && rules.moves === "8";
  const order = method.order.split(",").filter((way) => isDiagonal || way.length === 1);
  const heuristic = `terms-h-${inForce.heuristic}`;
  const given = givens.h.map(([label, h]) => `${label}\u00a0${h}`);
  const scanOrder = givens.scanOrder?.map(
    ([node, ...next]) => `${node} → ${next.join(t("comma"))}`,
  );
  const influence = givens.influence?.map(([cost, tiles]) => `${tiles.join(" ")}\u00a0+${cost}`);
  const parts = [
    isGrid && rich(`terms-moves-${rules.moves}`, { diagonal: `d${rules.diagonal}` }),
    isDiagonal && rich(`terms-${rules.corners}`),
    givens.terrain.length > 0 &&
      rich("terms-terrain", {
        costs: givens.terrain.map((terrain) => t("detail-terrain", { terrain })).join(t("comma")),
      }),
    influence &&
      rich(`terms-influence-${influence.length > 0 ? "listed" : "shown"}`, {
        tiles: <>{influence.join(t("semicolon"))}</>,
      }),
    isGrid &&
      inForce.heuristic &&
      rich(has(heuristic) ? heuristic : "terms-h-formula", {
        formula: <code>{inForce.heuristic}</code>,
        diagonal: `d${rules.diagonal}`,
      }),
    given.length > 0 && rich("terms-h-given", { values: <>{given.join(t("comma"))}</> }),
    inForce.weight && inForce.weight !== "1" && rich("terms-weight", { weight: inForce.weight }),
    inForce.revisit && inForce.revisit !== "reopen" && rich(`terms-${inForce.revisit}`, { world }),
    method.goalTest === "generate" && rich("terms-generate"),
    rich(fixedTies ? "terms-ties" : "terms-any-tie", { rule: tieRule(view) }),
    fixedTies &&
      rich(`terms-order-${isGrid ? "grid" : givens.scanOrder ? "listed" : "named"}`, {
        order: order.map((way) => t(`way-${way.toLowerCase()}`)).join(t("comma")),
        nodes: <>{scanOrder?.join(t("semicolon"))}</>,
      }),
  ];
  return <p class="terms">{parts.filter(Boolean).map((part) => [part, gap()])}</p>;
}
