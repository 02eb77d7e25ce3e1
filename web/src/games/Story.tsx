// What a step means in a game, in words.

import "./games.css";
import type { ComponentChildren } from "preact";
import type { LinkView, PaneView, ThreatView, VehicleView } from "../../pkg/stepstar.js";
import { Mention } from "../search/Mention";
import { useSession } from "../state/session";
import { explain, gap, rich, t } from "../wording";

interface Props {
  view: PaneView;
  /** The search's own explanation. */
  children: ComponentChildren;
}

function Drive({ vehicle, children }: { vehicle: VehicleView; children: ComponentChildren }) {
  const { phase, plan, planCost, moves, driven, best, surprise, surpriseAt, outcome } = vehicle;
  const { narration } = useSession().view.value.panes[0] ?? {};
  const at = <Mention spot={vehicle.at} />;
  const facts = { plan, moves, driven, best, at, cost: planCost };
  const cause = surpriseAt && rich(`surprise-${surprise}`, { at: <Mention spot={surpriseAt} /> });
  const tally = <p class="muted">{rich(best ? "drive-tally" : "drive-tally.alone", facts)}</p>;
  if (vehicle.refusal) return <p class="error">{explain(vehicle.refusal)}</p>;
  if (outcome) {
    const against = best ? (outcome === "found" && best === driven ? "same" : "known") : "none";
    return (
      <>
        <h2>{rich(`drive-${outcome}`, facts)}</h2>
        <p>
          {rich("drive-summary", facts)}
          {gap()}
          {rich(`drive-best-${against}`, facts)}
        </p>
      </>
    );
  }
  if (phase === "planning" && narration) {
    return (
      <>
        <p class="muted">{rich("plan-making", facts)}</p>
        {children}
      </>
    );
  }
  return (
    <>
      <h2>{rich(`phase-${phase}.title`, facts)}</h2>
      <p>
        {cause}
        {cause && gap()}
        {rich(`phase-${phase}`, { ...facts, cost: planCost ?? "…" })}
      </p>
      {tally}
    </>
  );
}

function Work({ link: { sets }, view }: { link: LinkView; view: PaneView }) {
  const rows = [
    [t("link-sets"), sets.steps, sets.sizes.reduce((sum, size) => sum + size)],
    [t(`algorithm-${view.method.algorithm}`), view.effort.expanded, view.effort.generated],
  ] as const;
  return (
    <div class="game">
      <table aria-label={t("link-work")}>
        <tr>
          <td />
          <th scope="col">{t("expanded")}</th>
          <th scope="col">{t("generated")}</th>
        </tr>
        {rows.map(([name, expanded, generated]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{expanded}</td>
            <td>{generated}</td>
          </tr>
        ))}
      </table>
    </div>
  );
}

function Link({ link, view, children }: Props & { link: LinkView }) {
  const { atEnd } = useSession().view.value;
  const { choice, sets, turns, length, left, hasPair, hasLink } = link;
  const ends = { from: <Mention spot={link.from} />, to: <Mention spot={link.to} /> };
  const facts = { ...ends, turns, length, left };
  const isSearched = choice === "linked" || choice === "blocked";
  if (isSearched && view.refusal) return <>{children}</>;
  if (isSearched && !atEnd) {
    const source = sets.source && <Mention spot={sets.source} />;
    return (
      <>
        {view.verdict ? <h2>{t("link-search-done")}</h2> : children}
        <p>
          {source
            ? rich(sets.done ? "sets-done" : "sets-step", { source, set: sets.set, n: sets.added })
            : rich("sets-before", ends)}
        </p>
      </>
    );
  }
  const state = isSearched || hasLink ? choice : hasPair ? "stuck" : left ? "odd" : "cleared";
  return (
    <>
      <h2>{rich(`choice-${state}.title`, facts)}</h2>
      <p>{rich(`choice-${state}`, facts)}</p>
      {isSearched && <Work link={link} view={view} />}
    </>
  );
}

function Danger({
  threats: { exposed, deadly, enemy, kills },
  pane,
}: {
  threats: ThreatView;
  pane: number;
}) {
  const count = exposed[pane];
  return count === undefined ? null : (
    <p>
      {(enemy || kills.length > 0) && rich("exposed", { count })}
      {gap()}
      {deadly && rich("deadly", { at: <Mention spot={deadly} /> })}
    </p>
  );
}

/** The explanation of a step, with what a game adds to it or says in its place. */
export function Story({ view, children }: Props) {
  const { games, panes } = useSession().view.value;
  const { threats, vehicle, link } = games;
  if (vehicle) return <Drive vehicle={vehicle}>{children}</Drive>;
  if (link) {
    return (
      <Link link={link} view={view}>
        {children}
      </Link>
    );
  }
  return (
    <>
      {children}
      {threats && <Danger threats={threats} pane={panes.indexOf(view)} />}
    </>
  );
}
