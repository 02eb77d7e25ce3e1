import { useSignal } from "@preact/signals";
import { Dialog } from "../parts/Dialog";
import { Field } from "../parts/Field";
import { t } from "../wording";
import { open, question } from "./importing";
import { Refusal } from "./Refusal";

const COSTS = ["2", "3", "4", "5", "6", "7", "8", "9"];
const MEANINGS = ["ground", "wall", "start", "goal", ...COSTS];

function close(): void {
  question.value = undefined;
}

/** What a value would mean in an array of costs. */
function asCost(value: string): string {
  if (COSTS.includes(value)) return value;
  if (value === "1") return "ground";
  return Number(value) <= 0 || /^inf/i.test(value) ? "wall" : "";
}

/** Shows a matrix whose values could mean several things, and asks what each does. */
export function LegendDialog({ request, matrix }: NonNullable<typeof question.value>) {
  const { size, values, corner } = matrix;
  const letters = values.map(({ text }) => ({ S: "start", G: "goal" })[text.toUpperCase()] ?? "");
  const meanings = useSignal(letters);
  const error = useSignal<unknown>(undefined);
  const choose = (chosen: string[]) => {
    meanings.value = chosen;
    error.value = undefined;
  };
  const openWith = (legend: string) =>
    open({ ...request, legend }).catch((cause) => {
      error.value = cause;
    });
  const inOrder = [...values.entries()].sort(([, a], [, b]) =>
    a.text.localeCompare(b.text, "en", { numeric: true }),
  );
  const hasNumbers = values.some(({ text }) => asCost(text));
  return (
    <Dialog title={t("legend-title")} onClose={close}>
      <p>{t("legend-intro", { rows: String(size.height), columns: String(size.width) })}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <section class="matrix" tabIndex={0} aria-label={t("legend-preview")}>
        <table>
          <tbody>
            {corner.map((row) => (
              <tr key={row}>
                {row.map((index, column) => (
                  <td key={column} data-meaning={meanings.value[index]}>
                    {values[index]?.text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <form
        class="meanings"
        onSubmit={(event) => {
          event.preventDefault();
          void openWith(values.map(({ text }, at) => `${text}=${meanings.value[at]}`).join(","));
        }}
      >
        {inOrder.map(([index, { text, count, line }]) => (
          <Field
            key={text}
            label={t("legend-value", { value: text })}
            hint={t("legend-count", { count, line: String(line) })}
          >
            {(ids) => (
              <select
                {...ids}
                required
                value={meanings.value[index]}
                onChange={(event) => choose(meanings.value.with(index, event.currentTarget.value))}
              >
                <option value="">{t("meaning-none")}</option>
                {MEANINGS.map((meaning) => (
                  <option key={meaning} value={meaning}>
                    {COSTS.includes(meaning)
                      ? t("meaning-cost", { cost: meaning })
                      : t(`meaning-${meaning}`)}
                  </option>
                ))}
              </select>
            )}
          </Field>
        ))}
        <Refusal error={error.value} />
        <div class="dialog-foot">
          {hasNumbers && (
            <button
              type="button"
              onClick={() => choose(values.map(({ text }, at) => letters[at] || asCost(text)))}
            >
              {t("legend-costs")}
            </button>
          )}
          {!hasNumbers && (
            <button type="button" onClick={() => openWith("pieces")}>
              {t("legend-pieces")}
            </button>
          )}
          <button type="submit" class="primary">
            {t("open-it")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
