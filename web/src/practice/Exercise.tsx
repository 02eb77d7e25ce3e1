import { useLayoutEffect, useMemo } from "preact/hooks";
import { Attempt, type Recipe } from "../../pkg/stepstar.js";
import { algorithmName } from "../search/MethodMenu";
import { Workspace } from "../search/Workspace";
import { useSession } from "../state/session";
import { t } from "../wording";
import { Asking, choose, chooser } from "./Asking";
import { begin, beginAgain, type Drill, drill, justBegun, resume } from "./drill";
import { Replies, Summary } from "./Review";
import { Terms } from "./Terms";

export function recipeName({ level, ground, seed }: Recipe): string {
  return t("practice-recipe", {
    level: t(`practice-level-${level}`),
    ground,
    seed: String(seed),
  });
}

function Onwards({ current }: { current: Drill }) {
  const { recipe, task, fixedTies } = current.view;
  if (current.handedIn) {
    const own = () => Attempt.fromCode(current.exercise);
    return (
      <button type="button" onClick={() => begin(own)}>
        {t("practice-do-it")}
      </button>
    );
  }
  const next = (from: Recipe) =>
    begin(() => Attempt.fromRecipe({ ...from, seed: (from.seed + 1) >>> 0 }, task, fixedTies));
  return (
    <div class="row">
      <button type="button" onClick={() => beginAgain(current)}>
        {t("practice-again")}
      </button>
      {recipe && (
        <button type="button" onClick={() => next(recipe)}>
          {t("practice-next")}
        </button>
      )}
    </div>
  );
}

export function Exercise() {
  const session = useSession();
  useLayoutEffect(resume, []);
  const current = drill.value;
  const scene = session.view.value;
  const open = current?.view.question;
  const asksAbout = open?.code === "scores" ? open.node : undefined;
  const givens = useMemo(
    () => session.studio.givens(asksAbout),
    [current, scene.panes[0]?.start.label],
  );
  // Where the page scrolls, the board comes into sight when the student needs it.
  useLayoutEffect(() => {
    if (!justBegun.value && open?.code !== "neighbours") return;
    justBegun.value = false;
    document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  }, [justBegun.value, open?.code]);
  const [view] = scene.panes;
  if (!current || !view) return null;

  const { task, recipe, fixedTies, turns, tally, student, stepLimit } = current.view;
  const question = current.handedIn ? undefined : current.view.question;
  const asked = scene.atEnd ? question : undefined;
  const picks = asked?.code === "scores" ? undefined : asked;
  const guide = (
    <div class="card exercise" data-asking={Boolean(asked)}>
      <p class="exercise-head muted">
        <span>
          <b>{algorithmName(view)}</b> ·{" "}
          {scene.title || (recipe ? recipeName(recipe) : t("practice-own"))}
        </span>
        {question && tally.asked > 0 && <span>{t("practice-so-far", { ...tally })}</span>}
      </p>
      <h2>
        {current.handedIn
          ? t("practice-work-of", { student: student || "?", named: String(Boolean(student)) })
          : t(`practice-task-${task}`)}
      </h2>
      {asked && <Asking attempt={current.view} question={asked} view={view} />}
      {question && !asked && (
        <button type="button" onClick={() => session.move((studio) => studio.finish())}>
          {t("practice-return")}
        </button>
      )}
      {!question && <Summary drill={current} view={view} />}
      {!question && <Onwards current={current} />}
    </div>
  );
  const terms = (
    <>
      <h2>{t("practice-terms")}</h2>
      {scene.notes && <p class="notes">{scene.notes}</p>}
      <Terms scene={scene} givens={givens} fixedTies={fixedTies} />
      {stepLimit && <p>{t("practice-limit", { step: stepLimit })}</p>}
    </>
  );
  const isLookingBack = !asked && !scene.atEnd && scene.moment.step > 0;
  return (
    <Workspace
      guide={guide}
      explanation={
        isLookingBack ? <Replies turns={turns} view={view} /> : (question || !view.verdict) && terms
      }
      tool={picks && chooser(picks)}
      open={{
        unsorted: Boolean(current.view.question),
        onPick: picks && ((row) => choose(picks, row.spot.site)),
      }}
      fixed
    />
  );
}
