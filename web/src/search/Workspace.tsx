// The board, lists and explanation that every place shares.

import type { ComponentChildren } from "preact";
import type { Row } from "../../pkg/stepstar.js";
import { Board } from "../board/Board";
import { Legend } from "../board/Legend";
import type { Tool } from "../board/tool";
import { Notation } from "../graphs/Notation";
import { SideCard } from "../lab/side";
import { useSession } from "../state/session";
import { ComparePane } from "./ComparePane";
import { Explanation } from "./Explanation";
import { MethodMenu } from "./MethodMenu";
import { NodeList } from "./NodeList";
import { Scoreboard } from "./Scoreboard";

interface Props {
  /** Cards that go with the search: beside a single board, or above the panes. */
  guide?: ComponentChildren;
  tool?: Tool;
  /** Whether the algorithms and their options are not the user's to change. */
  fixed?: boolean;
  /** Stands in for the sentences about the step. */
  explanation?: ComponentChildren;
  /** How an exercise shows OPEN. */
  open?: { unsorted: boolean; onPick?: (row: Row) => void };
  /** What each of the panes stands for. */
  captions?: ComponentChildren[];
}

export function Workspace({ guide, tool, fixed, captions, explanation, open }: Props) {
  const { compare, panes, world } = useSession().view.value;
  const [single] = panes;
  return (
    <div class={`workspace ${compare ? "compare" : "single"}`}>
      <div class="guide">{guide}</div>
      {compare && (
        <>
          <div class="panes" data-count={panes.length} data-world={world}>
            {panes.map((view, pane) => (
              <ComparePane
                key={`${pane}/${panes.length}`}
                pane={pane}
                view={view}
                tool={tool}
                fixed={fixed}
                caption={captions?.[pane]}
              />
            ))}
          </div>
          <Scoreboard captions={captions} />
        </>
      )}
      {!compare && single && (
        <>
          <div class="stage card">
            <Board pane={0} tool={tool} />
            <Legend pane={0} view={single} />
          </div>
          <div class="state">
            <div class="card">{explanation || <Explanation view={single} />}</div>
            <div class="lists">
              <NodeList pane={0} view={single} list="open" {...open} />
              <NodeList pane={0} view={single} list="closed" />
            </div>
            {!open?.unsorted && <Notation pane={0} />}
          </div>
          <div class="code card">
            <MethodMenu pane={0} view={single} fixed={fixed} />
            <SideCard view={single} fixed={fixed} />
          </div>
        </>
      )}
    </div>
  );
}
