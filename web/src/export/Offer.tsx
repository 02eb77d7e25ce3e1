import "./export.css";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  hint?: string;
  /** A button for each: its label, and what it does. */
  formats: (readonly [string, () => void])[];
}

/** One thing to export, in each of its formats. */
export function Offer({ title, hint, formats }: Props) {
  const id = useId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: a legend cannot share a line with the buttons
    <div class="offer" role="group" aria-labelledby={id}>
      <b id={id}>{title}</b>
      {formats.map(([label, run]) => (
        <button key={label} type="button" onClick={run}>
          {label}
        </button>
      ))}
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}
