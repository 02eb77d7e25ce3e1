// A pane's algorithm and the options that it uses.

import { optionChoices, type PaneView, type View } from "../../pkg/stepstar.js";
import { AreaChoice, areaSummary } from "../graphs/AreaChoice";
import { HeuristicField } from "../lab/HeuristicField";
import { SideButtons } from "../lab/side";
import { Choice, Entry } from "../parts/Field";
import { Popover } from "../parts/Popover";
import { useSession } from "../state/session";
import { has, letters, t } from "../wording";

interface Props {
  pane: number;
  view: PaneView;
}

interface OptionProps {
  pane?: number;
  name: string;
  value: string;
  values?: string[];
  hint?: string;
}

export function OptionChoice({
  pane = 0,
  name,
  value,
  values = optionChoices(name),
  hint,
}: OptionProps) {
  const session = useSession();
  const set = (chosen: string) => session.act((studio) => studio.setOption(pane, name, chosen));
  return <Choice name={name} value={value} values={values} hint={hint} onChange={set} />;
}

export function algorithmName(view: PaneView): string {
  return t(`algorithm-${view.method.algorithm}`);
}

/** What sets this search apart: its h and tie rule, and any option that is not the default. */
export function methodSummary({ method, inForce, area }: PaneView, { world }: View): string[] {
  const kind = `algorithm-${method.algorithm}.list`;
  const named = has(`heuristic-${inForce.heuristic}.short`)
    ? t(`heuristic-${inForce.heuristic}.short`)
    : inForce.heuristic;
  const heuristic =
    world === "graph" && method.heuristic === "auto" ? t("heuristic-given.short") : named;
  const shown = world === "board" && method.heuristic !== "zero" ? t("heuristic-link") : heuristic;
  return [
    areaSummary(area),
    has(kind) && t(kind),
    inForce.heuristic && `${letters.value.h} = ${shown}`,
    inForce.weight && inForce.weight !== "1" && t("weight.short", { weight: inForce.weight }),
    inForce.ties && inForce.ties !== "oldest" && t(`ties-${inForce.ties}.short`),
    inForce.revisit &&
      method.revisit &&
      method.revisit !== "reopen" &&
      t(`revisit-${inForce.revisit}.short`),
    inForce.goalTest === "generate" && t("goal-test-generate.short"),
  ].filter((part) => typeof part === "string");
}

function Options({ pane, view }: Props) {
  const { method, inForce } = view;
  const session = useSession();
  const { world, canRemovePane } = session.view.value;
  const set = (name: string) => (value: string) =>
    session.act((studio) => studio.setOption(pane, name, value));
  return (
    <>
      <OptionChoice pane={pane} name="algorithm" value={method.algorithm} />
      {inForce.heuristic && world !== "board" && <HeuristicField pane={pane} view={view} />}
      {inForce.weight && (
        <Entry name="weight" numeric value={inForce.weight} onChange={set("weight")} />
      )}
      {inForce.ties && <OptionChoice pane={pane} name="ties" value={method.ties} />}
      {inForce.revisit && <OptionChoice pane={pane} name="revisit" value={inForce.revisit} />}
      {inForce.goalTest && <OptionChoice pane={pane} name="goal-test" value={inForce.goalTest} />}
      {world === "grid" && <Entry name="order" value={method.order} onChange={set("order")} />}
      {view.area && <AreaChoice pane={pane} area={view.area} />}
      {canRemovePane && (
        <button type="button" onClick={() => session.act((studio) => studio.removePane(pane))}>
          {t("remove-pane")}
        </button>
      )}
    </>
  );
}

/** The algorithm's name, which opens its options unless the scene is `fixed`, and their summary. */
export function MethodMenu({ pane, view, fixed }: Props & { fixed?: boolean }) {
  const scene = useSession().view.value;
  const moves = scene.world === "grid" && !scene.compare ? [t(`moves-${scene.rules.moves}`)] : [];
  return (
    <div class="method">
      {fixed ? (
        <b>{algorithmName(view)}</b>
      ) : (
        <Popover class="plain strong" label={algorithmName(view)}>
          {(close) => (
            <>
              <Options pane={pane} view={view} />
              <SideButtons onChosen={close} />
            </>
          )}
        </Popover>
      )}
      <span class="muted">{[...moves, ...methodSummary(view, scene)].join(" · ")}</span>
    </div>
  );
}
