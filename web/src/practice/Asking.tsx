// The open question, and the ways to answer it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AttemptView, PaneView, Question } from "../../pkg/stepstar.js";
import type { Tool } from "../board/tool";
import { columnName } from "../search/scores";
import { useSession } from "../state/session";
import { rich, score, t } from "../wording";
import { marked, reply } from "./drill";
import {
  answerText,
  feedbackSentence,
  fieldOf,
  questionSentence,
  Said,
  sites,
  toneOf,
} from "./sentences";

/** What choosing a node on the board or in a list does. */
export function choose(question: Question, site: number): void {
  if (question.code === "pick") reply({ pick: site });
  if (question.code !== "neighbours") return;
  const others = marked.value.filter((other) => other !== site);
  marked.value = others.length < marked.value.length ? others : [...others, site];
}

let pressed: number | undefined;

/** Acts on release, so that a pinch or a slip of the finger is no answer. */
export function chooser(question: Question): Tool {
  return {
    tapsOnly: true,
    press(studio, at) {
      pressed = studio.siteAt(at);
    },
    drag(studio, at) {
      if (studio.siteAt(at) !== pressed) pressed = undefined;
    },
    release() {
      if (pressed !== undefined) choose(question, pressed);
    },
    cancel() {},
  };
}

function Buttons({ children }: { children?: ComponentChildren }) {
  return (
    <div class="row">
      {children}
      <button type="button" onClick={() => reply("hint")}>
        {t("practice-hint")}
      </button>
      <button type="button" onClick={() => reply("reveal")}>
        {t("practice-reveal")}
      </button>
    </div>
  );
}

function ScoreForm({ view, asked }: { view: PaneView; asked: number }) {
  const form = useRef<HTMLFormElement>(null);
  const [unreadable, setUnreadable] = useState(false);
  useLayoutEffect(() => {
    form.current?.reset();
    setUnreadable(false);
    if (asked > 0) form.current?.querySelector("input")?.focus({ preventScroll: true });
  }, [asked]);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const typed = new FormData(form.current ?? undefined);
    const text = (name: string) => String(typed.get(name) ?? "");
    setUnreadable(!reply({ scores: { s: text("s"), h: text("h"), c: text("c") } }));
  };
  return (
    <form ref={form} onSubmit={submit}>
      <div class="score-fields">
        {view.columns.map((column) => (
          <label key={column}>
            {score(column, columnName(column))}
            <input name={fieldOf(column)} inputMode="decimal" autoComplete="off" maxLength={20} />
          </label>
        ))}
      </div>
      {unreadable && (
        <p class="error" role="alert">
          {t("practice-not-numbers")}
        </p>
      )}
      <Buttons>
        <button type="submit" class="primary">
          {t("practice-submit")}
        </button>
      </Buttons>
    </form>
  );
}

interface Props {
  attempt: AttemptView;
  question: Question;
  view: PaneView;
}

export function Asking({ attempt: { step, turns, tally }, question, view }: Props) {
  const session = useSession();
  const last = turns.at(-1);
  const lit = question.code === "scores" ? [question.node] : marked.value;
  useLayoutEffect(() => {
    session.look((studio) => studio.spotlight(Uint32Array.from(lit)));
    return () => session.look((studio) => studio.spotlight(new Uint32Array()));
  }, [lit.join(), turns]);
  return (
    <>
      <p class="question" aria-live="polite" aria-atomic="true">
        <b>{t("practice-step", { step })}</b> {questionSentence(question, view)}
      </p>
      {question.code === "pick" && <Buttons />}
      {question.code === "neighbours" && (
        <>
          <p aria-live="polite">
            {t("practice-marked")} {lit.length > 0 ? sites(lit) : t("practice-none")}
          </p>
          <Buttons>
            <button type="button" class="primary" onClick={() => reply({ neighbours: lit })}>
              {t("practice-submit")}
            </button>
          </Buttons>
        </>
      )}
      {question.code === "scores" && <ScoreForm view={view} asked={tally.asked} />}
      <div class="feedback" role="status">
        {last && (
          <Said key={turns.length} tone={toneOf(last)}>
            {last.feedback.code === "revealed"
              ? rich("feedback-revealed-last", { answer: answerText(last.feedback.answer, view) })
              : feedbackSentence(last, view)}
          </Said>
        )}
      </div>
    </>
  );
}
