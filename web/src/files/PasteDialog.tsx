import { signal, useSignal } from "@preact/signals";
import { Dialog } from "../parts/Dialog";
import { Field, Toggle } from "../parts/Field";
import { t } from "../wording";
import { open } from "./importing";
import { Refusal } from "./Refusal";

/** Kept while the window is shut, so that a mistake can be mended. */
const text = signal("");

export function PasteDialog({ onClose }: { onClose: () => void }) {
  const isBoard = useSignal(false);
  const error = useSignal<unknown>(undefined);
  const submit = () =>
    open({ source: text.value, legend: isBoard.value ? "pieces" : undefined }).then(
      onClose,
      (cause) => {
        error.value = cause;
      },
    );
  return (
    <Dialog title={t("paste-title")} onClose={onClose}>
      <Field label={t("paste-text")} hint={t("paste-text.hint")}>
        {(ids) => (
          <textarea
            {...ids}
            class="code-text"
            rows={9}
            wrap="off"
            autofocus
            spellcheck={false}
            placeholder={"S 0 0 1\n0 1 0 0\n0 0 1 G"}
            value={text.value}
            onInput={(event) => {
              text.value = event.currentTarget.value;
              error.value = undefined;
            }}
          />
        )}
      </Field>
      <Refusal error={error.value} />
      <div class="dialog-foot">
        <Toggle
          label={t("paste-board")}
          checked={isBoard.value}
          onChange={(checked) => {
            isBoard.value = checked;
          }}
        />
        <button type="button" class="primary" onClick={submit}>
          {t("open-it")}
        </button>
      </div>
    </Dialog>
  );
}
