import type { AreaView } from "../../pkg/stepstar.js";
import { Field } from "../parts/Field";
import { useSession } from "../state/session";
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

export function AreaChoice({ pane, area }: { pane: number; area: AreaView }) {
  const session = useSession();
  return (
    <>
      <Field label={t("area")} hint={words(area.name, ".hint")}>
        {(ids) => (
          <select
            {...ids}
            value={area.name}
            onChange={({ currentTarget }) =>
              session.act((studio) => studio.setArea(pane, currentTarget.value))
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
          <button type="button" onClick={() => session.act((studio) => studio.suggestWaypoints())}>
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
