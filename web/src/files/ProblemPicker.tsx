import { IconButton } from "../parts/Icon";
import { t } from "../wording";
import { pose, problems } from "./scenarios";

/** Goes through the problems of a `.scen` file. */
export function ProblemPicker() {
  if (!problems.value) return null;
  const { list, index } = problems.value;
  const problem = list[index];
  if (!problem) return null;
  const { start, goal, length } = problem;
  const hasPath = length > 0 || (start.row === goal.row && start.col === goal.col);
  return (
    <div class="card problems">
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
      <p class="muted">
        {hasPath ? t("published-length", { length: String(length) }) : t("published-no-path")}
      </p>
    </div>
  );
}
