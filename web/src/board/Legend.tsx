import type { Detail, PaneView } from "../../pkg/stepstar.js";
import { GameKey, TileFacts } from "../games/legend";
import { BeyondKey } from "../lab/beyond";
import { useLayerLegend } from "../lab/Lab";
import { equation, mainScore } from "../search/scores";
import { useSession } from "../state/session";
import { rich, t } from "../wording";

function Key({ view }: { view: PaneView }) {
  const { link, vehicle } = useSession().view.value.games;
  return (
    <>
      <span>
        <i class="swatch open" /> OPEN
      </span>
      <span>
        <i class="swatch closed" /> CLOSED
      </span>
      {!link && (
        <span>
          <i class="swatch arrow" /> {t("legend-parent")}
        </span>
      )}
      <BeyondKey view={view} />
      {!link && !vehicle && (
        <span>{rich(`legend-${mainScore(view)}`, { weight: view.inForce.weight })}</span>
      )}
      <GameKey />
    </>
  );
}

function Facts({ detail: { spot, terrain, row }, view }: { detail: Detail; view: PaneView }) {
  return (
    <>
      <b>{spot.label}</b>
      <TileFacts terrain={terrain} />
      {row && <span>{rich(`detail-${row.status}`)}</span>}
      {row && <span>{equation(row.scores, view)}</span>}
      {row && !view.columns.includes("s") && (
        <span>{rich("detail-cost", { cost: row.scores.s })}</span>
      )}
      {row?.parent && <span>{t("detail-parent", { parent: row.parent.label })}</span>}
    </>
  );
}

/** What the board's marks mean, or all about the tile that is pointed at. */
export function Legend({ pane, view }: { pane: number; view: PaneView }) {
  const session = useSession();
  const detail = session.pointed.value === undefined ? undefined : session.studio.detail(pane);
  const layer = useLayerLegend();
  if (layer)
    return (
      <div class="legend">
        <p aria-live="polite" aria-atomic="true">
          {layer}
        </p>
      </div>
    );
  return (
    <div class="legend">
      <p aria-live="polite" aria-atomic="true">
        {detail && <Facts detail={detail} view={view} />}
      </p>
      {/* The key keeps its room, or pointing at the board would resize it. */}
      <p style={{ visibility: detail ? "hidden" : undefined }}>
        <Key view={view} />
      </p>
    </div>
  );
}
