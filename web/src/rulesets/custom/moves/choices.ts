import { useEffect, useRef, useState } from "preact/hooks";
import { type GameClient, revisionOf, useClient } from "../../../connection";
import { type Choice, holdingsOf, type Player } from "../terms";

const SOON_MS = 120;
/** A whole hall asks when the phase changes, so each phone waits for a random part of this. */
const SPREAD_MS = 800;
const RETRY_MS = 3_000;

interface Question {
  action?: string;
  stake?: number;
  assists?: number;
  order?: string;
}

/**
 * How each action stands for a player. The server is asked again only when something that the
 * answer rests on has changed. Until it replies, the last answer is kept and is not `fresh`.
 */
export function useChoices(player: Player, question: Question = {}) {
  const client = useClient();
  const [answer, setAnswer] = useState<{ to: string; choices: Choice[] }>();
  const shared = JSON.stringify(roomsPart(client));
  const asking = JSON.stringify([question, shared, playersPart(client, player), client.views]);
  const lastShared = useRef(shared);
  const wanted = client.online && client.me.status !== "waiting" && client.game.status !== "ended";

  // biome-ignore lint/correctness/useExhaustiveDependencies: `asking` stands for all that it reads
  useEffect(() => {
    if (!wanted) return;
    let current = true;
    const ask = async () => {
      const reply = await client.preview({ type: "order.choices", seat: player.id, ...question });
      if (!current) return;
      if (!reply || (!reply.ok && ["too_fast", "unavailable"].includes(reply.error.code))) {
        timer = setTimeout(ask, RETRY_MS);
      } else {
        const choices = reply.ok ? reply.records.filter((each) => each.kind === "choice") : [];
        setAnswer({ to: asking, choices });
      }
    };
    const spread = lastShared.current === shared ? 0 : Math.random() * SPREAD_MS;
    let timer = setTimeout(ask, answer ? SOON_MS + spread : 0);
    lastShared.current = shared;
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [asking, wanted]);

  return { choices: answer?.choices, fresh: client.online && answer?.to === asking };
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
