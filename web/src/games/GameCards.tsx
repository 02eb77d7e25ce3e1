import "./games.css";
import { useSession } from "../state/session";
import { LinkCard } from "./LinkCard";
import { EnemyCard, KillsCard } from "./ThreatCards";
import { VehicleCard } from "./VehicleCard";

/** The controls of whatever the user's scene holds beside its search. */
export function GameCards() {
  const { threats, vehicle, link } = useSession().view.value.games;
  return (
    <>
      {link && <LinkCard link={link} />}
      {vehicle && <VehicleCard vehicle={vehicle} />}
      {threats && !threats.placing && <EnemyCard threats={threats} />}
      {threats && !threats.placing && <KillsCard threats={threats} />}
    </>
  );
}
