import { ExportMenu } from "../export/ExportMenu";
import { FileButtons } from "../files/FileButtons";
import { language, setLanguage } from "../state/preferences";
import { href, PLACES, route } from "../state/route";
import { t } from "../wording";
import { present } from "./present";
import { SettingsMenu } from "./SettingsMenu";

export function Header() {
  const [other, otherName] =
    language.value === "en" ? (["zh-CN", "中文"] as const) : (["en", "English"] as const);
  return (
    <header class="header">
      <b class="brand">Stepstar</b>
      <nav aria-label={t("places")}>
        {PLACES.map((place) => (
          <a
            key={place}
            href={href(place)}
            aria-current={place === route.value.place ? "page" : undefined}
          >
            {t(`place-${place}`)}
          </a>
        ))}
      </nav>
      <div class="actions">
        <FileButtons />
        <ExportMenu />
        <button type="button" class="plain present" onClick={() => present(true)}>
          {t("present")}
        </button>
        <SettingsMenu />
        <button type="button" class="plain" lang={other} onClick={() => setLanguage(other)}>
          {otherName}
        </button>
      </div>
    </header>
  );
}
