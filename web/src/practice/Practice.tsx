import "../styles/practice.css";
import { RulesMenu } from "../edit/RulesMenu";
import { embedded, href, route } from "../state/route";
import type { Session } from "../state/session";
import { ownSession } from "../state/sessions";
import { t } from "../wording";
import { CheckProgram } from "./CheckProgram";
import { CopyLink } from "./CopyLink";
import { drill, practiceSession } from "./drill";
import { Exercise } from "./Exercise";
import { beginChosen, NewExercise, source } from "./Setup";
import { Worksheets } from "./Worksheets";

function isChecking(): boolean {
  return route.value.path[0] === "check";
}

/** A program is checked on the user's own scene; an exercise has a scene of its own. */
export function sessionInPractice(): Session {
  return isChecking() ? ownSession() : practiceSession();
}

/** What is imported here becomes the exercise, or the task that a program is checked on. */
export function practiseOwnScene(): void {
  if (isChecking()) return;
  source.value = "own";
  beginChosen();
}

export function Practice() {
  const checking = isChecking();
  const shared = checking ? undefined : drill.value?.exercise;
  return (
    <>
      {!embedded && (
        <div class="toolbar practice-bar">
          <a href={href("practice")} aria-current={checking ? undefined : "page"}>
            {t("practice-exercise")}
          </a>
          <a href={href("practice", "check")} aria-current={checking ? "page" : undefined}>
            {t("check-title")}
          </a>
          <span class="spacer" />
          {checking ? ownSession().view.value.world === "grid" && <RulesMenu /> : <NewExercise />}
          {shared && <CopyLink name="practice-share" code={() => shared} />}
          <Worksheets />
        </div>
      )}
      {checking ? <CheckProgram /> : <Exercise />}
    </>
  );
}
