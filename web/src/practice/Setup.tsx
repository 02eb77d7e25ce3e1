// Choosing an exercise, for the screen or for paper.

import { signal } from "@preact/signals";
import {
  type Algorithm,
  Attempt,
  type Ground,
  type Level,
  type Recipe,
  type Task,
} from "../../pkg/stepstar.js";
import { Choice, Toggle, WholeNumber } from "../parts/Field";
import { Popover } from "../parts/Popover";
import { ownSession } from "../state/sessions";
import { t } from "../wording";
import { begin } from "./drill";

const ALGORITHMS: Algorithm[] = ["astar", "dijkstra", "greedy", "bfs", "dfs", "local-best"];

export const source = signal<Ground | "own">("grid");
const level = signal<Level>("easy");
const algorithm = signal<Algorithm>("astar");
const seed = signal(1);
const task = signal<Task>("next");
const fixedTies = signal(false);

/** What the form asks for, unless that is the user's own scene. */
export function chosenRecipe(): Recipe | undefined {
  const ground = source.value;
  if (ground === "own") return undefined;
  return { ground, level: level.value, algorithm: algorithm.value, seed: seed.value };
}

export function beginChosen(): boolean {
  const recipe = chosenRecipe();
  return begin(() =>
    recipe
      ? Attempt.fromRecipe(recipe, task.value, fixedTies.value)
      : Attempt.fromStudio(ownSession().studio, task.value, fixedTies.value),
  );
}

function bound<Value>(to: { value: Value }) {
  const onChange = (value: Value) => {
    to.value = value;
  };
  return { value: to.value, onChange };
}

export function RecipeFields() {
  return (
    <>
      <Choice name="practice-source" values={["grid", "graph", "own"]} {...bound(source)} />
      {source.value !== "own" && (
        <>
          <div class="row">
            <Choice name="algorithm" values={ALGORITHMS} hint="" {...bound(algorithm)} />
            <WholeNumber name="seed" value={seed} />
          </div>
          <Choice name="practice-level" values={["easy", "medium", "hard"]} {...bound(level)} />
        </>
      )}
    </>
  );
}

export function NewExercise() {
  return (
    <Popover label={t("practice-new")}>
      {(close) => (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (beginChosen()) close();
          }}
        >
          <Choice name="practice-task" values={["next", "scores", "whole"]} {...bound(task)} />
          <RecipeFields />
          {task.value !== "scores" && (
            <Toggle
              label={t("practice-fixed-ties")}
              checked={fixedTies.value}
              onChange={bound(fixedTies).onChange}
            />
          )}
          <button type="submit" class="primary">
            {t("practice-begin")}
          </button>
        </form>
      )}
    </Popover>
  );
}
