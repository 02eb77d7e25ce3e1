import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Worksheets as Maker, type SheetView } from "../../pkg/stepstar.js";
import { WholeNumber } from "../parts/Field";
import { Popover } from "../parts/Popover";
import { print } from "../parts/print";
import { attempt } from "../state/notices";
import { preferences } from "../state/preferences";
import { ownSession } from "../state/sessions";
import { t } from "../wording";
import { chosenRecipe, RecipeFields, source } from "./Setup";
import { Sheet } from "./Sheet";

const MOST_SHEETS = 200;
const DRAWING = { x: 400, y: 380 };
const SLICE_MS = 12;

const wanted = signal(10);

function Form() {
  const [made, setMade] = useState<number | undefined>(undefined);
  const job = useRef(0);
  useLayoutEffect(() => () => cancelAnimationFrame(job.current), []);

  const make = (isKey: boolean) => {
    const recipe = chosenRecipe();
    const maker = recipe ? Maker.fromRecipe(recipe) : Maker.fromStudio(ownSession().studio);
    const sheets: SheetView[] = [];
    const work = () => {
      const deadline = performance.now() + SLICE_MS;
      for (;;) {
        const sheet = sheets.length < wanted.value && maker.take(preferences.value, DRAWING);
        if (!sheet) break;
        setMade(sheets.push(sheet));
        if (performance.now() < deadline) continue;
        job.current = requestAnimationFrame(work);
        return;
      }
      maker.free();
      setMade(undefined);
      print(
        sheets.map((sheet, index) => (
          <Sheet key={index} sheet={sheet} number={index + 1} isKey={isKey} />
        )),
        "A4",
      );
    };
    cancelAnimationFrame(job.current);
    work();
  };

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        attempt(() => make(event.submitter?.getAttribute("name") === "key"));
      }}
    >
      <RecipeFields />
      {source.value !== "own" && (
        <WholeNumber name="sheet-count" value={wanted} min={1} max={MOST_SHEETS} />
      )}
      <div class="row">
        <button type="submit" class="primary">
          {t("sheet-print")}
        </button>
        <button type="submit" name="key">
          {t("sheet-print-key")}
        </button>
      </div>
      <p class="hint" role="status">
        {made === undefined ? t("sheet-how") : t("sheet-making", { made, wanted: wanted.value })}
      </p>
    </form>
  );
}

/** Closing the panel cancels whatever it is making. */
export function Worksheets() {
  return (
    <Popover label={t("sheet-menu")}>
      <Form />
    </Popover>
  );
}
