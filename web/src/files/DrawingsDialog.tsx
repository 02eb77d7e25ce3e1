import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { IconButton } from "../parts/Icon";
import { language } from "../state/preferences";
import { t } from "../wording";
import { discard, drawings, isOnShow, sceneOf } from "./autosave";
import { openInPlace } from "./importing";
import { Refusal } from "./Refusal";
import type { Entry } from "./shelf";
import { takeOver } from "./takeOver";

const PAGE = 30;

/** Every tile of `rows` that is one of `symbols`. */
function outline(rows: string[], symbols: RegExp): string {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(symbols)].map((run) => `M${run.index} ${y}v1h${run[0].length}v-1z`),
  );
  return runs.join("");
}

/** What stands for a world that has no terrain. */
const GRAPH = ["##...##", "#######", ".#...#.", "..#.#..", "..###..", "..###.."];
const BOARD = ["3.#.3", ".....", "#.3.#"];

function Thumbnail({ entry: { thumbnail, size } }: { entry: Entry }) {
  const rows = thumbnail.length ? thumbnail : size ? BOARD : GRAPH;
  const [width, height] = [rows[0]?.length, rows.length];
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect width={width} height={height} />
      <path d={outline(rows, /#+/g)} />
      <path class="terrain" d={outline(rows, /\d+/g)} />
    </svg>
  );
}

function caption({ size, sites, savedAt }: Entry): string {
  const time = new Date(savedAt).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  if (!size) return t("drawing-graph", { nodes: sites, time });
  return t("drawing-grid", { rows: String(size.height), columns: String(size.width), time });
}

/** The way back to whatever the user has drawn or imported in this browser. */
export function DrawingsDialog({ onClose }: { onClose: () => void }) {
  const entries = useSignal<Entry[] | undefined>(undefined);
  const shown = useSignal(PAGE);
  const doomed = useSignal<Entry | undefined>(undefined);
  const error = useSignal<unknown>(undefined);
  const refresh = async () => {
    entries.value = await drawings();
  };
  useEffect(() => void refresh(), []);
  const all = entries.value ?? [];
  // Opening a link twice stores it twice; the newest copy stands for all.
  const newest = new Map(all.toReversed().map((entry) => [entry.digest, entry]));
  const distinct = all.filter((entry) => newest.get(entry.digest) === entry);
  const reopen = async ({ id }: Entry) => {
    try {
      const json = await sceneOf(id);
      if (!json) return await refresh();
      const reader = await takeOver(json);
      if (reader) openInPlace((studio) => studio.openHere(reader));
      onClose();
    } catch (cause) {
      error.value = cause;
    }
  };
  const remove = async ({ digest }: Entry) => {
    await discard(all.filter((entry) => entry.digest === digest).map((entry) => entry.id));
    await refresh();
  };
  return (
    <Dialog title={t("drawings-title")} onClose={onClose}>
      <p class="hint">{t(entries.value?.length === 0 ? "drawings-none" : "drawings-hint")}</p>
      <Refusal error={error.value} />
      <ul class="drawings">
        {distinct.slice(0, shown.value).map((entry) => (
          <li key={entry.id}>
            <button type="button" class="drawing" onClick={() => reopen(entry)}>
              <Thumbnail entry={entry} />
              <span>
                <b>{entry.title || t("drawing-untitled")}</b>
                <span class="muted">{caption(entry)}</span>
              </span>
            </button>
            {isOnShow(entry) ? (
              <span class="muted">{t("drawing-on-show")}</span>
            ) : doomed.value === entry ? (
              <button
                type="button"
                class="error"
                ref={(button) => button?.focus()}
                onClick={() => remove(entry)}
              >
                {t("drawing-delete.confirm")}
              </button>
            ) : (
              <IconButton
                icon="close"
                label={t("drawing-delete")}
                onClick={() => {
                  doomed.value = entry;
                }}
              />
            )}
          </li>
        ))}
      </ul>
      {distinct.length > shown.value && (
        <button
          type="button"
          onClick={() => {
            shown.value += PAGE;
          }}
        >
          {t("drawings-older")}
        </button>
      )}
    </Dialog>
  );
}
