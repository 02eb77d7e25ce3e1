import { IconButton } from "../parts/Icon";
import { dismiss, notices } from "../state/notices";
import { t } from "../wording";

export function Notices() {
  return (
    <aside class="notices" aria-label={t("notices")} aria-live="polite">
      {notices.value.map((notice) => (
        <div
          key={notice}
          class={`notice ${notice.kind ?? ""}`}
          role={notice.kind ? "alert" : undefined}
        >
          <p>{notice.text()}</p>
          {notice.working && <progress aria-label={t("job-progress")} />}
          {notice.actions?.map((action) => (
            <button
              key={action}
              type="button"
              onClick={() => {
                dismiss(notice);
                action.run();
              }}
            >
              {action.label()}
            </button>
          ))}
          <IconButton icon="close" label={t("dismiss")} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </aside>
  );
}
