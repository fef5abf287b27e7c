import { useKept, useLink } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import { ballotOf, openVotes } from "../../talk/Vote";
import { nextMove } from "../moves/ActionCard";
import { type Action, concerns, isOpen, type Project } from "../terms";

export type Alert =
  Kinds["news" | "scar" | "vote" | "ruling" | "discovery" | "puzzle"] | Action | Project;
export type Agenda = ReturnType<typeof useAgenda>;

const MOST_CRIES = 2;

/** Everything that wants this player's attention. */
export function useAgenda(faction: string) {
  const { records, me, game } = useLink();
  const [dismissed, setDismissed] = useKept<string[]>("dismissed", []);
  const [page, turnTo] = useKept("page", "Now");
  const ours = <T extends { faction: string | null }>(some: T[]) =>
    some.filter((each) => each.faction === faction);
  const playing = me.status === "playing";
  const canAct = playing && game.status === "running";

  const happened: Alert[] = [
    ...records.all("news"),
    ...records.all("scar"),
    ...records.all("ruling"),
    ...records.all("vote").filter((vote) => vote.status === "decided"),
    ...records.all("discovery").filter((found) => found.by !== me.name),
    ...records.all("puzzle").filter((puzzle) => puzzle.status !== "open"),
    ...ours(records.all("action")).filter(
      (action) => action.stage === "settled" || action.stage === "declined" || action.reason,
    ),
    ...ours(records.all("project")).filter((project) => project.status === "done"),
  ];
  const asked = records.all("action").filter((action) => concerns(records, action, faction));
  const fresh = (each: { id: string }) => !dismissed.includes(each.id);
  const alerts = happened
    .filter(fresh)
    .reverse()
    .sort((a, b) => when(b) - when(a));
  const heard = asked.filter((action) => action.assist || fresh(action));
  const toAnyone = heard.filter((action) => !action.assist && !action.asked.includes(faction));
  // In a big hall these would bury everything else.
  const cries = toAnyone.length > MOST_CRIES ? toAnyone : [];
  const pleas = heard.filter((action) => !cries.includes(action));

  // Newest first, so that a flashback stands above the action that waits for it.
  const actions = ours(records.all("action")).filter(isOpen).reverse();
  const mine = actions.filter((action) => action.by === me.name);
  const walkIns = records.all("seat").filter((seat) => seat.status === "waiting");
  const [nods, offers] = [records.all("nod"), records.all("offer")];
  const votes = openVotes(records);
  const puzzles = records.all("puzzle").filter((puzzle) => puzzle.status === "open");
  const movable = mine.filter((action) => nextMove(action));
  const asksOfUs = [
    ...votes.filter((vote) => vote.status === "open" && !ballotOf(records, vote, me)),
    ...puzzles,
    ...walkIns,
    ...nods.filter((nod) => nod.seat !== me.id),
    ...pleas.filter((action) => !action.assist),
    ...offers.filter((offer) => offer.to === faction),
  ];

  return {
    faction,
    page,
    turnTo,
    playing,
    canAct,
    phase: records.one("phase")?.phase,
    actions: [...mine, ...actions.filter((action) => !mine.includes(action))],
    /** A stray tap could roll it, so it is the player's own, and their only one. */
    underThumb: movable.length === 1 ? movable[0] : undefined,
    busy: movable.length > 0,
    votes,
    puzzles,
    walkIns,
    nods,
    pleas,
    cries,
    offers,
    owesABallot: votes.some((vote) => asksOfUs.includes(vote)),
    alerts,
    waiting: game.status === "ended" ? 0 : (playing ? asksOfUs.length : 0) + alerts.length,
    /** Changes when something new goes to the top of the page. */
    headline: [
      records.one("phase")?.id,
      game.status,
      ...[...mine, ...votes, ...asksOfUs.filter((each) => each.kind !== "vote")].map(
        ({ id }) => id,
      ),
    ].join(),
    dismiss(some: { id: string }[]) {
      const inView = new Set([...happened, ...asked].map((each) => each.id));
      setDismissed([...dismissed.filter((id) => inView.has(id)), ...some.map((each) => each.id)]);
    },
  };
}

function when(alert: Alert): number {
  if (alert.kind === "project") return alert.finished_at ?? 0;
  if (alert.kind === "vote") return alert.ends_at;
  return alert.kind === "action" ? (alert.rolled_at ?? alert.at) : alert.at;
}
