import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { LinkContext, useRedraw } from "../connection/hooks";
import { Link } from "../connection/link";
import type { Kinds } from "../connection/protocol";
import { Later, type Loader, Waiting } from "../widgets/Later";
import { Status } from "../widgets/Status";

/** The one place that knows which rulesets have screens. */
const SCREENS: Record<string, Record<Kinds["seat"]["role"], Loader>> = {
  warrens: {
    player: () => import("../warrens/phone/Phone"),
    gm: () => import("../warrens/console/Console"),
    screen: () => import("../warrens/screen/Screen"),
  },
};

export function Seated({ card, seat }: { card: string; seat?: string }) {
  const [link] = useState(() => new Link(card, seat));
  const redraw = useRedraw();
  useLayoutEffect(() => link.subscribe(redraw), [link, redraw]);
  const title =
    link.views && !link.shutOut ? `${link.me.name} · ${link.game.title}` : "Roundkeeper";
  useEffect(() => {
    document.title = title;
  }, [title]);

  if (link.shutOut) return <ShutOut why={link.shutOut} />;
  if (!link.views) return <Waiting>Connecting… Stay on the game’s Wi-Fi.</Waiting>;
  const load = SCREENS[link.game.ruleset]?.[link.me.role];
  if (!load) return <ShutOut why="This server has no screens for this game’s rules." />;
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
      <Later load={load} />
      <Status />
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
