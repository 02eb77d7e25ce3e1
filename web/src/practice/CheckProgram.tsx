// A program's output, checked against the user's own scene.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Coords, Listing } from "../../pkg/stepstar.js";
import { Choice, Field } from "../parts/Field";
import { Progress } from "../parts/Progress";
import { algorithmName } from "../search/MethodMenu";
import { Workspace } from "../search/Workspace";
import { setSettings, settings } from "../state/preferences";
import { href } from "../state/route";
import { useSession } from "../state/session";
import { count, explain, t } from "../wording";
import { useChecking } from "./checking";
import { Findings } from "./Findings";

/** A text box takes seconds to lay out megabytes, so it shows no more than this. */
const MOST_SHOWN = 20_000;

const listing = signal<Listing>("order");
const output = signal("");

function takeLongPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (text.length <= MOST_SHOWN && output.value.length <= MOST_SHOWN) return;
  event.preventDefault();
  output.value = text;
}

export function CheckProgram() {
  const session = useSession();
  const { world, moment, atEnd, panes } = session.view.value;
  const [view] = panes;
  const { marking, refusal, progress, check, stop } = useChecking(listing.value);
  const shown = useRef<HTMLDivElement>(null);
  const isLong = output.value.length > MOST_SHOWN;

  useLayoutEffect(() => session.move((studio) => studio.setCompare(false)), []);
  useLayoutEffect(() => {
    if (marking) shown.current?.scrollIntoView({ block: "nearest" });
  }, [marking]);
  useLayoutEffect(() => {
    const allowed = (atEnd && marking?.failure?.allowed) || [];
    session.look((studio) => studio.spotlight(Uint32Array.from(allowed)));
  }, [marking, atEnd]);

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    void check(output.value);
  };
  const readAs = (coords: Coords) => {
    setSettings({ coords });
    void check(output.value);
  };
  const clear = () => {
    stop();
    output.value = "";
  };
  const guide = (
    <form class="card exercise" onSubmit={submit}>
      {view && (
        <p class="muted">
          {t("check-task", {
            algorithm: algorithmName(view),
            start: view.start.label,
            goal: session.studio.endLabels()[1] ?? "",
          })}
        </p>
      )}
      <Choice
        name="check-listing"
        value={listing.value}
        values={["order", "path"]}
        onChange={(value) => {
          listing.value = value;
        }}
      />
      <Field label={t("check-output")}>
        {(ids) => (
          <textarea
            {...ids}
            rows={5}
            spellcheck={false}
            placeholder={world === "graph" ? "S A B G" : "(6,5) (5,6) (5,5) …"}
            value={output.value.slice(0, MOST_SHOWN)}
            readOnly={isLong}
            onPaste={takeLongPaste}
            onInput={(event) => {
              output.value = event.currentTarget.value;
            }}
          />
        )}
      </Field>
      {isLong && <p class="hint">{t("check-long", { length: count(output.value.length) })}</p>}
      {refusal && (
        <p class="error" role="alert">
          {explain(refusal)}
        </p>
      )}
      <div class="row">
        <button type="submit" class="primary">
          {t("check-run")}
        </button>
        {output.value && (
          <button type="button" onClick={clear}>
            {t("check-clear")}
          </button>
        )}
        <a href={href("explore")}>{t("check-edit")}</a>
      </div>
      {progress && <Progress done={progress.done} onCancel={stop} />}
    </form>
  );
  const findings = (
    <div ref={shown} class="findings" role="status">
      {marking ? (
        <Findings marking={marking} listing={listing.value} readAs={readAs} />
      ) : (
        <p>{t("check-how", { coords: t(`coords-${settings.value.coords}`) })}</p>
      )}
    </div>
  );
  return (
    <Workspace guide={guide} explanation={(marking ? atEnd : moment.step === 0) && findings} />
  );
}
