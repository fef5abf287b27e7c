import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ClientContext, GameClient, useRedraw } from "../connection";
import { Interrupted, Lazy, type Loader, Loading, Status, useTheme } from "../widgets";
import { keepFocus } from "../widgets/keepFocus";

type Screen = Awaited<ReturnType<Loader>>;

/** A ruleset's screens are found by its id, which is its folder's name. */
const SCREENS = import.meta.glob<Screen>(
  "../rulesets/*/{phone/Phone,console/Console,projector/Projector}.tsx",
);
/** Loaded in two steps, so that other games' phones do not fetch the list of its files. */
const loadPanelScreens = () => import("../features/panels/PanelScreens");
const FILES = { player: "phone/Phone", gm: "console/Console", screen: "projector/Projector" };

export function SeatScreen(props: { card: string; seat?: string; given?: GameClient }) {
  const [client] = useState(() => props.given ?? new GameClient(props.card, props.seat));
  const redraw = useRedraw();
  useLayoutEffect(() => client.subscribe(redraw), [client, redraw]);
  useLayoutEffect(keepFocus, []);
  const title =
    client.views && !client.denial ? `${client.me.name} · ${client.game.title}` : "Roundkeeper";
  useEffect(() => {
    document.title = title;
  }, [title]);
  const themeLoaded = useTheme(client.records.one("game")?.ruleset);

  if (client.denial) return <Denied why={client.denial} />;
  if (!client.views) return <Loading>Connecting… Stay on the game’s Wi-Fi.</Loading>;
  const load =
    SCREENS[`../rulesets/${client.game.ruleset}/${FILES[client.me.role]}.tsx`] ?? loadPanelScreens;
  return (
    <ClientContext.Provider value={client}>
      {client.onlooking && (
        <aside class="onlooking">
          You are seeing what {client.me.name} sees. Nothing can be sent.
        </aside>
      )}
      {client.game.rehearsal && !client.onlooking && (
        <aside class="onlooking">A rehearsal. This is not the real game.</aside>
      )}
      {themeLoaded && <Lazy load={load} />}
      <Status />
      <Interrupted />
    </ClientContext.Provider>
  );
}

function Denied({ why }: { why: string }) {
  return (
    <main class="entrance stack">
      <h1>No way in</h1>
      <p role="alert">{why}</p>
      <a class="button primary" href="/">
        Type a code
      </a>
    </main>
  );
}
