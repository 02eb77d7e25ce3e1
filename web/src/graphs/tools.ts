import type { GraphEdit, GraphTool, Studio } from "../../pkg/stepstar.js";
import type { Tool } from "../board/tool";
import type { ToolChoice } from "../edit/tools";
import { notify } from "../state/notices";
import { t } from "../wording";

export function editGraph(studio: Studio, edit: GraphEdit): void {
  if (studio.editGraph(edit)) notify({ text: () => t("graph-h-reset"), topic: "h-reset" });
}

function atCursor(edit: "set-start" | "set-goal" | "delete-node"): Tool {
  return { press: (studio) => editGraph(studio, { edit, node: studio.pointed ?? 0 }) };
}

const addBeside: Tool = { press: (studio, at) => studio.addNodeNear(at) };

const keys = {
  s: atCursor("set-start"),
  g: atCursor("set-goal"),
  n: addBeside,
  delete: atCursor("delete-node"),
  backspace: atCursor("delete-node"),
};

function choice(name: GraphTool, moreKeys = {}): ToolChoice {
  return {
    label: () => t(`tool-${name}`),
    help: () => t(`graph-help-${name === "arrow" ? "edge" : name}`),
    common: true,
    tool: {
      press: (studio, at, { pane, viewport }) =>
        studio.graphPress(name, pane, viewport, at) || "pan",
      drag: (studio, at) => studio.graphDrag(at),
      release: (studio) => studio.graphRelease(),
      cancel: (studio) => studio.graphCancel(),
      keys: { ...keys, ...moreKeys },
    },
  };
}

export const GRAPH_TOOLS = [
  choice("select"),
  choice("node", { enter: addBeside, " ": addBeside }),
  choice("edge"),
  choice("arrow"),
  choice("erase"),
];

export const WAYPOINT_TOOL: ToolChoice = {
  label: () => t("tool-waypoint"),
  tool: { press: (studio, at, { pane }) => studio.toggleWaypoint(pane, at) },
};
