import { useClient } from "../../../connection/hooks";
import { isOpen } from "../../../features/actions/stages";
import { useAttention, useDismissed } from "../../../phone/attention";
import { nextMove } from "../moves/ActionCard";
import { concerns } from "../terms";
import { happenedTo } from "./alerts";

export type Agenda = ReturnType<typeof useAgenda>;

const MOST_CRIES = 2;

/** Everything that wants this player's attention. */
export function useAgenda(faction: string) {
  const { records, me } = useClient();
  const [dismissed] = useDismissed();

  const asked = records.all("action").filter((action) => concerns(records, action, faction));
  const heard = asked.filter((action) => action.assist || !dismissed.includes(action.id));
  const toAnyone = heard.filter((action) => !action.assist && !action.asked.includes(faction));
  // In a big hall these would bury everything else.
  const cries = toAnyone.length > MOST_CRIES ? toAnyone : [];
  const pleas = heard.filter((action) => !cries.includes(action));

  // Newest first, so that a flashback stands above the action that waits for it.
  const actions = records
    .all("action")
    .filter((action) => action.faction === faction && isOpen(action))
    .reverse();
  const mine = actions.filter((action) => action.by_seat === me.id);
  const movable = mine.filter((action) => nextMove(action));
  const offers = records.all("offer");

  return {
    ...useAttention({
      happened: happenedTo(records, faction),
      asks: [...pleas.filter((each) => !each.assist), ...offers.filter(({ to }) => to === faction)],
      leads: mine,
      ignorable: asked,
    }),
    faction,
    phase: records.one("phase")?.phase,
    actions: [...mine, ...actions.filter((action) => !mine.includes(action))],
    /** A stray tap could roll it, so it is the player's own, and their only one. */
    underThumb: movable.length === 1 ? movable[0] : undefined,
    busy: movable.length > 0,
    pleas,
    cries,
    offers,
  };
}
