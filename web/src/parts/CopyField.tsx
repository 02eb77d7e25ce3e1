import "./copy-field.css";
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { t } from "../wording";
import { copy } from "./copy";
import { Field } from "./Field";

/** Laying out a longer text would stall the page, so the field shows only its beginning. */
const LONGEST_SHOWN = 200_000;

interface Props {
  /** Its label is the message `name`, and its button's name `name.copy`. */
  name: string;
  /** Absent while it is being made. */
  value: string | undefined;
  hint?: string;
}

/** A text to take elsewhere, with a button that copies it. */
export function CopyField({ name, value = "", hint }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const copied = useSignal<string | undefined>(undefined);
  return (
    <Field label={t(name)} hint={hint}>
      {(ids) => (
        <div class="copy-field">
          <input
            {...ids}
            ref={input}
            type="text"
            readOnly
            value={value.length > LONGEST_SHOWN ? `${value.slice(0, 200)}…` : value}
            onFocus={(event) => event.currentTarget.select()}
            onCopy={(event) => {
              event.clipboardData?.setData("text/plain", value);
              event.preventDefault();
            }}
          />
          <button
            type="button"
            disabled={!value}
            aria-live="polite"
            onClick={({ currentTarget: button }) => {
              input.current?.focus();
              input.current?.select();
              if (!copy(value)) return;
              copied.value = value;
              button.focus();
            }}
          >
            {copied.value === value ? t("copied") : t(`${name}.copy`)}
          </button>
        </div>
      )}
    </Field>
  );
}
