// Tables and traces. The engine writes them, and asks here for its words.

import { StepTable, type Studio, type TableFormat, type TableStyle } from "../../pkg/stepstar.js";
import { download } from "../parts/download";
import type { Job } from "../parts/job";
import { t } from "../wording";
import { fileName, paneNames, rulesSummary } from "./names";

export const TABLE_FORMATS = [
  { format: "csv", name: "CSV" },
  { format: "md", name: "Markdown" },
] as const;

export function saveTable(name: string, format: TableFormat, text: string): void {
  download(name, text, `text/${format === "csv" ? "csv" : "markdown"};charset=utf-8`);
}

function save(
  studio: Studio,
  subject: "steps" | "comparison",
  format: TableFormat,
  write: (style: TableStyle) => string,
): void {
  const view = studio.view();
  const panes = paneNames(view);
  const caption = [
    view.title,
    t(`export-${subject}`),
    !view.compare && panes[0],
    view.games.vehicle && t("export-plan", { plan: view.games.vehicle.plan }),
    view.world === "grid" && rulesSummary(view.rules),
  ];
  const text = write({ format, panes, caption: caption.filter(Boolean).join(" · ") });
  saveTable(fileName(view, t(`file-${subject}`), format), format, text);
}

export function* saveSteps(studio: Studio, format: TableFormat): Job {
  const table = new StepTable(studio);
  try {
    while (table.work()) yield table.progress();
    save(studio, "steps", format, (style) => table.text(style, t));
  } finally {
    table.free();
  }
}

export function saveComparison(studio: Studio, format: TableFormat): undefined {
  save(studio, "comparison", format, (style) => studio.comparison(style, t));
}

function posthocName(studio: Studio, pane: number, ending: string): string {
  const view = studio.view();
  const algorithm = view.panes[pane]?.method.algorithm;
  return fileName(view, view.compare ? `${pane + 1}-${algorithm}` : `${algorithm}`, ending);
}

export function saveTrace(studio: Studio, pane: number): void {
  download(posthocName(studio, pane, "trace.json"), studio.posthocTrace(pane), "application/json");
}

export function saveMap(studio: Studio, pane: number): void {
  const [text, ending] = studio.posthocMap(pane);
  // As plain text, some browsers would add `.txt` to the name.
  download(posthocName(studio, pane, ending), text, "application/octet-stream");
}
