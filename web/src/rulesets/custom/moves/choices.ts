import { type GameClient, revisionOf, useClient, useQuery } from "../../../connection";
import { holdingsOf, type Player } from "../terms";

interface Question {
  action?: string;
  stake?: number;
  assists?: number;
  order?: string;
}

/** How each action stands for a player. */
export function useChoices(player: Player, question: Question = {}) {
  const client = useClient();
  const wanted = client.me.status !== "waiting" && client.game.status !== "ended";
  const query = wanted ? ({ type: "order.choices", seat: player.id, ...question } as const) : null;
  const { answers, fresh } = useQuery(
    query,
    "choice",
    playersPart(client, player),
    roomsPart(client),
  );
  return { choices: answers, fresh };
}

function roomsPart({ records }: GameClient): unknown[] {
  const [phase, actions] = [records.one("phase"), records.all("action_type")];
  const isRead = (clock: string) => actions.some(({ clocks }) => !clocks || clocks.includes(clock));
  return [
    [phase?.id, phase?.overtime, records.one("turn")?.closed],
    actions.map(revisionOf),
    records.all("clock").map(({ id, filled }) => isRead(id) && filled),
  ];
}

function playersPart({ records }: GameClient, { id: seat, faction }: Player): unknown[] {
  return [
    [seat, faction, records.get("seat", seat)?.status],
    holdingsOf(records, faction, seat).map(({ counter, held }) => [counter.value, held]),
    records.all("order", { faction: faction ?? "" }).map(({ id, stage }) => id + stage),
    records.all("held_item", { seat }).map(({ id }) => id),
    records.all("group_membership", { seat }).map(({ id }) => id),
  ];
}
