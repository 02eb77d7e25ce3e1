// The lessons, which are data: a folder each under `web/lessons`, in the order of their names.

import type { FluentBundle } from "@fluent/bundle";
import { computed, type ReadonlySignal } from "@preact/signals";
import { language, type Settings } from "../state/preferences";
import { bundleOf } from "../wording";

interface StopData {
  /** The message that holds its text, with its heading as `.title`. */
  id: string;
  step: number | "end";
  /** Keys that replace those of the lesson's scene, from this stop on. */
  scene?: object;
  /** A message for each pane of that scene, to head it. */
  captions?: string[];
  /** The tiles or vertices to point at. */
  look?: string[];
  /** The numbers in its text: for each, where a test finds it in the engine, and its value. */
  facts?: Record<string, [string, unknown]>;
}

interface LessonData {
  scene: object;
  figures?: boolean;
  labels?: Settings["labels"];
  stops: StopData[];
}

export interface Stop extends Omit<StopData, "scene"> {
  /** The text of its scene. */
  scene: string;
}

export interface Lesson {
  id: string;
  figures: boolean;
  labels?: Settings["labels"];
  stops: Stop[];
  bundle: ReadonlySignal<FluentBundle>;
}

const data = import.meta.glob<LessonData>("../../lessons/*/lesson.json", {
  import: "default",
  eager: true,
});
const texts = import.meta.glob<string>("../../lessons/*/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** No line may end in the middle of `c = 4`. */
function keepEquationsWhole(text: string): string {
  return text.replaceAll("} = ", "}\u00a0=\u00a0");
}

export const LESSONS: Lesson[] = Object.entries(data).map(
  ([path, { scene, figures = false, labels, stops }]) => {
    let setting: StopData | undefined;
    return {
      id: path.replace(/.*\/\d+-(.*)\/lesson\.json/, "$1"),
      figures,
      labels,
      stops: stops.map((stop) => {
        if (stop.scene) setting = stop;
        const keys = Object.entries({ stepstar: 1, ...scene, ...setting?.scene }).filter(
          ([, value]) => value !== null,
        );
        return {
          captions: setting?.captions,
          ...stop,
          scene: JSON.stringify(Object.fromEntries(keys)),
        };
      }),
      bundle: computed(() =>
        bundleOf(language.value, [
          keepEquationsWhole(texts[path.replace("lesson.json", `${language.value}.ftl`)] ?? ""),
        ]),
      ),
    };
  },
);
