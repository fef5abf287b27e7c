import { useKept, useLink } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import { nextMove } from "../moves/ActionCard";
import { type Action, concerns, isOpen, type Project } from "../terms";

export type Alert = Kinds["news"] | Kinds["scar"] | Action | Project;
export type Agenda = ReturnType<typeof useAgenda>;

/** Everything that wants this player's attention. */
export function useAgenda(faction: string) {
  const { records, me, game } = useLink();
  const [dismissed, setDismissed] = useKept<string[]>("dismissed", []);
  const ours = <T extends { faction: string | null }>(some: T[]) =>
    some.filter((each) => each.faction === faction);
  const playing = me.status === "playing";
  const canAct = playing && game.status === "running";

  const happened: Alert[] = [
    ...records.all("news"),
    ...records.all("scar"),
    ...ours(records.all("action")).filter(
      (action) => action.stage === "settled" || action.stage === "declined" || action.reason,
    ),
    ...ours(records.all("project")).filter((project) => project.status === "done"),
  ];
  const asked = records.all("action").filter((action) => concerns(action, faction));
  const fresh = (each: { id: string }) => !dismissed.includes(each.id);
  const alerts = happened.filter(fresh).sort((a, b) => when(b) - when(a));
  const pleas = asked.filter((action) => action.assist || fresh(action));

  // Newest first, so that a flashback stands above the action that waits for it.
  const actions = ours(records.all("action")).filter(isOpen).reverse();
  const mine = actions.filter((action) => action.by === me.name);
  const walkIns = records.all("seat").filter((seat) => seat.status === "waiting");
  const [nods, offers] = [records.all("nod"), records.all("offer")];
  const asksOfUs = [
    ...walkIns,
    ...nods.filter((nod) => nod.seat !== me.id),
    ...pleas.filter((action) => !action.assist),
    ...offers.filter((offer) => offer.to === faction),
  ];

  return {
    faction,
    playing,
    canAct,
    phase: records.one("phase")?.phase,
    actions: [...mine, ...actions.filter((action) => !mine.includes(action))],
    /** Only a player's own action goes under their thumb, where a stray tap could roll it. */
    underThumb: mine.find((action) => nextMove(action)),
    walkIns,
    nods,
    pleas,
    offers,
    alerts,
    waiting: game.status === "ended" ? 0 : (playing ? asksOfUs.length : 0) + alerts.length,
    /** Changes when something new goes to the top of the page. */
    headline: [
      records.one("phase")?.id,
      game.status,
      ...[...mine, ...asksOfUs].map(({ id }) => id),
    ].join(),
    dismiss(some: { id: string }[]) {
      const inView = new Set([...happened, ...asked].map((each) => each.id));
      setDismissed([...dismissed.filter((id) => inView.has(id)), ...some.map((each) => each.id)]);
    },
  };
}

function when(alert: Alert): number {
  if (alert.kind === "project") return alert.finished_at ?? 0;
  return alert.kind === "action" ? (alert.rolled_at ?? alert.at) : alert.at;
}
