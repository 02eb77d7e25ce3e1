import { Field, Toggle } from "../parts/Field";
import { Popover } from "../parts/Popover";
import { fine } from "../state/preferences";
import { speed, useSession } from "../state/session";
import { count, t } from "../wording";

const SPEEDS = [0.5, 1, 2, 4, 8, 20, 60, 300, 2000, 20_000, 200_000];

function Pace() {
  return (
    <Popover class="pace" label={t("pace", { speed: speed.value, fine: String(fine.value) })}>
      <Field label={t("speed")}>
        {(ids) => (
          <select
            {...ids}
            value={speed.value}
            onChange={(event) => {
              speed.value = Number(event.currentTarget.value);
            }}
          >
            {SPEEDS.map((value) => (
              <option key={value} value={value}>
                {t("per-second", { speed: value })}
              </option>
            ))}
          </select>
        )}
      </Field>
      <Toggle
        label={t("fine")}
        checked={fine.value}
        onChange={(checked) => {
          fine.value = checked;
        }}
      />
    </Popover>
  );
}

/** The clock's controls. The buttons stay enabled at either end, so that they keep the focus. */
export function Transport() {
  const session = useSession();
  const { moment, lastStep, recorded, atEnd } = session.view.value;
  const atStart = moment.step === 0;
  return (
    <section class="transport" aria-label={t("transport")}>
      <button
        type="button"
        data-spent={atStart}
        onClick={() => session.move((studio) => studio.travel(0))}
      >
        {t("restart")}
      </button>
      <button
        type="button"
        data-spent={atStart}
        onClick={() => session.move((studio) => studio.back())}
      >
        <span aria-hidden="true">‹ </span>
        {t("back")}
      </button>
      <button
        type="button"
        class="primary"
        data-spent={atEnd}
        onClick={() => session.move((studio) => studio.forward(1))}
      >
        {t("step")}
        <span aria-hidden="true"> ›</span>
      </button>
      <button type="button" class="play" onClick={() => session.togglePlay()}>
        {t(session.playing.value ? "pause" : "play")}
      </button>
      <button
        type="button"
        data-spent={atEnd}
        onClick={() => session.move((studio) => studio.travel())}
      >
        {t("finish")}
      </button>
      <input
        type="range"
        aria-label={t("timeline")}
        aria-valuetext={t("position", { step: moment.step, last: lastStep })}
        min={0}
        max={lastStep}
        value={session.heading.value ?? moment.step}
        onInput={({ currentTarget }) => session.scrub(currentTarget.valueAsNumber)}
      />
      <p class="position" style={{ minWidth: `${2 * count(lastStep).length + 4}ch` }}>
        <b>{count(moment.step)}</b>{" "}
        <span class="muted">{t(recorded ? "of-last" : "of-so-far", { last: lastStep })}</span>
      </p>
      {session.busy.value ? (
        <button type="button" class="pace" onClick={() => session.move((studio) => studio.halt())}>
          {t("cancel-search")}
        </button>
      ) : (
        <Pace />
      )}
    </section>
  );
}
