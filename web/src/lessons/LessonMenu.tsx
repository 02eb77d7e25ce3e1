import { Popover } from "../parts/Popover";
import { href } from "../state/route";
import { has, t } from "../wording";
import { LESSONS, type Lesson } from "./catalogue";

function title(lesson: Lesson): string {
  return t("title", {}, lesson.bundle.value);
}

/** A lesson with the message `part` begins a part of the course. */
function parts(): { name: string; first: number; lessons: Lesson[] }[] {
  const openers = LESSONS.flatMap(({ bundle }, first) =>
    has("part", bundle.value) ? { name: t("part", {}, bundle.value), first } : [],
  );
  return openers.map((part, index) => ({
    ...part,
    lessons: LESSONS.slice(part.first, openers[index + 1]?.first),
  }));
}

export function LessonMenu({ lesson }: { lesson: Lesson }) {
  const label = t("lesson-number", {
    number: LESSONS.indexOf(lesson) + 1,
    total: LESSONS.length,
    title: title(lesson),
  });
  return (
    <Popover class="plain muted" label={label}>
      {(close) => (
        <div class="course">
          {parts().map(({ name, first, lessons }) => (
            <section key={first}>
              <h3>{name}</h3>
              <ol start={first + 1}>
                {lessons.map((other) => (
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
            </section>
          ))}
        </div>
      )}
    </Popover>
  );
}
