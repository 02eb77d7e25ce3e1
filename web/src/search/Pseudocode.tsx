import { useLayoutEffect, useRef } from "preact/hooks";
import type { PaneView } from "../../pkg/stepstar.js";
import { own } from "../lab/beyond";
import { t } from "../wording";

export function Pseudocode({ view }: { view: PaneView }) {
  const list = useRef<HTMLOListElement>(null);
  // Only the card scrolls: `scrollIntoView` would also take a phone's page away from the board.
  useLayoutEffect(() => {
    const card = list.current?.closest(".code");
    const line = list.current?.querySelector("[aria-current]")?.getBoundingClientRect();
    if (!card || !line) return;
    const { top, bottom } = card.getBoundingClientRect();
    card.scrollTop += Math.max(0, line.bottom - bottom + 4) + Math.min(0, line.top - top - 4);
  }, [view.code.findIndex(({ live }) => live)]);
  return (
    <ol ref={list} class="pseudocode" aria-label={t("pseudocode")}>
      {view.code.map(({ statement, indent, live }) => (
        <li key={statement} style={{ "--indent": indent }} aria-current={live ? "step" : undefined}>
          {t(own(`code-${statement}`, view), { algorithm: view.method.algorithm })}
        </li>
      ))}
    </ol>
  );
}
