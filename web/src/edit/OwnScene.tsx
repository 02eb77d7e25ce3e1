import { useLayoutEffect } from "preact/hooks";
import { ProblemPicker } from "../files/ProblemPicker";
import { problems } from "../files/scenarios";
import { GameCards } from "../games/GameCards";
import { Inspector } from "../graphs/Inspector";
import { Workspace } from "../search/Workspace";
import { embedded, route } from "../state/route";
import { useSession } from "../state/session";
import { Toolbar } from "./Toolbar";
import { currentTool } from "./tools";

/** Explore and Compare: the user's own scene, with one search or several. */
export function OwnScene() {
  const session = useSession();
  const { world, title: named, notes } = session.view.value;
  const compare = route.value.place === "compare";
  useLayoutEffect(() => session.move((studio) => studio.setCompare(compare)), [compare]);
  // The card of problems names their map.
  const title = problems.value ? "" : named;
  const guide = (title || notes) && (
    <div class="card notes">
      {title && <h2>{title}</h2>}
      {notes && <p>{notes}</p>}
    </div>
  );
  return (
    <>
      {!embedded && <Toolbar />}
      <Workspace
        guide={
          <>
            {guide}
            <ProblemPicker />
            {!embedded && <GameCards />}
          </>
        }
        tool={embedded ? undefined : currentTool(world)?.tool}
      />
      <Inspector />
    </>
  );
}
