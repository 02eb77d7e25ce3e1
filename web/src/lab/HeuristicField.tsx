// A pane's heuristic: a built-in one, or a formula whose mistake is marked where it stands.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { optionChoices, type PaneView, type SearchError } from "../../pkg/stepstar.js";
import { Choice, Field } from "../parts/Field";
import { useSession } from "../state/session";
import { explain, isRefusal, t } from "../wording";

interface Props {
  pane: number;
  view: PaneView;
}

/** Text as it was typed, refused or not. It stays in the field until the scene changes. */
interface Draft {
  text: string;
  refusal?: SearchError;
  revision: number;
}

function Marked({ text, refusal }: Draft) {
  if (refusal?.code !== "bad-formula") return null;
  // A mistake may stand just past the end.
  const characters = [...text, " "];
  const [from, to] = [refusal.character - 1, refusal.character - 1 + refusal.length];
  return (
    <>
      {characters.slice(0, from).join("")}
      <mark>{characters.slice(from, to).join("")}</mark>
      {characters.slice(to).join("")}
    </>
  );
}

export function FormulaField({ pane }: { pane: number }) {
  const session = useSession();
  const { revision, world } = session.view.value;
  const [typed, setTyped] = useState<Draft>();
  const draft = typed?.revision === revision ? typed : undefined;
  const input = useRef<HTMLInputElement>(null);
  const mirror = useRef<HTMLDivElement>(null);
  const follow = () => mirror.current?.scrollTo(input.current?.scrollLeft ?? 0, 0);
  useLayoutEffect(follow);

  const type = (text: string) => {
    let refusal: SearchError | undefined;
    session.act((studio) => {
      try {
        studio.typeHeuristic(pane, text);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        refusal = error as SearchError;
      }
    });
    setTyped({ text, refusal, revision: session.view.peek().revision });
  };
  const hint = (
    <span class={draft?.refusal ? "error" : ""} aria-live="polite">
      {draft?.refusal ? explain(draft.refusal) : t(`formula.${world}`)}
    </span>
  );
  return (
    <Field label={t("formula")} hint={hint}>
      {(ids) => (
        <div class="formula">
          <div ref={mirror} aria-hidden="true">
            {draft && <Marked {...draft} />}
          </div>
          <input
            {...ids}
            ref={input}
            type="text"
            value={draft?.text ?? session.studio.formula(pane)}
            aria-invalid={draft?.refusal !== undefined}
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            onInput={(event) => type(event.currentTarget.value)}
            onScroll={follow}
          />
        </div>
      )}
    </Field>
  );
}

export function HeuristicField({ pane, view: { method, inForce } }: Props) {
  const session = useSession();
  const { world } = session.view.value;
  const builtIn = optionChoices("heuristic");
  const isFormula = !builtIn.includes(method.heuristic);
  const values = [
    ...(world === "grid" ? builtIn : ["auto", "zero"]),
    ...(world === "board" ? [] : ["formula"]),
  ];
  const choose = (name: string) =>
    session.act((studio) =>
      studio.setOption(pane, "heuristic", name === "formula" ? studio.formula(pane) : name),
    );
  return (
    <>
      <Choice
        name="heuristic"
        value={isFormula ? "formula" : method.heuristic}
        values={values}
        hint={inForce.overestimates ? t("overestimates") : undefined}
        onChange={choose}
      />
      {isFormula && <FormulaField pane={pane} />}
    </>
  );
}
