// Labelled form controls, each with room for a plain explanation.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { has, t } from "../wording";

interface FieldProps {
  label: string;
  hint?: ComponentChildren;
  children: (ids: { id: string; "aria-describedby"?: string }) => ComponentChildren;
}

export function Field({ label, hint, children }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

interface ChoiceProps<Value> {
  /** Its label is the message `name`, and a value's is `name-value`, with an optional `.hint`. */
  name: string;
  value: Value;
  values: readonly Value[];
  onChange: (value: Value) => void;
  hint?: ComponentChildren;
}

export function Choice<Value extends string>({
  name,
  value,
  values,
  onChange,
  hint,
}: ChoiceProps<Value>) {
  const hintId = `${name}-${value}.hint`;
  return (
    <Field label={t(name)} hint={hint ?? (has(hintId) && t(hintId))}>
      {(ids) => (
        <select
          {...ids}
          value={value}
          onChange={(event) => onChange(event.currentTarget.value as Value)}
        >
          {values.map((option) => (
            <option key={option} value={option}>
              {t(`${name}-${option}`)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface EntryProps {
  /** Its label is the message `name`, with an optional `.hint`. */
  name: string;
  value: string | number;
  /** Called when the user has finished typing. */
  onChange: (value: string) => void;
  numeric?: boolean;
}

export function Entry({ name, value, onChange, numeric }: EntryProps) {
  return (
    <Field label={t(name)} hint={has(`${name}.hint`) && t(`${name}.hint`)}>
      {(ids) => (
        <input
          {...ids}
          ref={(input) => {
            // What is being typed is left alone while the page around it changes.
            if (input && input !== document.activeElement) input.value = String(value);
          }}
          type="text"
          inputMode={numeric ? "decimal" : "text"}
          spellcheck={false}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface ToggleProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, checked, onChange }: ToggleProps) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface NumberProps {
  name: string;
  value: Signal<number>;
  min?: number;
  max?: number;
}

/** A number for a form, which the browser will not submit unless it is whole. */
export function WholeNumber({ name, value, min = 0, max = 999_999_999 }: NumberProps) {
  return (
    <Field label={t(name)}>
      {(ids) => (
        <input
          {...ids}
          type="number"
          required
          min={min}
          max={max}
          value={Number.isNaN(value.value) ? "" : value.value}
          onInput={(event) => {
            value.value = event.currentTarget.valueAsNumber;
          }}
        />
      )}
    </Field>
  );
}
