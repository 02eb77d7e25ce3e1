// The panes of Compare, run over many generated maps.

import "./report.css";
import { signal, useSignal } from "@preact/signals";
import { Lab, type LabPlan, optionChoices } from "../../pkg/stepstar.js";
import { paneNames, rulesSummary } from "../export/names";
import { Dialog } from "../parts/Dialog";
import { Field, WholeNumber } from "../parts/Field";
import { type Job, useJob } from "../parts/job";
import { Progress } from "../parts/Progress";
import { useSession } from "../state/session";
import { explain, isRefusal, type Refusal, t } from "../wording";
import { type Findings, Results } from "./Results";

function blankForm() {
  const { map, sizes, maps, seed } = Lab.defaultPlan();
  return { map: signal(map), sizes: signal(sizes), maps: signal(maps), seed: signal(seed) };
}

// Kept while the dialog is shut, so that a slip of Escape does not lose a long run.
let form: ReturnType<typeof blankForm> | undefined;
const findings = signal<Findings | undefined>(undefined);

function LabDialog({ onClose }: { onClose: () => void }) {
  const { studio, view } = useSession();
  form ??= blankForm();
  const { map, sizes, maps, seed } = form;
  const refusal = useSignal<Refusal | undefined>(undefined);
  const { running, start, cancel } = useJob((slice) => {
    try {
      slice();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refusal.value = error;
    }
  });

  function* run(plan: LabPlan): Job {
    refusal.value = undefined;
    const lab = new Lab(studio, plan);
    try {
      while (lab.work()) yield lab.progress();
    } finally {
      // After Cancel, the sizes that are finished are still worth having.
      const report = lab.report();
      if (report.rows.length > 0) findings.value = { report, view: view.peek() };
      lab.free();
    }
  }

  const heading = [...paneNames(view.value, false), rulesSummary(view.value.rules)].join(" · ");
  return (
    <Dialog title={t("lab-report")} class="lab-report" onClose={onClose}>
      <p class="muted">{t("lab-intro", { panes: heading })}</p>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          start(run({ map: map.value, sizes: sizes.value, maps: maps.value, seed: seed.value }));
        }}
      >
        <Field label={t("lab-map")}>
          {(ids) => (
            <select
              {...ids}
              value={map.value}
              onChange={(event) => {
                map.value = event.currentTarget.value as LabPlan["map"];
              }}
            >
              {optionChoices("map").map((kind) => (
                <option key={kind} value={kind}>
                  {t(`map-${kind}`)}
                </option>
              ))}
            </select>
          )}
        </Field>
        <Field label={t("lab-sizes")}>
          {(ids) => (
            <input
              {...ids}
              type="text"
              value={sizes.value}
              onInput={(event) => {
                sizes.value = event.currentTarget.value;
              }}
            />
          )}
        </Field>
        <WholeNumber name="lab-maps" value={maps} />
        <WholeNumber name="lab-seed" value={seed} />
        <button type="submit" class="primary">
          {t("lab-run")}
        </button>
      </form>
      {running && <Progress done={running.done} onCancel={cancel} />}
      {refusal.value && (
        <p class="error" role="alert">
          {explain(refusal.value)}
        </p>
      )}
      {findings.value && !running && <Results {...findings.value} />}
    </Dialog>
  );
}

export function LabReportButton() {
  const session = useSession();
  const open = useSignal(false);
  const show = (shown: boolean) => () => {
    // A search that plays behind the dialog would spoil the times.
    session.playing.value = false;
    open.value = shown;
  };
  return (
    <>
      <button type="button" class="lab-button" aria-haspopup="dialog" onClick={show(true)}>
        {t("lab-report")}
      </button>
      {open.value && <LabDialog onClose={show(false)} />}
    </>
  );
}
