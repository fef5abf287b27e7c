import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { LinkContext, useRedraw } from "../connection/hooks";
import { Link } from "../connection/link";
import { Interrupted } from "../widgets/Interrupted";
import { Later, type Loader, Waiting } from "../widgets/Later";
import { useMood } from "../widgets/mood";
import { Status } from "../widgets/Status";

type Screen = Awaited<ReturnType<Loader>>;

/** A ruleset's screens are found by its id, which is its folder's name. */
const SCREENS = import.meta.glob<Screen>([
  "../*/{phone/Phone,console/Console,screen/Screen}.tsx",
  "!../plain/**",
]);
/** One step removed, so that other games' phones do not load the list of its files. */
const loadPlain = () => import("../plain/Plain");
const FILES = { player: "phone/Phone", gm: "console/Console", screen: "screen/Screen" };

export function Seated({ card, seat }: { card: string; seat?: string }) {
  const [link] = useState(() => new Link(card, seat));
  const redraw = useRedraw();
  useLayoutEffect(() => link.subscribe(redraw), [link, redraw]);
  const title =
    link.views && !link.shutOut ? `${link.me.name} · ${link.game.title}` : "Roundkeeper";
  useEffect(() => {
    document.title = title;
  }, [title]);
  const inTheMood = useMood(link.records.one("game")?.ruleset);

  if (link.shutOut) return <ShutOut why={link.shutOut} />;
  if (!link.views) return <Waiting>Connecting… Stay on the game’s Wi-Fi.</Waiting>;
  const load = SCREENS[`../${link.game.ruleset}/${FILES[link.me.role]}.tsx`] ?? loadPlain;
  return (
    <LinkContext.Provider value={link}>
      {link.onlooking && (
        <aside class="onlooking">
          You are seeing what {link.me.name} sees. Nothing can be sent.
        </aside>
      )}
      {link.game.rehearsal && !link.onlooking && (
        <aside class="onlooking">A rehearsal. This is not the real game.</aside>
      )}
      {inTheMood && <Later load={load} />}
      <Status />
      <Interrupted />
    </LinkContext.Provider>
  );
}

function ShutOut({ why }: { why: string }) {
  return (
    <main class="door stack">
      <h1>No way in</h1>
      <p role="alert">{why}</p>
      <a class="button primary" href="/">
        Type a code
      </a>
    </main>
  );
}
