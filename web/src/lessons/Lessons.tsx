import { useLayoutEffect } from "preact/hooks";
import { Popover } from "../parts/Popover";
import { Mention } from "../search/Mention";
import { Workspace } from "../search/Workspace";
import { embedded, href, route } from "../state/route";
import { useSession } from "../state/session";
import { openOwn } from "../state/sessions";
import { rich, t } from "../wording";
import { LESSONS, type Lesson } from "./catalogue";
import { current, followRoute, turn } from "./player";

function title(lesson: Lesson): string {
  return t("title", {}, lesson.bundle.value);
}

function LessonMenu({ lesson }: { lesson: Lesson }) {
  const label = t("lesson-number", {
    number: LESSONS.indexOf(lesson) + 1,
    total: LESSONS.length,
    title: title(lesson),
  });
  return (
    <Popover class="plain muted" label={label}>
      {(close) => (
        <ol class="lesson-list">
          {LESSONS.map((other) => (
            <li key={other.id}>
              <a
                href={href("lessons", other.id)}
                aria-current={other === lesson ? "page" : undefined}
                onClick={close}
              >
                {title(other)}
              </a>
            </li>
          ))}
        </ol>
      )}
    </Popover>
  );
}

function LessonCard() {
  const session = useSession();
  const here = current.value;
  const lit = here?.exact ? here.stop : undefined;
  useLayoutEffect(() => {
    const sites = (lit?.look ?? []).flatMap((name) => session.studio.named(name)?.site ?? []);
    session.look((studio) => studio.spotlight(Uint32Array.from(sites)));
  }, [lit]);
  if (!here) return null;

  const { lesson, stop, index } = here;
  const facts = Object.entries(stop.facts ?? {}).map(([name, [, value]]) => [name, String(value)]);
  const mention = (name: string) => {
    const spot = session.studio.named(name);
    return spot ? <Mention spot={spot} /> : <span>{name}</span>;
  };
  const words = (id: string) =>
    rich(id, Object.fromEntries(facts), { bundle: lesson.bundle.value, mention });
  const isLast = index === lesson.stops.length - 1;
  return (
    <div class="lesson card">
      <div class="lesson-head">
        <LessonMenu lesson={lesson} />
        <h2>{words(`${stop.id}.title`)}</h2>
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
          <button
            type="button"
            class="link"
            onClick={() => openOwn((studio) => studio.openFrom(session.studio))}
          >
            {t("try-it")}
          </button>
        )}
      </div>
    </div>
  );
}

export function Lessons() {
  useLayoutEffect(followRoute, [route.value]);
  return current.value ? <Workspace guide={<LessonCard />} fixed /> : null;
}
