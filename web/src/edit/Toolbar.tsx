import { VehicleButton } from "../games/VehicleCard";
import { IconButton } from "../parts/Icon";
import { Popover } from "../parts/Popover";
import { useSession } from "../state/session";
import { t } from "../wording";
import { MapMenu } from "./MapMenu";
import { RulesMenu } from "./RulesMenu";
import { chosenTool, currentTool, TOOLS, type ToolChoice } from "./tools";

function ToolButtons({ tools, onChosen }: { tools: ToolChoice[]; onChosen?: () => void }) {
  const current = currentTool(useSession().view.value.world);
  return tools.map((tool) => (
    <button
      key={tool}
      type="button"
      aria-pressed={tool === current}
      onClick={() => {
        chosenTool.value = tool;
        onChosen?.();
      }}
    >
      {tool.label()}
    </button>
  ));
}

/** The one row of editing controls in Explore and Compare. */
export function Toolbar() {
  const session = useSession();
  const { world, canUndo, canRedo, compare, canAddPane } = session.view.value;
  const rare = TOOLS[world].filter((tool) => !tool.common);
  const chosenRare = rare.find((tool) => tool === currentTool(world));
  return (
    <div class="toolbar">
      <ToolButtons tools={TOOLS[world].filter((tool) => tool.common)} />
      <Popover
        class={chosenRare ? "chosen" : ""}
        label={chosenRare ? t("more-chosen", { tool: chosenRare.label() }) : t("more")}
      >
        {(close) => (
          <div class="tool-grid">
            <ToolButtons tools={rare} onChosen={close} />
            <VehicleButton onChosen={close} />
          </div>
        )}
      </Popover>
      <IconButton
        icon="undo"
        label={t("undo")}
        disabled={!canUndo}
        onClick={() => session.act((studio) => studio.undo())}
      />
      <IconButton
        icon="redo"
        label={t("redo")}
        disabled={!canRedo}
        onClick={() => session.act((studio) => studio.redo())}
      />
      <span class="tool-help">{currentTool(world)?.help?.()}</span>
      <MapMenu />
      {world !== "graph" && <RulesMenu />}
      {compare && (
        <button
          type="button"
          disabled={!canAddPane}
          onClick={() => session.act((studio) => studio.addPane())}
        >
          {t("add-pane")}
        </button>
      )}
    </div>
  );
}
