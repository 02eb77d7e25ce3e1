import { useMemo } from "preact/hooks";
import { IconButton } from "../parts/Icon";
import { useSession } from "../state/session";
import { t } from "../wording";
import { pose, problems } from "./scenarios";

/** Goes through the problems of a `.scen` file. */
export function ProblemPicker() {
  const { studio, view } = useSession();
  const { revision, title } = view.value;
  const { list = [], index = 0 } = problems.value ?? {};
  const problem = list[index];
  const isPosed = useMemo(() => problem && studio.isPosed(problem), [problem, revision]);
  if (!problem) return null;
  const { start, goal, length } = problem;
  const hasPath = length > 0 || (start.row === goal.row && start.col === goal.col);
  const published = hasPath
    ? t("published-length", { length: String(length) })
    : t("published-no-path");
  return (
    <div class="card problems">
      <h2>{title}</h2>
      <label>
        {t("problem-number")}
        <input
          type="number"
          min={1}
          max={list.length}
          value={index + 1}
          onChange={(event) => pose(list, event.currentTarget.valueAsNumber - 1)}
        />
      </label>
      <span>/ {list.length}</span>
      <IconButton
        icon="minus"
        label={t("previous-problem")}
        disabled={index === 0}
        onClick={() => pose(list, index - 1)}
      />
      <IconButton
        icon="plus"
        label={t("next-problem")}
        disabled={index === list.length - 1}
        onClick={() => pose(list, index + 1)}
      />
      <p class="muted">{isPosed ? published : t("published-changed")}</p>
    </div>
  );
}
