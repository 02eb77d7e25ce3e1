import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { type LabReport, labTable, type View } from "../../pkg/stepstar.js";
import { saveChartPng, saveChartSvg } from "../export/chart";
import { paneNames, rulesSummary } from "../export/names";
import { Offer } from "../export/Offer";
import { saveTable, TABLE_FORMATS } from "../export/tables";
import { Chart } from "../parts/Chart";
import { language } from "../state/preferences";
import { t } from "../wording";

/** A report, and the panes and rules that it was made with. */
export interface Findings {
  report: LabReport;
  view: View;
}

const COLUMNS = [
  { key: "expanded", name: "expanded", places: 1, charted: true },
  { key: "generated", name: "generated", places: 1, charted: true },
  { key: "peakOpen", name: "peak-open", places: 1, charted: true },
  { key: "costRatio", name: "lab-cost-ratio", places: 3, charted: true },
  { key: "found", name: "lab-found", places: 0, charted: false },
  { key: "cheapest", name: "lab-cheapest", places: 0, charted: false },
  { key: "milliseconds", name: "lab-time", places: 4, charted: true },
] as const;

function show(value: number | undefined, places: number): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return value?.toLocaleString(language.value, digits) ?? "–";
}

export function Results({ report, view }: Findings) {
  const chosen = useSignal<(typeof COLUMNS)[number]>(COLUMNS[0]);
  const holder = useRef<HTMLDivElement>(null);
  const { rows, map, maps, seed } = report;
  const { key, name, places } = chosen.value;
  const panes = paneNames(view, false);
  const caption = t("lab-caption", {
    map: t(`map-${map}`),
    maps,
    first: String(seed),
    last: String(seed + maps - 1),
    rules: rulesSummary(view.rules),
  });
  const series = panes.map((pane, index) => ({
    name: pane,
    points: rows.flatMap(({ pane: own, size: x, [key]: y }) =>
      own === index && y !== undefined ? [{ x, y, title: `${pane}: ${show(y, places)}` }] : [],
    ),
  }));
  const file = `stepstar-${t("file-lab")}-${t(`map-${map}`).toLowerCase().replaceAll(" ", "-")}`;
  const chartAs = (ending: string, save: (name: string, chart: SVGSVGElement) => void) => () => {
    const chart = holder.current?.querySelector("svg");
    if (chart) save(`${file}-${key}.${ending}`, chart);
  };
  return (
    <>
      <p role="status">{caption}</p>
      <div class="lab-results">
        <div ref={holder}>
          <div class="row lab-measures">
            {COLUMNS.filter((column) => column.charted).map((column) => (
              <button
                key={column.key}
                type="button"
                aria-pressed={column.key === key}
                onClick={() => {
                  chosen.value = column;
                }}
              >
                {t(column.name)}
              </button>
            ))}
          </div>
          <Chart
            label={t("lab-chart.label", { measure: t(name) })}
            xTitle={t("lab-size")}
            yTitle={t(name)}
            xTicks={[...new Set(rows.map((row) => row.size))]}
            yFrom={key === "costRatio" ? 1 : 0}
            height={270}
            series={series}
          />
          <Offer
            title={t("lab-chart")}
            formats={[
              ["SVG", chartAs("svg", saveChartSvg)],
              ["PNG", chartAs("png", saveChartPng)],
            ]}
          />
        </div>
        <div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard */}
          <section class="lab-table" tabIndex={0} aria-label={t("lab-table.label")}>
            <table aria-label={t("lab-report")}>
              <thead>
                <tr>
                  {["lab-size", "algorithm", ...COLUMNS.map((column) => column.name)].map((id) => (
                    <th key={id} scope="col">
                      {t(id)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.map((row, index) => (
                  <tr key={index} class={row.pane === 0 ? "first" : ""}>
                    <th scope="row">{row.size}</th>
                    <th scope="row">{panes[row.pane]}</th>
                    {COLUMNS.map((column) => (
                      <td key={column.key}>{show(row[column.key], column.places)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </section>
          <p class="hint">{t("lab-table.hint")}</p>
          <Offer
            title={t("lab-table")}
            formats={TABLE_FORMATS.map(({ format, name }) => [
              name,
              () => {
                const text = labTable(report, { format, caption, panes: paneNames(view) }, t);
                saveTable(`${file}.${format}`, format, text);
              },
            ])}
          />
        </div>
      </div>
    </>
  );
}
