import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Transport } from "../search/Transport";
import { embedded, route } from "../state/route";
import { SessionContext } from "../state/session";
import { t, worldKind } from "../wording";
import { Header } from "./Header";
import { Help } from "./Help";
import { Notices } from "./Notices";
import { currentPlace } from "./places";
import { LeavePresent, presenting } from "./present";

export function App() {
  const { Content, session: sessionOf } = currentPlace();
  const session = sessionOf();
  useLayoutEffect(
    () => () => {
      session.playing.value = false;
    },
    [session],
  );
  useSignalEffect(() => {
    worldKind.value = currentPlace().session().view.value.world;
  });
  useSignalEffect(() => {
    document.title = `${t(`place-${route.value.place}`)} · Stepstar`;
  });
  return (
    <SessionContext.Provider value={session}>
      {!embedded && !presenting.value && <Header />}
      <main>
        <h1 class="visually-hidden">Stepstar: {t(`place-${route.value.place}`)}</h1>
        <Content />
        {presenting.value && <LeavePresent />}
      </main>
      <Transport />
      <Notices />
      <Help />
    </SessionContext.Provider>
  );
}
