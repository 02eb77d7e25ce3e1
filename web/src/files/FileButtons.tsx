import "./files.css";
import { useSignal } from "@preact/signals";
import { Popover } from "../parts/Popover";
import { route } from "../state/route";
import { t } from "../wording";
import { DrawingsDialog } from "./DrawingsDialog";
import { bringFiles, question } from "./importing";
import { LegendDialog } from "./LegendDialog";
import { PasteDialog } from "./PasteDialog";
import { ShareDialog } from "./ShareDialog";

/** Import and Share, with the windows that they open. */
export function FileButtons() {
  const shown = useSignal<"paste" | "drawings" | "share" | undefined>(undefined);
  const show = (dialog?: typeof shown.value) => {
    shown.value = dialog;
  };
  return (
    <>
      <label class="file-button" title={t("import.hint")}>
        {t("import")}
        <input
          type="file"
          multiple
          class="visually-hidden"
          onChange={({ currentTarget: input }) => {
            void bringFiles([...(input.files ?? [])]);
            // Choosing the same file again must count as a change.
            input.value = "";
          }}
        />
      </label>
      <Popover class="plain caret" label={<span class="visually-hidden">{t("other-ways")}</span>}>
        {(close) =>
          (["paste", "drawings"] as const).map((dialog) => (
            <button
              key={dialog}
              type="button"
              onClick={() => {
                close();
                show(dialog);
              }}
            >
              {t(`${dialog}-title`)}
            </button>
          ))
        }
      </Popover>
      {route.value.place !== "practice" && (
        <button type="button" class="plain" onClick={() => show("share")}>
          {t("share")}
        </button>
      )}
      {shown.value === "paste" && <PasteDialog onClose={() => show()} />}
      {shown.value === "drawings" && <DrawingsDialog onClose={() => show()} />}
      {shown.value === "share" && <ShareDialog onClose={() => show()} />}
      {question.value && <LegendDialog key={question.value} {...question.value} />}
    </>
  );
}
