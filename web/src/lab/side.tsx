// The card beside the board shows the pseudocode, or in its place the search tree or the lab.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PaneView } from "../../pkg/stepstar.js";
import { Toggle } from "../parts/Field";
import { IconButton } from "../parts/Icon";
import { Pseudocode } from "../search/Pseudocode";
import { useSession } from "../state/session";
import { t } from "../wording";
import { Lab } from "./Lab";
import { SearchTree } from "./SearchTree";
import "./lab.css";

type Side = "code" | "tree" | "lab";

const chosen = signal<Side>("code");

/** The lab changes the scene, so a `fixed` one has none; nor has a link board, whose h is its own. */
function useSide(fixed?: boolean): Side {
  const { world, compare } = useSession().view.value;
  const unavailable = compare || (chosen.value === "lab" && (fixed || world === "board"));
  return unavailable ? "code" : chosen.value;
}

export function TreeToggle() {
  const show = (shown: boolean) => {
    chosen.value = shown ? "tree" : "code";
  };
  return <Toggle label={t("side-tree")} checked={chosen.value === "tree"} onChange={show} />;
}

export function SideButtons({ onChosen }: { onChosen: () => void }) {
  const { world, compare } = useSession().view.value;
  const sides: Side[] = world === "board" ? ["tree"] : ["lab", "tree"];
  const choose = (side: Side) => {
    chosen.value = chosen.value === side ? "code" : side;
    onChosen();
  };
  if (compare) return null;
  return (
    <div class="row">
      {sides.map((side) => (
        <button
          key={side}
          type="button"
          aria-pressed={chosen.value === side}
          onClick={() => choose(side)}
        >
          {t(`side-${side}`)}
        </button>
      ))}
    </div>
  );
}

export function SideCard({ view, fixed }: { view: PaneView; fixed?: boolean }) {
  const side = useSide(fixed);
  const close = () => {
    document.querySelector<HTMLElement>(".code .menu-button")?.focus();
    chosen.value = "code";
  };
  const card = useRef<HTMLElement>(null);
  // On a phone the card moves up to the board, away from the menu that opened it.
  useLayoutEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
  }, [side]);
  if (side === "code") return <Pseudocode view={view} />;
  return (
    <section ref={card} class="side" aria-label={t(`side-${side}`)}>
      <div class="side-head">
        <h2>{t(`side-${side}`)}</h2>
        <IconButton icon="close" label={t("side-code")} onClick={close} />
      </div>
      {side === "tree" ? <SearchTree view={view} /> : <Lab view={view} />}
    </section>
  );
}
