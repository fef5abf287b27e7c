import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ClientContext, GameClient, useRedraw } from "../connection";
import { Interrupted, Lazy, type Loader, Loading, Status, useTheme } from "../widgets";
import { keepFocus } from "../widgets/keepFocus";

/** A ruleset's screens are found by its id, which is its folder's name. */
const PHONES = import.meta.glob<Awaited<ReturnType<Loader>>>("../rulesets/*/phone/Phone.tsx");
/** Loaded in two steps, so that a phone does not fetch the list of their files. */
const loadOtherScreens = () => import("./OtherScreens");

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
  const phone = PHONES[`../rulesets/${client.game.ruleset}/phone/Phone.tsx`];
  const load = (client.me.role === "player" && phone) || loadOtherScreens;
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
