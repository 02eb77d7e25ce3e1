import { signal } from "@preact/signals";
import { Worksheets as Maker, type SheetView } from "../../pkg/stepstar.js";
import { WholeNumber } from "../parts/Field";
import { type Job, useJob } from "../parts/job";
import { Popover } from "../parts/Popover";
import { Progress } from "../parts/Progress";
import { print } from "../parts/print";
import { attempt } from "../state/notices";
import { preferences } from "../state/preferences";
import { ownSession } from "../state/sessions";
import { t } from "../wording";
import { chosenRecipe, RecipeFields, source } from "./Setup";
import { Sheet } from "./Sheet";

const MOST_SHEETS = 200;

const wanted = signal(10);

function* printSheets(isKey: boolean): Job {
  const [recipe, count] = [chosenRecipe(), wanted.value];
  const maker = recipe ? Maker.fromRecipe(recipe) : Maker.fromStudio(ownSession().studio);
  const viewport = { x: 400, y: recipe?.ground === "graph" ? 300 : 380 };
  const sheets: SheetView[] = [];
  try {
    do {
      const sheet = maker.take(preferences.value, viewport);
      if (!sheet) break;
      yield sheets.push(sheet) / count;
    } while (sheets.length < count);
  } finally {
    maker.free();
  }
  print(
    sheets.map((sheet, index) => (
      <Sheet key={index} sheet={sheet} number={index + 1} isKey={isKey} />
    )),
    "A4",
  );
}

function Form() {
  const job = useJob(attempt);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        job.start(printSheets(event.submitter?.getAttribute("name") === "key"));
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
      {job.running && <Progress done={job.running.done} onCancel={job.cancel} />}
      <p class="hint">{t("sheet-how")}</p>
    </form>
  );
}

export function Worksheets() {
  return (
    <Popover label={t("sheet-menu")}>
      <Form />
    </Popover>
  );
}
