import type { PaneView } from "../../pkg/stepstar.js";
import { Story } from "../games/Story";
import { beyondArgs, own } from "../lab/beyond";
import { useSession } from "../state/session";
import { explain, rich } from "../wording";
import { Mention } from "./Mention";
import { stepSentences, verdictSentences } from "./sentences";

/** Why this node, what became of its neighbours, and at the end the verdict. */
export function Explanation({ view }: { view: PaneView }) {
  const { narration, verdict, refusal } = view;
  // While playing, a screen reader would fall ever further behind.
  const live = useSession().playing.value ? "off" : "polite";
  return (
    <div class="explanation" role="status" aria-live={live}>
      <Story view={view}>
        {refusal && <p class="error">{explain(refusal)}</p>}
        {!refusal && !narration && (
          <>
            <h2>{rich("before-title")}</h2>
            <p>
              {rich(own("before", view), {
                ...beyondArgs(view),
                start: <Mention spot={view.start} />,
              })}
            </p>
          </>
        )}
        {narration && (
          <>
            <h2>
              {rich(narration.isGoal ? "goal-title" : "step-title", {
                step: narration.step,
                node: <Mention spot={narration.node} />,
              })}
            </h2>
            <p>{stepSentences(narration, view)}</p>
          </>
        )}
        {verdict && <p class={`verdict ${verdict.quality}`}>{verdictSentences(verdict, view)}</p>}
      </Story>
    </div>
  );
}
