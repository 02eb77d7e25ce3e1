import "./lessons.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { isOwnWork } from "../files/autosave";
import { Mention } from "../search/Mention";
import { Workspace } from "../search/Workspace";
import { notify } from "../state/notices";
import { lessonLabels } from "../state/preferences";
import { embedded, route } from "../state/route";
import { useSession } from "../state/session";
import { openOwn } from "../state/sessions";
import { rich, t } from "../wording";
import { LESSONS } from "./catalogue";
import { LessonMenu } from "./LessonMenu";
import { current, followRoute, recordStop, turn } from "./player";

/** Safari limits how often the address may change, and dragging the timeline passes many stops. */
const SETTLE_MS = 150;

function LessonCard() {
  const session = useSession();
  const here = current.value;
  const lit = here?.exact ? here.stop : undefined;
  useLayoutEffect(() => {
    const sites = (lit?.look ?? []).flatMap((name) => session.studio.named(name)?.site ?? []);
    session.look((studio) => studio.spotlight(Uint32Array.from(sites)));
  }, [lit]);
  if (!here) return null;

  const { lesson, stop, index, stepsAgo } = here;
  const facts = Object.entries(stop.facts ?? {}).map(([name, [, value]]) => [name, String(value)]);
  const mention = (name: string) => {
    const spot = session.studio.named(name);
    if (!spot) console.error(`${lesson.id} ${stop.id}: nothing is at ${name}`);
    return spot ? <Mention spot={spot} /> : <span>{name}</span>;
  };
  const words = (id: string) =>
    rich(id, Object.fromEntries(facts), { bundle: lesson.bundle.value, mention });
  const isLast = index === lesson.stops.length - 1;
  // The text tells of its own step. Past that, its numbers no longer match the board's.
  const ago = stepsAgo > 0 && stop.step !== 0 ? t("steps-ago", { steps: stepsAgo }) : undefined;
  const tryIt = () => {
    const hadWork = isOwnWork();
    if (openOwn((studio) => studio.openFrom(session.studio)) && hadWork) {
      notify({ text: () => t("drawing-kept"), topic: "import" });
    }
  };
  return (
    <div class="lesson card">
      <div class="lesson-head">
        <LessonMenu lesson={lesson} />
        <h2 data-ago={ago}>{words(`${stop.id}.title`)}</h2>
      </div>
      <p class="lesson-text" aria-live="polite" aria-atomic="true">
        {words(stop.id)}
      </p>
      <div class="lesson-buttons">
        <button
          type="button"
          data-spent={lesson === LESSONS[0] && index === 0}
          onClick={() => turn(-1)}
        >
          <span aria-hidden="true">‹ </span>
          {t("previous-stop")}
        </button>
        <button
          type="button"
          data-spent={isLast && lesson === LESSONS.at(-1)}
          onClick={() => turn(1)}
        >
          {t(isLast ? "next-lesson" : "next-stop")}
          <span aria-hidden="true"> ›</span>
        </button>
        <span class="muted">
          {index + 1} / {lesson.stops.length}
        </span>
        {!embedded && (
          <button type="button" class="link" onClick={tryIt}>
            {t("try-it")}
          </button>
        )}
      </div>
    </div>
  );
}

export function Lessons() {
  useLayoutEffect(followRoute, [route.value]);
  const { lesson, stop } = current.value ?? {};
  useLayoutEffect(() => {
    lessonLabels.value = lesson?.labels;
    return () => {
      lessonLabels.value = undefined;
    };
  }, [lesson]);
  useEffect(() => {
    const timer = setTimeout(recordStop, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [stop, route.value]);
  if (!lesson || !stop) return null;

  const captions = stop.captions?.map((id) => (
    <span key={id} data-caption={id}>
      {rich(id, {}, { bundle: lesson.bundle.value })}
    </span>
  ));
  return <Workspace guide={<LessonCard />} captions={captions} fixed />;
}
