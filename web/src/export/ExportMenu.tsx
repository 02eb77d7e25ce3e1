import { useLayoutEffect } from "preact/hooks";
import { Dialog } from "../parts/Dialog";
import { type Job, useJob } from "../parts/job";
import { Popover } from "../parts/Popover";
import { Progress } from "../parts/Progress";
import { attempt } from "../state/notices";
import { route } from "../state/route";
import { useSession } from "../state/session";
import { t } from "../wording";
import { savePng, saveSvg } from "./figure";
import { MOST_FRAMES, saveGif } from "./gif";
import { paneNames } from "./names";
import { Offer } from "./Offer";
import { MOST_PRINTED_STEPS, printSlides } from "./slides";
import { saveComparison, saveMap, saveSteps, saveTrace, TABLE_FORMATS } from "./tables";
import { tour } from "./tour";

function Offers({ close, start }: { close: () => void; start: (job: Job) => void }) {
  const session = useSession();
  const { studio } = session;
  const view = session.view.value;
  const now = (action: () => void) => () => {
    close();
    attempt(action);
  };
  const slowly = (job: () => Job) => () => {
    close();
    start(job());
  };
  const names = paneNames(view, false);
  return (
    <>
      <Offer
        title={t("export-view")}
        formats={[
          ["SVG", now(() => saveSvg(session))],
          ["PNG", now(() => savePng(session))],
        ]}
      />
      <Offer
        title={t("export-run")}
        hint={t("export-run.hint", { frames: MOST_FRAMES })}
        formats={[
          [t("export-gif"), slowly(() => tour(session, () => saveGif(session)))],
          [
            t("export-pages"),
            slowly(() => tour(session, () => printSlides(session), MOST_PRINTED_STEPS)),
          ],
        ]}
      />
      <Offer
        title={t("export-steps")}
        hint={view.games.vehicle && t("export-steps.vehicle", { plan: view.games.vehicle.plan })}
        formats={TABLE_FORMATS.map(({ format, name }) => [
          name,
          slowly(() => saveSteps(studio, format)),
        ])}
      />
      {view.compare && (
        <Offer
          title={t("export-comparison")}
          formats={TABLE_FORMATS.map(({ format, name }) => [
            name,
            slowly(() => tour(session, () => saveComparison(studio, format))),
          ])}
        />
      )}
      {view.world !== "board" &&
        names.map((name, pane) => (
          <Offer
            key={name}
            title={view.compare ? t("export-posthoc.pane", { name }) : t("export-posthoc")}
            hint={pane === names.length - 1 ? t("export-posthoc.hint") : undefined}
            formats={[
              [t("export-trace"), () => attempt(() => saveTrace(studio, pane))],
              [t("export-map"), () => attempt(() => saveMap(studio, pane))],
            ]}
          />
        ))}
    </>
  );
}

/** Files made from the search on show. */
export function ExportMenu() {
  const { running, start, cancel } = useJob(attempt);
  // The browser's Back button works behind a dialog, and can bring another scene.
  useLayoutEffect(() => route.subscribe(cancel), []);
  useLayoutEffect(() => {
    // A dialog that goes away by itself does not hand the focus back.
    if (running)
      return () =>
        queueMicrotask(() => document.querySelector<HTMLElement>(".export-menu")?.focus());
  }, [Boolean(running)]);
  // Any export of an exercise would give its answers away.
  if (route.value.place === "practice") return null;
  return (
    <>
      <Popover class="plain export-menu" label={t("export")}>
        {(close) => <Offers close={close} start={start} />}
      </Popover>
      {running && (
        <Dialog title={t("exporting")} onClose={cancel}>
          <Progress done={running.done} onCancel={cancel} />
        </Dialog>
      )}
    </>
  );
}
