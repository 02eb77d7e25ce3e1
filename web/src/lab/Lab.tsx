// The heuristic lab: a formula, the layers, the verdicts and the weight.

import { useLayoutEffect } from "preact/hooks";
import type { Layer, PaneView, Reading, Verdicts } from "../../pkg/stepstar.js";
import { Mention } from "../search/Mention";
import { useSession } from "../state/session";
import { explain, gap, rich, t } from "../wording";
import { FormulaField } from "./HeuristicField";
import { WeightSweep } from "./WeightSweep";

const LAYERS: Layer[] = ["search", "h", "distance", "gap"];

function args({ node, h, distance, gap }: Reading) {
  return { node: <Mention spot={node} />, estimate: h, distance: distance ?? "∞", gap: gap ?? "∞" };
}

function Verdict({ name, holds }: { name: string; holds: boolean }) {
  return <b class={holds ? "holds" : "fails"}>{t(`${name}.${holds ? "yes" : "no"}`)}</b>;
}

function Findings({ verdicts }: { verdicts: Verdicts }) {
  const { admissible, consistent, overestimate, shortcut, goal } = verdicts;
  const fall = shortcut && {
    ...args(shortcut.from),
    to: <Mention spot={shortcut.to.node} />,
    after: shortcut.to.h,
    cost: shortcut.cost,
    count: verdicts.shortcuts,
  };
  return (
    <>
      <p>
        <Verdict name="admissible" holds={admissible} />
        {gap()}
        {overestimate
          ? rich("admissible.witness", { ...args(overestimate), count: verdicts.overestimates })
          : rich("admissible.because")}
      </p>
      <p>
        <Verdict name="consistent" holds={consistent} />
        {gap()}
        {consistent && rich("consistent.because")}
        {fall && [rich("consistent.witness", fall), gap()]}
        {goal && rich("consistent.goal", args(goal))}
      </p>
    </>
  );
}

export function Lab({ view }: { view: PaneView }) {
  const session = useSession();
  const show = (layer: Layer | undefined) => void session.act((studio) => studio.setLayer(layer));
  useLayoutEffect(() => {
    show("search");
    return () => show(undefined);
  }, [session]);
  const lab = session.view.value && session.studio.lab();
  return (
    <div class="lab">
      <FormulaField pane={0} />
      <fieldset class="layers" aria-label={t("layer")}>
        {LAYERS.map((layer) => (
          <button
            key={layer}
            type="button"
            aria-pressed={layer === lab?.layer}
            onClick={() => show(layer)}
          >
            {t(`layer-${layer}`)}
          </button>
        ))}
      </fieldset>
      <div class="findings" aria-live="polite">
        {lab?.refusal && <p class="error">{explain(lab.refusal)}</p>}
        {lab?.verdicts && <Findings verdicts={lab.verdicts} />}
        {lab && !lab.refusal && !lab.verdicts && (
          <progress value={lab.progress} aria-label={t("auditing")} />
        )}
      </div>
      {lab && !lab.refusal && <WeightSweep lab={lab} view={view} />}
    </div>
  );
}

/** Under the board, while it shows a layer: what the numbers are, or those of the pointed node. */
export function useLayerLegend() {
  const session = useSession();
  const lab = session.view.value && session.studio.lab();
  if (!lab || lab.layer === "search") return undefined;
  const pointed = session.pointed.value === undefined ? undefined : lab.pointed;
  return (
    <span>
      {pointed ? rich("layer.reading", args(pointed)) : rich(`layer-${lab.layer}.legend`)}
    </span>
  );
}
