import { signal } from "@preact/signals";
import type { Brush, WorldKind } from "../../pkg/stepstar.js";
import type { Tool } from "../board/tool";
import { pick } from "../games/tools";
import { GRAPH_TOOLS, WAYPOINT_TOOL } from "../graphs/tools";
import { t } from "../wording";

export interface ToolChoice {
  label: () => string;
  /** How to use it, where that is not plain. */
  help?: () => string;
  /** Without one, dragging pans. */
  tool?: Tool;
  /** Whether it stands in the toolbar rather than under More. */
  common?: boolean;
}

function stroke(brush: Brush): Tool {
  return {
    press: (studio, at) => studio.press(brush, at),
    drag: (studio, at, passed) => studio.drag([...passed, at]),
    release: (studio) => studio.release(),
    cancel: (studio) => studio.cancelStroke(),
  };
}

const ends = { s: stroke("start"), g: stroke("goal") };

function terrain(name: string, cost: number, common = false): ToolChoice {
  return {
    label: () => t(name, { cost }),
    tool: {
      ...stroke({ terrain: cost }),
      press: (studio, at, { pane, viewport }) =>
        studio.press({ terrain: cost }, studio.snapToEnd(pane, viewport, at)),
      keys: ends,
    },
    common,
  };
}

const pan: ToolChoice = { label: () => t("tool-pan") };

/** The tools for each kind of world, the default first. */
export const TOOLS: Record<WorldKind, ToolChoice[]> = {
  grid: [
    terrain("tool-wall", 0, true),
    terrain("tool-grass", 3, true),
    terrain("tool-swamp", 5, true),
    terrain("tool-erase", 1, true),
    ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((cost) => terrain("tool-cost", cost)),
    { label: () => t("tool-start"), tool: ends.s },
    { label: () => t("tool-goal"), tool: ends.g },
    ...(["enemy", "kill", "ambush"] as const).map((threat) => ({
      label: () => t(`tool-${threat}`),
      help: () => t(`tool-${threat}.help`),
      tool: { ...stroke({ threat }), keys: ends },
    })),
    WAYPOINT_TOOL,
    pan,
  ],
  graph: [...GRAPH_TOOLS, pan],
  board: [pick, pan],
};

export const chosenTool = signal<ToolChoice | undefined>(undefined);

export function currentTool(world: WorldKind): ToolChoice | undefined {
  return TOOLS[world].find((tool) => tool === chosenTool.value) ?? TOOLS[world][0];
}
