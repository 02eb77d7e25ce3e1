import { type Coords, optionChoices } from "../../pkg/stepstar.js";
import { TreeToggle } from "../lab/side";
import { Choice } from "../parts/Field";
import { Popover } from "../parts/Popover";
import { preferences, setSettings, settings } from "../state/preferences";
import { t } from "../wording";
import { helpIsOpen } from "./Help";

export function SettingsMenu() {
  const { labels, coords } = preferences.value;
  return (
    <Popover class="plain" label={t("settings")}>
      {(close) => (
        <>
          <Choice
            name="labels"
            value={labels}
            values={["shc", "ghf"]}
            onChange={(labels) => setSettings({ labels })}
          />
          <Choice
            name="coords"
            value={coords}
            values={optionChoices("coords") as Coords[]}
            onChange={(coords) => setSettings({ coords })}
          />
          <Choice
            name="theme"
            value={settings.value.theme}
            values={["auto", "light", "dark"]}
            onChange={(theme) => setSettings({ theme })}
          />
          <TreeToggle />
          <button
            type="button"
            onClick={() => {
              close();
              helpIsOpen.value = true;
            }}
          >
            {t("keys")}
          </button>
        </>
      )}
    </Popover>
  );
}
