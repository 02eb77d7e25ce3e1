// A program's output, checked against the user's own scene.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Listing, Marking, View } from "../../pkg/stepstar.js";
import { Choice, Field } from "../parts/Field";
import { Workspace } from "../search/Workspace";
import { settings } from "../state/preferences";
import { href } from "../state/route";
import { useSession } from "../state/session";
import { explain, isRefusal, type Refusal, t } from "../wording";
import { Findings } from "./Findings";

interface Result {
  /** The task that it was found for. */
  of: string;
  marking?: Marking;
  refusal?: Refusal;
}

const listing = signal<Listing>("order");
const output = signal("");

function taskOf({ revision }: View): string {
  return `${revision} ${settings.value.coords} ${listing.value}`;
}

export function CheckProgram() {
  const session = useSession();
  const { world, moment, atEnd } = session.view.value;
  const [result, setResult] = useState<Result | undefined>(undefined);

  const shown = useRef<HTMLDivElement>(null);
  const task = taskOf(session.view.value);
  const { marking, refusal } = result?.of === task ? result : {};

  useLayoutEffect(() => {
    session.move((studio) => studio.setCompare(false));
    return () => session.move((studio) => studio.unleash());
  }, []);
  useLayoutEffect(() => {
    if (marking) shown.current?.scrollIntoView({ block: "nearest" });
    else session.move((studio) => studio.unleash());
  }, [marking]);
  useLayoutEffect(() => {
    const allowed = (atEnd && marking?.failure?.allowed) || [];
    session.look((studio) => studio.spotlight(Uint32Array.from(allowed)));
  }, [marking, atEnd]);

  const check = (event: SubmitEvent) => {
    event.preventDefault();
    session.move((studio) => {
      try {
        setResult({ marking: studio.check(listing.value, output.value), of: task });
      } catch (error) {
        if (!isRefusal(error)) throw error;
        studio.unleash();
        setResult({ refusal: error, of: taskOf(studio.view()) });
      }
    });
  };
  const guide = (
    <form class="card exercise" onSubmit={check}>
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
            value={output.value}
            onInput={(event) => {
              output.value = event.currentTarget.value;
            }}
          />
        )}
      </Field>
      {refusal && (
        <p class="error" role="alert">
          {explain(refusal)}
        </p>
      )}
      <div class="row">
        <button type="submit" class="primary">
          {t("check-run")}
        </button>
        <a href={href("explore")}>{t("check-edit")}</a>
      </div>
    </form>
  );
  const findings = (
    <div ref={shown} class="findings" role="status">
      {marking ? (
        <Findings marking={marking} listing={listing.value} />
      ) : (
        <p>{t("check-how", { coords: t(`coords-${settings.value.coords}`) })}</p>
      )}
    </div>
  );
  return (
    <Workspace guide={guide} explanation={(marking ? atEnd : moment.step === 0) && findings} />
  );
}
