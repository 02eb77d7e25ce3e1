import type { ComponentChildren } from "preact";
import type { PaneView } from "../../pkg/stepstar.js";
import { Board } from "../board/Board";
import type { Tool } from "../board/tool";
import { Notation } from "../graphs/Notation";
import { beyondCaption } from "../lab/beyond";
import { Popover } from "../parts/Popover";
import { useSession } from "../state/session";
import { explain, rich, t } from "../wording";
import { Explanation } from "./Explanation";
import { algorithmName, MethodMenu } from "./MethodMenu";
import { NodeList } from "./NodeList";
import { Pseudocode } from "./Pseudocode";
import { mainScore } from "./scores";
import { verdictLabel } from "./sentences";

interface Props {
  pane: number;
  view: PaneView;
  tool?: Tool;
  fixed?: boolean;
  caption?: ComponentChildren;
}

function status({ verdict, narration }: PaneView): string {
  if (verdict) return verdictLabel(verdict);
  return narration ? t("examining", { node: narration.node.label }) : t("ready");
}

/** One of the searches side by side. Its status opens the full explanation. */
export function ComparePane({ pane, view, tool, fixed, caption }: Props) {
  const live = useSession().playing.value ? "off" : "polite";
  const { verdict } = view;
  return (
    <section
      class="pane card"
      aria-label={t("pane", { number: pane + 1, name: algorithmName(view) })}
    >
      {caption && <h3 class="pane-caption">{caption}</h3>}
      <div class="pane-head">
        <MethodMenu pane={pane} view={view} fixed={fixed} />
        <Popover class={`plain status verdict ${verdict?.quality ?? ""}`} label={status(view)}>
          <Explanation view={view} />
          <Notation pane={pane} />
          <Pseudocode view={view} />
        </Popover>
      </div>
      <p class="visually-hidden" aria-live={live} aria-atomic="true">
        {algorithmName(view)}: {status(view)}
      </p>
      <Board pane={pane} tool={tool} />
      <p class={`caption ${view.refusal ? "error" : ""}`}>
        {view.refusal
          ? explain(view.refusal)
          : verdict?.zigzag
            ? rich("zigzag.short")
            : verdict?.flaw === "overestimates"
              ? rich("flaw-overestimates", { heuristic: t(`heuristic-${view.inForce.heuristic}`) })
              : [
                  <span key="shows" class="shows" data-instead={t("zoom-for-numbers")}>
                    {rich(`shows-${mainScore(view)}`, { weight: view.inForce.weight })}
                  </span>,
                  beyondCaption(view),
                ]}
      </p>
      <NodeList pane={pane} view={view} list="open" strip />
      <NodeList pane={pane} view={view} list="closed" strip />
    </section>
  );
}
