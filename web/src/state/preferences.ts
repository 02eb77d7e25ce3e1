// How this user likes things shown. It is kept in the browser and is no part of a scene.

import { computed, effect, signal } from "@preact/signals";
import { optionChoices, type Preferences, themeCss } from "../../pkg/stepstar.js";

export type Language = "en" | "zh-CN";

export interface Settings extends Omit<Preferences, "theme" | "fine"> {
  theme: Preferences["theme"] | "auto";
  language?: Language;
}

const KEY = "stepstar.settings";
const defaults: Settings = { coords: "rc1", labels: "shc", theme: "auto" };

function stored(): Partial<Settings> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

export const settings = signal<Settings>({ ...defaults, ...stored() });

/** The letters that the lesson on show is written in. They hold until the user chooses others. */
export const lessonLabels = signal<Settings["labels"] | undefined>(undefined);

export function setSettings(change: Partial<Settings>): void {
  if (change.labels) lessonLabels.value = undefined;
  settings.value = { ...settings.value, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(settings.value));
  } catch {
    // Without storage the settings last until the tab closes.
  }
}

function languageOf(tags: readonly (string | null | undefined)[]): Language {
  const known = tags.find((tag) => /^(zh|en)\b/i.test(tag ?? ""));
  return known?.toLowerCase().startsWith("zh") ? "zh-CN" : "en";
}

const asked = new URLSearchParams(location.search).get("lang");
export const language = signal(
  languageOf([asked, settings.value.language, ...navigator.languages]),
);

export function setLanguage(chosen: Language): void {
  language.value = chosen;
  setSettings({ language: chosen });
  const url = new URL(location.href);
  if (url.searchParams.has("lang")) {
    url.searchParams.set("lang", chosen);
    history.replaceState(history.state, "", url);
  }
}

/** Whether Step goes one neighbour at a time. */
export const fine = signal(false);

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", () => {
  systemIsDark.value = darkQuery.matches;
});

/** It needs no engine, since wording must work without one. */
export const labels = computed(
  () => lessonLabels.value ?? (settings.value.labels === "ghf" ? "ghf" : "shc"),
);

/** What the engine is told. A stored value that it does not know gives way to the default. */
export const preferences = computed((): Preferences => {
  const { coords, theme } = settings.value;
  return {
    coords: optionChoices("coords").includes(coords) ? coords : defaults.coords,
    labels: labels.value,
    theme: theme === "dark" || (theme !== "light" && systemIsDark.value) ? "dark" : "light",
    fine: fine.value,
  };
});

export function applyPreferences(): void {
  const style = document.head.appendChild(document.createElement("style"));
  const theme = computed(() => preferences.value.theme);
  effect(() => {
    style.textContent = `:root{color-scheme:${theme.value};${themeCss(theme.value)}}
      @media print{:root{color-scheme:light;${themeCss("light")}}}`;
  });
  effect(() => {
    document.documentElement.lang = language.value;
  });
}
