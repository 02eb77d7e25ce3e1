// The panel of the selected node or edge. It floats, so that the board never moves under a hand.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { EdgeFacts, GraphEdit, Selection } from "../../pkg/stepstar.js";
import { Entry, Toggle } from "../parts/Field";
import { IconButton } from "../parts/Icon";
import { useSession } from "../state/session";
import { t } from "../wording";
import { editGraph } from "./tools";
import "./graphs.css";

const WAYS = [
  ["left", "←", { x: -1, y: 0 }],
  ["up", "↑", { x: 0, y: -1 }],
  ["down", "↓", { x: 0, y: 1 }],
  ["right", "→", { x: 1, y: 0 }],
] as const;

function useEdit() {
  const session = useSession();
  return (edit: GraphEdit) => session.act((studio) => editGraph(studio, edit));
}

function edgeName({ from, to, bothWays }: EdgeFacts): string {
  return `${from} ${bothWays ? "—" : "→"} ${to}`;
}

function NodeFields({ node, name, h, isStart, isGoal, edges }: Selection & { kind: "node" }) {
  const [session, edit] = [useSession(), useEdit()];
  return (
    <>
      <div class="row">
        <Entry
          name="node-name"
          value={name}
          onChange={(name) => edit({ edit: "rename", node, name })}
        />
        <Entry name="node-h" numeric value={h} onChange={(h) => edit({ edit: "set-h", node, h })} />
      </div>
      <div class="buttons">
        <button
          type="button"
          aria-pressed={isStart}
          onClick={() => edit({ edit: "set-start", node })}
        >
          {t("make-start")}
        </button>
        <button
          type="button"
          aria-pressed={isGoal}
          onClick={() => edit({ edit: "set-goal", node })}
        >
          {t("make-goal")}
        </button>
        <button type="button" onClick={() => edit({ edit: "delete-node", node })}>
          {t("delete-part")}
        </button>
      </div>
      <div class="buttons">
        {WAYS.map(([way, arrow, shift]) => (
          <button
            key={way}
            type="button"
            aria-label={t("move-node", { way })}
            onClick={() => session.act((studio) => studio.shiftNode(node, shift))}
          >
            {arrow}
          </button>
        ))}
        {edges.length > 0 && (
          <details>
            <summary>{t("node-edges")}</summary>
            {edges.map((facts) => (
              <button
                key={facts.edge}
                type="button"
                onClick={() => session.act((studio) => studio.select({ edge: facts.edge }))}
              >
                {edgeName(facts)}: {facts.cost}
              </button>
            ))}
          </details>
        )}
      </div>
    </>
  );
}

function EdgeFields({ edge, cost, bothWays }: EdgeFacts) {
  const edit = useEdit();
  return (
    <>
      <Entry
        name="edge-cost"
        numeric
        value={cost}
        onChange={(cost) => edit({ edit: "set-cost", edge, cost })}
      />
      <div class="buttons">
        <Toggle
          label={t("edge-both-ways")}
          checked={bothWays}
          onChange={(bothWays) => edit({ edit: "set-both-ways", edge, bothWays })}
        />
        <button type="button" disabled={bothWays} onClick={() => edit({ edit: "reverse", edge })}>
          {t("reverse-edge")}
        </button>
        <button type="button" onClick={() => edit({ edit: "delete-edge", edge })}>
          {t("delete-part")}
        </button>
      </div>
    </>
  );
}

function Panel({ selection }: { selection: Selection }) {
  const session = useSession();
  const panel = useRef<HTMLElement>(null);
  // Whoever came from the board by keyboard goes on in the panel, and returns to where they were.
  const origin = useRef<{ board: HTMLElement; node?: number }>(undefined);
  const part = selection.kind === "node" ? `node ${selection.node}` : `edge ${selection.edge}`;
  useLayoutEffect(() => {
    const board = document.activeElement;
    if (board instanceof HTMLCanvasElement)
      origin.current = { board, node: session.studio.pointed };
    const input = origin.current && panel.current?.querySelector("input");
    input?.focus();
    input?.select();
  }, [part]);
  useLayoutEffect(
    () => () => {
      if (!origin.current || !panel.current?.contains(document.activeElement)) return;
      const { board, node } = origin.current;
      queueMicrotask(() => {
        session.point(node);
        board.focus();
      });
    },
    [],
  );
  const close = () => session.act((studio) => studio.select(undefined));
  const title =
    selection.kind === "node"
      ? t("selected-node", { name: selection.name })
      : t("selected-edge", { edge: edgeName(selection) });
  return (
    <section
      ref={panel}
      class="inspector card"
      aria-label={title}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={t("close-selection")} onClick={close} />
      </div>
      {selection.kind === "node" ? (
        <NodeFields key={part} {...selection} />
      ) : (
        <EdgeFields key={part} {...selection} />
      )}
    </section>
  );
}

export function Inspector() {
  const session = useSession();
  const selection = session.view.value.world === "graph" && session.studio.selection();
  return selection ? <Panel selection={selection} /> : null;
}
