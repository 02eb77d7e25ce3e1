import { Popover } from "../parts/Popover";
import { OptionChoice } from "../search/MethodMenu";
import { useSession } from "../state/session";
import { t } from "../wording";

/** Which moves exist and what they cost, for every pane. */
export function RulesMenu() {
  const { rules, world } = useSession().view.value;
  const { moves, diagonal, corners, border } = rules;
  const summary = t(world === "grid" ? `moves-${moves}` : `border-${border}`);
  return (
    <Popover label={t("rules", { summary })}>
      {world === "grid" ? (
        <>
          <OptionChoice name="moves" value={moves} />
          <OptionChoice name="diagonal" value={diagonal} />
          {moves === "8" && <OptionChoice name="corners" value={corners} />}
          <p class="hint">{t("rules.hint")}</p>
        </>
      ) : (
        <OptionChoice name="border" value={border} />
      )}
    </Popover>
  );
}
