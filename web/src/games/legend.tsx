import "./games.css";
import { useSession } from "../state/session";
import { rich, t } from "../wording";

function Swatch({ name }: { name: string }) {
  return (
    <span>
      <i class={`swatch ${name}`} /> {t(`legend-${name}`)}
    </span>
  );
}

/** What a game's marks on the board mean. */
export function GameKey() {
  const { threats, vehicle, link } = useSession().view.value.games;
  return (
    <>
      {threats && <Swatch name="heat" />}
      {vehicle && ["fog", "driven", "planned"].map((name) => <Swatch key={name} name={name} />)}
      {link && <span>{t("legend-sets")}</span>}
      {link && <span>{rich("legend-link", { turn: link.turnCost })}</span>}
    </>
  );
}

/** What the tile that is pointed at costs and why. `terrain` is as the search sees it. */
export function TileFacts({ terrain }: { terrain: number | undefined }) {
  const session = useSession();
  // Reading these renders it again when the pointer moves or the scene changes.
  if (session.pointed.value === undefined || !session.view.value) return null;
  const { cost, ambush, unseen, set } = session.studio.gameDetail();
  const ground = terrain === undefined ? undefined : t("detail-terrain", { terrain });
  const parts = cost && { fire: String(cost.fire), kills: String(cost.kills) };
  const facts = [
    unseen
      ? t("detail-unseen")
      : cost
        ? t("detail-sum", { ...parts, ground, total: String(cost.total) })
        : ground,
    ambush && t("detail-ambush"),
    set !== undefined && t("detail-set", { set }),
  ];
  return <>{facts.map((fact) => fact && <span key={fact}>{fact}</span>)}</>;
}
