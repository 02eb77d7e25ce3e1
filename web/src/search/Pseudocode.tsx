import type { PaneView } from "../../pkg/stepstar.js";
import { own } from "../lab/beyond";
import { t } from "../wording";

export function Pseudocode({ view }: { view: PaneView }) {
  return (
    <ol class="pseudocode" aria-label={t("pseudocode")}>
      {view.code.map(({ statement, indent, live }) => (
        <li key={statement} style={{ "--indent": indent }} aria-current={live ? "step" : undefined}>
          {t(own(`code-${statement}`, view), { algorithm: view.method.algorithm })}
        </li>
      ))}
    </ol>
  );
}
