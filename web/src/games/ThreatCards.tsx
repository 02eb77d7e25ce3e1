import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { ThreatSetting, ThreatView } from "../../pkg/stepstar.js";
import { Entry } from "../parts/Field";
import { Mention } from "../search/Mention";
import { useSession } from "../state/session";
import { gap, rich, t } from "../wording";
import { Action, Card } from "./Card";

const ROUND_MS = 700;
/** With only one way through, the route never changes. */
const MOST_ROUNDS = 30;

function Setting({ name, value }: { name: ThreatSetting; value: number }) {
  const session = useSession();
  return (
    <Entry
      name={`threat-${name}`}
      numeric
      value={value}
      onChange={(text) => session.act((studio) => studio.setThreat(name, text))}
    />
  );
}

export function EnemyCard({ threats: { enemy, enemyAt } }: { threats: ThreatView }) {
  if (!enemy || !enemyAt) return null;
  return (
    <Card
      title={rich("enemy-title", { at: <Mention spot={enemyAt} /> })}
      aside={<Action class="link" name="remove-enemy" does={(studio) => studio.removeEnemy()} />}
    >
      <div class="row">
        {(["range", "facing", "arc", "cost"] as const).map((name) => (
          <Setting key={name} name={name} value={enemy[name]} />
        ))}
      </div>
      <p class="hint">{t("enemy-hint")}</p>
    </Card>
  );
}

/** Sends characters one after another, for as long as each dies where the last did. */
function Rounds({ threats: { round, canPlay, ambushes } }: { threats: ThreatView }) {
  const session = useSession();
  const left = useSignal(0);
  const send = (more: number) => {
    left.value = more;
    session.move((studio) => studio.playRound());
  };
  const goesOn = left.value > 0 && round !== undefined && round.repeats !== false;
  useEffect(() => {
    if (!goesOn) left.value = 0;
    const timer = goesOn && round.repeats && setTimeout(() => send(left.value - 1), ROUND_MS);
    return () => clearTimeout(timer || undefined);
  }, [goesOn, round?.number, round?.repeats]);
  return (
    <>
      <div class="row">
        <button type="button" disabled={!canPlay} onClick={() => send(0)}>
          {t("one-round")}
        </button>
        {ambushes > 0 && (
          <button
            type="button"
            disabled={!canPlay && !goesOn}
            onClick={() => {
              if (goesOn) left.value = 0;
              else send(MOST_ROUNDS - 1);
            }}
          >
            {t(goesOn ? "stop-rounds" : "many-rounds")}
          </button>
        )}
      </div>
      <p role="status">
        {round &&
          rich(round.death ? "round-killed" : "round-safe", {
            round: round.number,
            at: round.death && <Mention spot={round.death} />,
          })}
        {gap()}
        {round?.death &&
          round.repeats !== undefined &&
          rich(round.repeats ? "route-same" : "route-changed")}
      </p>
    </>
  );
}

export function KillsCard({ threats }: { threats: ThreatView }) {
  const { compare, games } = useSession().view.value;
  const { kills, ambushes, killCost, fade, round } = threats;
  if (kills.length === 0 && ambushes === 0) return null;
  const forget = (
    <Action class="link" name="forget-kills" does={(studio) => studio.forgetKills()} />
  );
  const hasRounds = !compare && !games.vehicle;
  return (
    <Card title={t("kills-title")} aside={kills.length > 0 && forget}>
      <div class="row">
        <Setting name="kill-cost" value={killCost} />
        {hasRounds && <Setting name="fade" value={fade} />}
      </div>
      {hasRounds && <Rounds threats={threats} />}
      {hasRounds && !round && <p class="hint">{t("rounds-hint")}</p>}
    </Card>
  );
}
