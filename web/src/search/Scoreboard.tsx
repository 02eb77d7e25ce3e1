import type { ComponentChildren } from "preact";
import { LabReportButton } from "../report/LabReport";
import { embedded, route } from "../state/route";
import { useSession } from "../state/session";
import { count, t } from "../wording";
import { algorithmName, methodSummary } from "./MethodMenu";

const HEADINGS = ["algorithm", "expanded", "generated", "peak-open", "path-steps", "path-cost"];

/** The panes' work so far, and their paths once found. */
export function Scoreboard({ captions }: { captions?: ComponentChildren[] }) {
  const view = useSession().view.value;
  const isRepeated = (name: string) =>
    view.panes.filter((pane) => algorithmName(pane) === name).length > 1;
  return (
    <div class="scoreboard card">
      <table aria-label={t("scoreboard")}>
        <thead>
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading} scope="col">
                {t(heading)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.panes.map((pane, index) => {
            const { effort, verdict } = pane;
            const pending = verdict || pane.refusal ? "–" : "…";
            return (
              <tr key={index}>
                <th scope="row">
                  {algorithmName(pane)}{" "}
                  {isRepeated(algorithmName(pane)) && (
                    <span class="muted">
                      {captions?.[index] ?? methodSummary(pane, view).join(" · ")}
                    </span>
                  )}
                </th>
                <td class="bar">
                  <i style={{ width: `${(80 * effort.expanded) / Math.max(1, view.lastStep)}%` }} />
                  {count(effort.expanded)}
                </td>
                <td>{count(effort.generated)}</td>
                <td>{count(effort.peakOpen)}</td>
                <td>{verdict?.moves === undefined ? pending : count(verdict.moves)}</td>
                <td class={`verdict ${verdict?.quality ?? ""}`}>
                  <b>{verdict?.cost ?? pending}</b>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {route.value.place === "compare" && !embedded && <LabReportButton />}
    </div>
  );
}
