// One printed page: an exercise with a blank table, or its key.

import type { Column, SheetRow, SheetView } from "../../pkg/stepstar.js";
import { Drawing } from "../parts/print";
import { algorithmName } from "../search/MethodMenu";
import { columnName } from "../search/scores";
import { settings } from "../state/preferences";
import { rich, t } from "../wording";
import { recipeName } from "./Exercise";
import { Terms } from "./Terms";

interface Props {
  sheet: SheetView;
  number: number;
  isKey: boolean;
}

interface LineProps {
  step: number;
  row?: SheetRow;
  columns: Column[];
  hasClosed: boolean;
}

function Line({ step, row, columns, hasClosed }: LineProps) {
  return (
    <tr>
      <th scope="row">{step}</th>
      <td>{row?.node}</td>
      {columns.map((column) => (
        <td key={column}>{row?.scores[column]}</td>
      ))}
      <td class="nodes">
        {row?.open.map(([node, score]) => (
          <span key={node}>
            {node}
            <sub>{score}</sub>{" "}
          </span>
        ))}
      </td>
      {hasClosed && <td class="nodes">{row?.closed.join(" ")}</td>}
    </tr>
  );
}

export function Sheet({ sheet, number, isKey }: Props) {
  const [view] = sheet.view.panes;
  if (!view) return null;
  const { world, title, notes } = sheet.view;
  const rows = isKey ? sheet.rows : Array.from({ length: sheet.blankRows }, () => undefined);
  const main = view.method.algorithm === "dfs" ? undefined : view.columns.at(-1);
  // A grid's OPEN needs the whole width, and its CLOSED can be read off the second column.
  const hasClosed = world === "graph";
  const blank = <span class="blank" />;
  const outcome = view.verdict?.outcome;
  return (
    <section class={`sheet worksheet ${isKey ? "key" : ""}`} data-world={world}>
      <header>
        <h2>
          {t(isKey ? "sheet-key-title" : "sheet-title", { number, algorithm: algorithmName(view) })}
        </h2>
        <span>{sheet.recipe ? recipeName(sheet.recipe) : title}</span>
      </header>
      {!isKey && (
        <p class="blanks">
          {t("sheet-name")} {blank} {t("sheet-class")} {blank} {t("sheet-date")} {blank}
        </p>
      )}
      <div class="task">
        <Drawing svg={isKey ? sheet.solvedSvg : sheet.blankSvg} />
        <div>
          <p>
            {rich("sheet-task", {
              algorithm: algorithmName(view),
              start: <b>{view.start.label}</b>,
              goal: <b>{sheet.givens.goal.label}</b>,
            })}
          </p>
          {notes && <p class="notes">{notes}</p>}
          {world === "grid" && (
            <p>{t("sheet-coords", { coords: t(`coords-${settings.value.coords}`) })}</p>
          )}
          <Terms scene={sheet.view} givens={sheet.givens} fixedTies />
          <p>
            {rich(main ? "sheet-lists" : "sheet-lists-plain", {
              world,
              letter: main && columnName(main),
            })}
          </p>
        </div>
      </div>
      <table style={{ "--rows": rows.length }}>
        <thead>
          <tr>
            <th scope="col" class="number">
              {t("sheet-step")}
            </th>
            <th scope="col" class="taken">
              {t("sheet-taken")}
            </th>
            {view.columns.map((column) => (
              <th key={column} scope="col" class="number">
                {columnName(column)}
              </th>
            ))}
            <th scope="col">{t("sheet-after", { list: "OPEN" })}</th>
            {hasClosed && (
              <th scope="col" class="closed">
                {t("sheet-after", { list: "CLOSED" })}
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <Line
              key={index}
              step={index + 1}
              row={row}
              columns={view.columns}
              hasClosed={hasClosed}
            />
          ))}
        </tbody>
      </table>
      <p class="blanks ending">
        {t("sheet-path")}
        <span class="blank long">
          {isKey && (outcome === "found" ? sheet.path.join(" → ") : t(`short-${outcome}`))}
        </span>
        {t("sheet-cost")}
        <span class="blank">{isKey && view.verdict?.cost}</span>
      </p>
    </section>
  );
}
