import { useClient } from "../../../connection";
import { isOpen } from "../../../features/actions/stages";
import { useAttention } from "../../../phone/attention";
import { useDismissed } from "../../../phone/nowSection";
import { puttingFirst } from "../../../widgets";
import { hasNextMove } from "../moves/RollCard";
import { askedOf } from "../terms";
import { announcementsFor, happenedTo } from "./alerts";

export type Agenda = ReturnType<typeof useAgenda>;

const MOST_UNFOLDED = 2;

/** Everything that wants this player's attention. */
export function useAgenda(faction: string) {
  const client = useClient();
  const { records, me } = client;
  const [dismissed] = useDismissed();

  const asked = askedOf(records, faction);
  const heard = asked.filter((action) => action.assist || !dismissed.includes(action.id));
  const toAnyone = heard.filter((action) => !action.assist && !action.asked.includes(faction));
  // Many requests to everyone are folded, or in a big game they would hide everything else.
  const foldedAssists = toAnyone.length > MOST_UNFOLDED ? toAnyone : [];
  const assists = heard.filter((action) => !foldedAssists.includes(action));

  // Newest first, so that a flashback stands above the action that waits for it.
  const actions = records.all("action", { faction }).filter(isOpen).reverse();
  const mine = actions.filter((action) => action.by_seat === me.id);
  const movable = mine.filter((action) => hasNextMove(action) && !action.private);
  const offers = records.all("offer");
  const { phase, moves = [] } = records.one("phase") ?? {};
  const allowed = records.get("allowance", faction)?.actions ?? 0;

  const attention = useAttention({
    happened: happenedTo(records, faction),
    announcements: announcementsFor(client, asked),
    asks: [...assists.filter((each) => !each.assist), ...offers.filter(({ to }) => to === faction)],
    leads: mine,
    ignorable: asked,
  });
  return {
    ...attention,
    faction,
    /** Whether this player can make such a move now. */
    allows: (move: (typeof moves)[number]) => attention.canAct && moves.includes(move),
    phase,
    actionsLeft: moves.includes("propose") ? Math.max(0, allowed) : 0,
    actions: puttingFirst(actions, (action) => mine.includes(action)),
    /** The action for the main button. A stray tap could roll it, so it must be their only one. */
    underThumb: movable.length === 1 ? movable[0] : undefined,
    busy: movable.length > 0,
    assists,
    foldedAssists,
    offers,
  };
}
