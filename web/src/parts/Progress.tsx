import { t } from "../wording";

/** A job's bar, which has no length while `done` is unknown, and the way to stop it. */
export function Progress({ done, onCancel }: { done?: number; onCancel: () => void }) {
  return (
    <div class="row job">
      {done === undefined ? (
        <progress key="unknown" aria-label={t("job-progress")} />
      ) : (
        <progress key="known" aria-label={t("job-progress")} value={done} />
      )}
      <button type="button" onClick={onCancel}>
        {t("job-cancel")}
      </button>
    </div>
  );
}
