// The run as pages to print, one step each.

import type { VNode } from "preact";
import type { List, PaneView, Studio } from "../../pkg/stepstar.js";
import type { Job } from "../parts/job";
import { Drawing, print } from "../parts/print";
import { Explanation } from "../search/Explanation";
import { columnName } from "../search/scores";
import type { Session } from "../state/session";
import { count, t } from "../wording";
import { Frozen, keyOf } from "./captions";
import { viewportOf } from "./figure";
import { paneNames } from "./names";

export const MOST_PRINTED_STEPS = 200;
/** Of drawing. A print preview stalls on more. */
const MOST_MEGABYTES = 40;
/** What fits on a page beside one board, and under several. */
const [MOST_ROWS, MOST_CHIPS] = [16, 15];

function listOf(studio: Studio, pane: number, view: PaneView, list: List, strip: boolean): VNode {
  const { rows } = studio.rows(pane, list, 0, strip ? MOST_CHIPS : MOST_ROWS);
  const hidden = view[list] - rows.length;
  const more = hidden > 0 && <span class="muted">{t("and-more", { count: hidden })}</span>;
  return (
    <div class={`slide-list ${list}`}>
      <p>
        <i class={`swatch ${list}`} /> <b>{list.toUpperCase()}</b>{" "}
        <span class="muted">{count(view[list])}</span>
      </p>
      {strip ? (
        rows.map((row) => `${row.spot.label} `)
      ) : (
        <table>
          <thead>
            <tr>
              <th>{t("node")}</th>
              {view.columns.map((column) => (
                <th key={column} class={`score ${column}`}>
                  {columnName(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.spot.label} class={row.fresh ? "fresh" : ""}>
                <td>{row.spot.label}</td>
                {view.columns.map((column) => (
                  <td key={column}>{row.scores[column]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {more}
    </div>
  );
}

export function* printSlides(session: Session): Job {
  const { studio } = session;
  const last = studio.stepsRecorded;
  if (last > MOST_PRINTED_STEPS) throw { code: "too-many-pages", limit: MOST_PRINTED_STEPS };
  const viewport = viewportOf(studio, studio.view());
  const sheets: VNode[] = [];
  let bytes = 0;
  for (let step = 0; step <= last; step++) {
    studio.seek(step);
    const view = studio.view();
    const names = paneNames(view);
    const drawings = view.panes.map((_, pane) => studio.svg(pane, viewport, "light"));
    const size = drawings.reduce((sum, svg) => sum + svg.length, 0);
    bytes += size;
    // No later page is much simpler than this one.
    if (bytes + size * (last - step) > MOST_MEGABYTES * 1e6) throw { code: "too-much-to-print" };
    sheets.push(
      <section
        key={step}
        class={`sheet slide ${view.compare ? "several" : "alone"}`}
        style={{ "--panes": view.panes.length }}
      >
        <header class="muted">
          <span>{view.title}</span>
          <span>{t("position", { step, last })}</span>
        </header>
        {view.panes.map((pane, at) => (
          <article key={at}>
            <h2>{names[at]}</h2>
            <figure>
              <Drawing svg={drawings[at] ?? ""} />
              <figcaption class="muted">{keyOf(session, view, pane)}</figcaption>
            </figure>
            {step > 0 || pane.refusal || view.games.vehicle ? (
              <Frozen session={session} view={view}>
                <Explanation view={pane} />
              </Frozen>
            ) : (
              <div class="explanation">
                <h2>{t("before-title")}</h2>
              </div>
            )}
            <div class="slide-lists">
              {listOf(studio, at, pane, "open", view.compare)}
              {listOf(studio, at, pane, "closed", view.compare)}
            </div>
          </article>
        ))}
      </section>,
    );
    yield (step + 1) / (last + 1);
  }
  // The print dialog blocks, so the clock is given back first.
  setTimeout(() => print(sheets, "A4 landscape"));
}
