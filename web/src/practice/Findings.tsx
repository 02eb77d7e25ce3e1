import type { ComponentChild } from "preact";
import type { Bug, Coords, Failure, Listing, Marking } from "../../pkg/stepstar.js";
import { gap, listed, rich, t } from "../wording";
import { refusalSentence, Said, Site, shown } from "./sentences";

const MOST_NAMED = 8;
const OF_COORDS: Bug[] = ["swapped", "zero-based", "one-based"];

function faultSentence({ fault, node, written }: Failure): ComponentChild {
  const named = node == null ? <b>{written}</b> : <Site site={node} />;
  if (fault.code === "refused") return refusalSentence(named, fault.why);
  return rich(`fault-${fault.code}`, {
    ...fault,
    node: named,
    from: "from" in fault ? <Site site={fault.from} /> : undefined,
    ...(fault.code === "costlier" && { cost: shown(fault.cost), least: shown(fault.least) }),
  });
}

function Wrong({ failure, listing }: { failure: Failure; listing: Listing }) {
  const { step, line, fault, allowed } = failure;
  const named: ComponentChild[] = allowed
    .slice(0, MOST_NAMED)
    .map((site) => <Site key={site} site={site} />);
  if (allowed.length > MOST_NAMED)
    named.push(t("and-more", { count: allowed.length - MOST_NAMED }));
  const isDear = fault.code === "costlier" || fault.code === "longer";
  const title = fault.code === "incomplete" ? fault.code : isDear ? "dear" : listing;
  return (
    <>
      <Said tone="wrong">
        <b>{t(`check-wrong-${title}`, { step })}</b>
        {line != null && line > 1 && <span class="muted"> {t("check-line", { line })}</span>}
      </Said>
      <p>
        {faultSentence(failure)}
        {gap()}
        {allowed.length > 0 && rich("check-allowed", { nodes: listed(named) })}
      </p>
    </>
  );
}

interface Props {
  marking: Marking;
  listing: Listing;
  /** Checks the answer again in other coordinates. */
  readAs: (coords: Coords) => void;
}

/** What the checker made of a program's output. */
export function Findings({ marking, listing, readAs }: Props) {
  const { failure, habits, mistakes, coords, cost, cheapest } = marking;
  const causes = mistakes.filter((bug) => !OF_COORDS.includes(bug));
  return (
    <>
      {/* This comes first, since the step that fails in the wrong coordinates is no real fault. */}
      {coords && (
        <>
          <Said tone="help">
            <b>{t(causes.length > 0 ? "check-coords-first" : "check-coords-only")}</b>
            {mistakes
              .filter((bug) => OF_COORDS.includes(bug))
              .map((bug) => gap() + t(`bug-${bug}`))}
          </Said>
          <button type="button" onClick={() => readAs(coords)}>
            {t("check-coords", { coords: t(`coords-${coords}`) })}
          </button>
          <p class="muted">{t("check-as-set")}</p>
        </>
      )}
      {failure ? (
        <Wrong failure={failure} listing={listing} />
      ) : (
        <Said tone="right">
          <b>{t(`check-right-${listing === "path" && cost == null ? "none" : listing}`)}</b>
        </Said>
      )}
      {cost != null && (
        <p>
          {t(cost === cheapest ? "check-cheapest" : failure ? "check-dearer" : "check-unpromised", {
            cost: shown(cost),
            cheapest: shown(cheapest),
          })}
        </p>
      )}
      {!failure && habits.length > 0 && (
        <p class="muted">
          {rich("check-habits", { habits: listed(habits.map((habit) => t(`habit-${habit}`))) })}
        </p>
      )}
      {causes.length > 0 && <h2>{t("check-cause", { count: causes.length })}</h2>}
      {causes.map((bug) => (
        <p key={bug}>{rich(`bug-${bug}`)}</p>
      ))}
    </>
  );
}
