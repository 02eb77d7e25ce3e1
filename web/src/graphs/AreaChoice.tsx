import { type AreaView, suggestWaypoints } from "../../pkg/stepstar.js";
import { isLarge, offThread, waitFor } from "../offThread";
import { Field } from "../parts/Field";
import { type Session, useSession } from "../state/session";
import { count, t } from "../wording";

function words(area: string, attribute = ""): string {
  const [kind, side] = area.split("-");
  return t(`area-${kind}${attribute}`, { side });
}

/** Nothing for fine tiles, which are the usual area. */
export function areaSummary(area: AreaView | undefined): string | false {
  if (!area || area.name === "fine") return false;
  return t("area-nodes", { area: words(area.name), count: count(area.nodes) });
}

async function placeWaypoints(session: Session, pane: number): Promise<void> {
  const { size, revision } = session.view.peek();
  const scene = session.studio.sceneFile();
  const sites =
    size && isLarge(size.width, size.height)
      ? await waitFor(
          () => t("placing-waypoints"),
          (signal) => offThread("waypoints", scene, signal),
        )
      : suggestWaypoints(scene);
  // Even with nothing to place, a new view puts the menu back to the area in force.
  session.act((studio) => {
    if (sites && session.view.peek().revision === revision) studio.useWaypoints(pane, sites);
  });
}

export function AreaChoice({ pane, area }: { pane: number; area: AreaView }) {
  const session = useSession();
  return (
    <>
      <Field label={t("area")} hint={words(area.name, ".hint")}>
        {(ids) => (
          <select
            {...ids}
            value={area.name}
            onChange={({ currentTarget: { value } }) =>
              value === "waypoints" && !session.studio.hasWaypoints
                ? placeWaypoints(session, pane)
                : session.act((studio) => studio.setArea(pane, value))
            }
          >
            {area.choices.map((choice) => (
              <option key={choice} value={choice}>
                {words(choice)}
              </option>
            ))}
          </select>
        )}
      </Field>
      {area.name === "waypoints" && (
        <div class="row">
          <button type="button" onClick={() => placeWaypoints(session, pane)}>
            {t("suggest-waypoints")}
          </button>
          <button type="button" onClick={() => session.act((studio) => studio.clearWaypoints())}>
            {t("clear-waypoints")}
          </button>
        </div>
      )}
    </>
  );
}
