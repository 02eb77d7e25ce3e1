import { useSession } from "../state/session";
import { openOwn } from "../state/sessions";
import { t } from "../wording";

/** The Map menu's buttons for graphs. */
export function GraphActions({ close }: { close: () => void }) {
  const session = useSession();
  const arrange = () => session.act((studio) => studio.editGraph({ edit: "arrange" }));
  return (
    <div class="row">
      <button type="button" onClick={() => openOwn((studio) => studio.newGraph()) && close()}>
        {t("new-graph")}
      </button>
      {session.view.value.world === "graph" && (
        <button type="button" onClick={() => arrange() && close()}>
          {t("arrange-graph")}
        </button>
      )}
    </div>
  );
}
