// Looking back: the replies of one step, and the summary of a whole attempt.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Exchange, PaneView } from "../../pkg/stepstar.js";
import { Field } from "../parts/Field";
import { useSession } from "../state/session";
import { t } from "../wording";
import { CopyLink } from "./CopyLink";
import { type Drill, sign } from "./drill";
import { answerText, feedbackSentence, Said, Site, toneOf } from "./sentences";

/** What was answered at the step on show, which the transport moves through. */
export function Replies({ turns, view }: { turns: Exchange[]; view: PaneView }) {
  const { step } = useSession().view.value.moment;
  const here = turns.filter((turn) => turn.step === step);
  return (
    <div class="replies">
      <h2>{t(here.length > 0 ? "practice-replies" : "practice-no-replies", { step })}</h2>
      {here.map((turn, index) => (
        <Said key={index} tone={toneOf(turn)}>
          {turn.question.code === "scores" && (
            <>
              <Site site={turn.question.node} />{" "}
            </>
          )}
          {toneOf(turn) === "right" && answerText(turn.reply, view)}
          {toneOf(turn) === "wrong" && turn.question.code !== "pick" && (
            <>{answerText(turn.reply, view)} — </>
          )}
          {toneOf(turn) !== "right" && feedbackSentence(turn, view)}
        </Said>
      ))}
    </div>
  );
}

export function Summary({ drill, view }: { drill: Drill; view: PaneView }) {
  const session = useSession();
  const { tally, turns, question, cutShort, student, step } = drill.view;
  const result = useRef<HTMLDivElement>(null);
  // The control that gave the last answer is gone, so the focus comes here.
  useLayoutEffect(() => result.current?.focus(), []);
  const mistakes = turns.filter((turn) => toneOf(turn) === "wrong");
  return (
    <>
      <div ref={result} class="outcome" tabIndex={-1}>
        <p class="result">{t("practice-score", { ...tally })}</p>
        <p class="muted">{t("practice-tally", { ...tally })}</p>
        {question && <p class="error">{t("practice-unfinished", { step })}</p>}
        {cutShort && <p>{t("practice-cut-short", { step })}</p>}
      </div>
      {drill.handedIn ? (
        <p class="hint">{t("practice-replay")}</p>
      ) : (
        <div class="row">
          <Field label={t("practice-student")}>
            {(ids) => (
              <input
                {...ids}
                value={student}
                maxLength={40}
                onInput={(event) => sign(drill, event.currentTarget.value)}
              />
            )}
          </Field>
          <CopyLink class="primary" name="practice-hand-in" code={() => drill.attempt.code()} />
        </div>
      )}
      {mistakes.length > 0 && (
        <ol class="mistakes" aria-label={t("practice-mistakes")}>
          {mistakes.map((turn, index) => (
            <li key={index}>
              <button
                type="button"
                class="link"
                onClick={() => session.move((studio) => studio.seek(turn.step))}
              >
                {t("practice-step", { step: turn.step })}
              </button>
              {feedbackSentence(turn, view)}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
