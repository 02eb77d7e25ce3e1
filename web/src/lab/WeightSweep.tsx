// The weight slider, over a chart of the work and the path cost at each of its stops.

import type { LabView, PaneView } from "../../pkg/stepstar.js";
import { Chart } from "../parts/Chart";
import { Field } from "../parts/Field";
import { useSession } from "../state/session";
import { t } from "../wording";

export function WeightSweep({ lab: { weights, points }, view }: { lab: LabView; view: PaneView }) {
  const session = useSession();
  const { weight, algorithm } = view.method;
  const slide = (index: number) => session.move((studio) => studio.slideWeight(index));
  const chosen = points.find((point) => algorithm === "astar" && point.weight === weight);
  const label = chosen?.cost ? t("sweep.point", { ...chosen }) : t("sweep.weight", { weight });
  const plotted = points.flatMap((point, index) =>
    point.cost === undefined
      ? []
      : {
          x: point.expanded,
          y: point.cost,
          title: t("sweep.point", { ...point }),
          label: index === 0 ? t("algorithm-dijkstra") : undefined,
          marked: point === chosen,
          onPick: () => slide(index),
        },
  );
  return (
    <>
      <Field label={label}>
        {(ids) => (
          <input
            {...ids}
            type="range"
            max={weights.length - 1}
            value={weights.findLastIndex((stop) => stop <= weight)}
            aria-valuetext={label}
            onInput={(event) => slide(event.currentTarget.valueAsNumber)}
          />
        )}
      </Field>
      <div class="sweep-ends" aria-hidden="true">
        <span>{t("algorithm-dijkstra")}</span>
        <span>{t("algorithm-astar")}</span>
        <span>{t("sweep.greedy")}</span>
      </div>
      {plotted.length > 0 && (
        <Chart
          label={t("sweep")}
          xTitle={t("expanded")}
          yTitle={t("path-cost")}
          height={150}
          series={[{ name: t("weight"), points: plotted }]}
        />
      )}
    </>
  );
}
