import type { ToolChoice } from "../edit/tools";
import { t } from "../wording";

/** Chooses the link game's pieces. */
export const pick: ToolChoice = {
  label: () => t("tool-pick"),
  tool: { press: (studio, at) => studio.pick(at) },
  common: true,
};
