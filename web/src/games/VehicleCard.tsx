import type { VehicleView } from "../../pkg/stepstar.js";
import { Entry, Toggle } from "../parts/Field";
import { useSession } from "../state/session";
import { t } from "../wording";
import { Action, Card } from "./Card";

const FIRST_SENSOR = 2;

/** Puts the vehicle on the user's map, or takes it off. */
export function VehicleButton({ onChosen }: { onChosen: () => void }) {
  const session = useSession();
  const { world, compare, games } = session.view.value;
  if (world !== "grid" || compare) return null;
  return (
    <button
      type="button"
      aria-pressed={games.vehicle !== undefined}
      onClick={() => {
        session.move((studio) => studio.setVehicle(games.vehicle ? undefined : FIRST_SENSOR));
        onChosen();
      }}
    >
      {t("vehicle")}
    </button>
  );
}

export function VehicleCard({ vehicle }: { vehicle: VehicleView }) {
  const session = useSession();
  const { sensor, stepPlans, changes } = vehicle;
  // A number that is not a small whole one becomes 0, which the engine refuses with its limits.
  const setSensor = (text: string) => {
    const range = /^\s*\d{1,3}\s*$/.test(text) ? Number(text) : 0;
    session.move((studio) => studio.setVehicle(range));
  };
  return (
    <Card
      title={t("vehicle")}
      aside={<Action class="link" name="remove-vehicle" does={(studio) => studio.setVehicle()} />}
    >
      <div class="row">
        <Entry name="sensor" numeric value={sensor} onChange={setSensor} />
        <Action name="skip-ahead" does={(studio) => studio.skipAhead()} />
      </div>
      <Toggle
        label={t("step-plans")}
        checked={stepPlans}
        onChange={(on) => session.move((studio) => studio.stepPlans(on))}
      />
      <p class="hint">
        {changes > 0 ? t("vehicle-changes", { count: changes }) : t("vehicle-hint")}
        {changes > 0 && (
          <Action class="link" name="merge-changes" does={(studio) => studio.setVehicle(sensor)} />
        )}
      </p>
    </Card>
  );
}
