import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { List, PaneView, Row } from "../../pkg/stepstar.js";
import { useBox } from "../parts/size";
import { useSession } from "../state/session";
import { count, t } from "../wording";
import { pointing } from "./Mention";
import { columnName } from "./scores";

interface Props {
  pane: number;
  view: PaneView;
  list: List;
  /** One line of chips, as Compare has room for. */
  strip?: boolean;
  /** Whether the first row is no likelier than another to be next. */
  unsorted?: boolean;
  /** Makes rows something to pick. */
  onPick?: (row: Row) => void;
}

/** A longer list holds only the rows in view. */
const MOST_ROWS = 60;
/** Browsers cap the size of an element, so beyond this a pixel of scrolling is several rows. */
const LONGEST_SCROLL = 2_000_000;
/** In pixels at the base font size; a row's is fixed in the style sheet. */
const ROW_HEIGHT = 24;
const CHIP_WIDTH = 46;
const CHARACTER_WIDTH = 7;
/** Rows with more digits than this are set in smaller type. */
const ROOMY_DIGITS = 7;

/** Leaves out the chips that surely start past `width`: laying them out would slow every frame. */
function chipsWithin(rows: Row[], width: number): Row[] {
  let left = width + CHIP_WIDTH;
  return rows.filter(({ spot }) => {
    const starts = left > 0;
    left -= Math.max(CHIP_WIDTH, CHARACTER_WIDTH * spot.label.length);
    return starts;
  });
}

/** OPEN or CLOSED, as a table. */
export function NodeList({ pane, view, list, strip = false, unsorted, onPick }: Props) {
  const session = useSession();
  const scroller = useRef<HTMLDivElement>(null);
  const box = useBox(scroller);
  const [scrolled, setScrolled] = useState(0);
  const [total, name] = [view[list], list.toUpperCase()];
  const windowed = total > MOST_ROWS;
  const [room, pitch] = strip
    ? [box.width, CHIP_WIDTH * box.unit]
    : [box.height, ROW_HEIGHT * box.unit];
  const shown = windowed ? Math.max(1, Math.floor(room / pitch) - (strip ? 0 : 1)) : total;
  // Chips vary in width, so a strip scrolls until its last chip stands first.
  const lastFirst = Math.max(1, total - (strip ? 1 : shown));
  const travel = Math.min(lastFirst * pitch, LONGEST_SCROLL);
  const first = windowed ? Math.round(Math.min(1, scrolled / travel) * lastFirst) : 0;
  const sliding = strip && windowed;
  const rows = useMemo(() => {
    const { rows } = session.studio.rows(pane, list, first, shown + 1);
    return sliding ? chipsWithin(rows, shown * CHIP_WIDTH) : rows;
  }, [session, view, pane, list, first, shown, sliding]);

  const pointed = session.pointed.value;
  /** Where the user had left the list, while it is scrolled to a row that was pointed at. */
  const home = useRef<ScrollToOptions>(undefined);
  useLayoutEffect(() => {
    if (!home.current || pointed !== undefined) return;
    scroller.current?.scrollTo(home.current);
    home.current = undefined;
  }, [view]);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || pointed === undefined || element.matches(":hover")) return;
    const row = session.studio.pointedRow(pane, list);
    if (row === undefined) return;
    const lit = element.querySelector<HTMLElement>(".lit");
    const [side, at] = strip
      ? (["left", lit?.offsetLeft] as const)
      : (["top", lit?.offsetTop] as const);
    const from = windowed ? 0 : scrolled;
    if (at !== undefined && at >= from + (strip ? 0 : pitch) && at + pitch <= from + room) return;
    const target = windowed ? (Math.max(0, row - 1) / lastFirst) * travel : (at ?? 0) - room / 2;
    home.current ??= { left: element.scrollLeft, top: element.scrollTop };
    element.scrollTo({ [side]: target });
  }, [pointed]);

  const length = windowed ? { [strip ? "width" : "height"]: `${room + travel}px` } : undefined;
  const columns = strip ? [] : view.columns;
  const digits = ({ scores }: Row) => columns.map((column) => scores[column]).join("").length;
  const dense = rows.some((row) => digits(row) > ROOMY_DIGITS);
  return (
    <div
      class={`node-list ${list} ${strip ? "strip" : "card"} ${windowed ? "windowed" : ""} ${dense ? "dense" : ""}`}
    >
      <p class="list-title">
        <i class={`swatch ${list}`} /> <b>{name}</b> <span class="muted">{count(total)}</span>
      </p>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot scroll a sticky table */}
      <div
        ref={scroller}
        class="scroller"
        role="group"
        aria-label={t("scroll-list", { list: name })}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
        tabIndex={0}
        onPointerEnter={() => {
          home.current = undefined;
        }}
        onScroll={({ currentTarget }) =>
          setScrolled(strip ? currentTarget.scrollLeft : currentTarget.scrollTop)
        }
      >
        <div style={length}>
          <table aria-label={name} aria-rowcount={total + 1}>
            <thead>
              <tr aria-rowindex={1}>
                <th scope="col">{t("node")}</th>
                {columns.map((column) => (
                  <th key={column} scope="col" class={`score ${column}`}>
                    {columnName(column)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row, index) => (
                <tr
                  key={sliding ? index : row.spot.label}
                  aria-rowindex={first + index + 2}
                  class={`${row.fresh ? "fresh" : ""} ${row.spot.site === pointed ? "lit" : ""}`}
                  {...pointing(session, row.spot.site)}
                >
                  <td
                    data-next={
                      list === "open" && first + index === 0 && !view.verdict && !unsorted
                        ? t("next")
                        : undefined
                    }
                  >
                    {onPick ? (
                      <button type="button" onClick={() => onPick(row)}>
                        {row.spot.label}
                      </button>
                    ) : (
                      row.spot.label
                    )}
                  </td>
                  {columns.map((column) => (
                    <td key={column} class={`score ${column}`}>
                      {row.scores[column]}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
    </div>
  );
}
