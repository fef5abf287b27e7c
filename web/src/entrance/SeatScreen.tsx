import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ClientContext, GameClient, useRedraw } from "../connection";
import { LANGUAGE, tr } from "../i18n";
import { Interrupted, Lazy, Link, type Loader, Loading, Status, useTheme } from "../widgets";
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
  useLanguage(client.records.one("game")?.language);
  const themeLoaded = useTheme(client.records.one("game")?.ruleset);

  if (client.denial) return <Denied why={client.denial} />;
  if (!client.views) return <Loading>{tr("Connecting… Stay on the game’s Wi-Fi.")}</Loading>;
  const phone = PHONES[`../rulesets/${client.game.ruleset}/phone/Phone.tsx`];
  const load = (client.me.role === "player" && phone) || loadOtherScreens;
  return (
    <ClientContext.Provider value={client}>
      {client.onlooking && (
        <aside class="onlooking">
          {tr("You are seeing what {name} sees. Nothing can be sent.", { name: client.me.name })}
        </aside>
      )}
      {client.game.rehearsal && !client.onlooking && (
        <aside class="onlooking">{tr("A rehearsal. This is not the real game.")}</aside>
      )}
      {themeLoaded && <Lazy load={load} />}
      <Status />
      <Interrupted />
    </ClientContext.Provider>
  );
}

/** The server picks the game's language for a seat's page, unless its store was away just then. */
function useLanguage(language: string | undefined) {
  useEffect(() => {
    const url = new URL(location.href);
    // Once only, since a stored game's language may be one that this server lacks.
    if (!language || language === LANGUAGE || url.searchParams.get("language") === language) return;
    url.searchParams.set("language", language);
    location.replace(url);
  }, [language]);
}

function Denied({ why }: { why: string }) {
  return (
    <main class="entrance stack">
      <h1>{tr("No way in")}</h1>
      <p role="alert">{why}</p>
      <Link class="primary" href="/">
        {tr("Type a code")}
      </Link>
    </main>
  );
}
