import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { copy } from "../parts/copy";
import { notify } from "../state/notices";
import { useSession } from "../state/session";
import { t } from "../wording";
import "./graphs.css";

/** Longer lists are cut short on screen, and copied whole. */
const MOST_SHOWN = 8;
const ALL = 2 ** 32 - 1;

const isOpen = signal(true);

/** A graph's OPEN and CLOSED as articles write them. */
export function Notation({ pane }: { pane: number }) {
  const { view, studio } = useSession();
  const shown = useRef<HTMLElement>(null);
  if (view.value.world !== "graph") return null;
  const copyLists = () => {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    const copied = copy(studio.notation(pane, ALL));
    const text = () => t(copied ? "notation-copied" : "notation-not-copied");
    notify({ text, topic: "copy", kind: copied ? undefined : "error" });
  };
  const entries = studio.notation(pane, MOST_SHOWN).split(",");
  return (
    <details
      class="notation card"
      open={isOpen.value}
      onToggle={(event) => {
        isOpen.value = event.currentTarget.open;
      }}
    >
      <summary>{t("notation")}</summary>
      <button type="button" class="link" aria-label={t("copy-notation.label")} onClick={copyLists}>
        {t("copy-notation")}
      </button>
      <code ref={shown}>
        {entries.map((entry, index) => (index > 0 ? [",", <wbr key={index} />, entry] : entry))}
      </code>
    </details>
  );
}
