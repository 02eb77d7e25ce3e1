import { signal, useSignal } from "@preact/signals";
import { optionChoices } from "../../pkg/stepstar.js";
import { takeOver } from "../files/takeOver";
import { GraphActions } from "../graphs/GraphActions";
import { isLarge, offThread, stopWaiting, waitFor } from "../offThread";
import { Choice, WholeNumber } from "../parts/Field";
import { Popover } from "../parts/Popover";
import { attempt } from "../state/notices";
import { useSession } from "../state/session";
import { openOwn } from "../state/sessions";
import { t } from "../wording";

// Kept while the menu is shut, so that the next maze is one click away.
const kind = signal("maze");
const seed = signal(1);

/** Gives false if the map is refused, or the user cancels. */
async function create(kind: string, ...order: [width: number, height: number, seed: number]) {
  stopWaiting();
  if (kind === "link") return openOwn((studio) => studio.deal(...order));
  if (!isLarge(order[0], order[1])) return openOwn((studio) => studio.newMap(kind, ...order));
  try {
    const scene = await waitFor(
      () => t("making-map"),
      async (signal) => {
        const json = await offThread("generate", [kind, ...order], signal);
        return json === undefined ? undefined : takeOver(json, signal);
      },
    );
    return scene !== undefined && openOwn((studio) => studio.openWorld(scene));
  } catch (error) {
    return attempt(() => {
      throw error;
    });
  }
}

function MapForm({ close }: { close: () => void }) {
  const session = useSession();
  const { size, world } = session.view.value;
  const grid = world === "grid" ? size : undefined;
  const rows = useSignal(size?.height ?? 11);
  const columns = useSignal(size?.width ?? 15);
  return (
    <form
      onSubmit={async (event) => {
        event.preventDefault();
        const action = (event.submitter as HTMLButtonElement | null)?.value;
        if (action === "another") seed.value += 1;
        const done =
          action === "resize"
            ? session.act((studio) => studio.resize(columns.value, rows.value))
            : await create(kind.value, columns.value, rows.value, seed.value);
        if (done && action !== "another") close();
      }}
    >
      <div class="row">
        <WholeNumber name="rows" value={rows} />
        <WholeNumber name="columns" value={columns} />
        {grid && (
          <button type="submit" value="resize">
            {t("resize")}
          </button>
        )}
      </div>
      <Choice
        name="map"
        value={kind.value}
        values={["empty", ...optionChoices("map"), "link"]}
        onChange={(chosen) => {
          kind.value = chosen;
          // A board is drawn twice, so a game starts small.
          if (chosen === "link" && world !== "board") [rows.value, columns.value] = [4, 10];
        }}
      />
      <div class="row">
        {kind.value !== "empty" && <WholeNumber name="seed" value={seed} />}
        <button type="submit" class="primary">
          {t("new-map")}
        </button>
        {kind.value !== "empty" && (
          <button type="submit" value="another">
            {t("another-map")}
          </button>
        )}
      </div>
    </form>
  );
}

/** Resizing, and new worlds of every kind. */
export function MapMenu() {
  const { size } = useSession().view.value;
  return (
    <Popover
      label={
        size
          ? t("map-menu.sized", { rows: String(size.height), columns: String(size.width) })
          : t("map-menu")
      }
    >
      {(close) => (
        <>
          <MapForm close={close} />
          <GraphActions close={close} />
        </>
      )}
    </Popover>
  );
}
