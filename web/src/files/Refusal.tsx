import { explainReading } from "./reader";

/** Why a reading failed, inside the window that asked for it: a notice would lie behind that. */
export function Refusal({ error }: { error: unknown }) {
  if (error === undefined) return null;
  return (
    <p class="error" role="alert">
      {explainReading(error)}
    </p>
  );
}
