import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { GameClient } from "../connection/client";
import { useClient, useStored } from "../connection/hooks";
import { useOnEnding } from "../features/endings/useOnEnding";
import { DiscoveryCard } from "../features/props/DiscoveryCard";
import { PuzzleCard } from "../features/puzzles/PuzzleCard";
import { ballotOf, openVotes, VoteResult } from "../features/votes/Vote";
import { Card } from "../widgets/Card";
import { useOpenDialog } from "../widgets/StoredOpener";

interface Thing {
  id: string;
}

/** Something that has happened, and stays on the page until it is dismissed. */
export interface Alert extends Thing {
  at: number;
  card: ComponentChildren;
}

/** What a ruleset adds. */
interface Own {
  happened: Alert[];
  /** They wait for this player, and are counted on the tab. */
  asks: Thing[];
  /** They go to the top of the page, which scrolls up for a new one. */
  leads: Thing[];
  /** Whatever else can be dismissed. */
  ignorable?: Thing[];
}

export type Attention = ReturnType<typeof useAttention>;

export function useDismissed() {
  return useStored<string[]>("dismissed", []);
}

/** Everything that wants this player's attention. */
export function useAttention(own: Own) {
  const client = useClient();
  const { records, me, game } = client;
  const [dismissed, setDismissed] = useDismissed();
  const [page, turnTo] = useStored("page", "Now");
  const [, setDialog] = useOpenDialog();
  useOnEnding(() => {
    setDialog(undefined);
    turnTo("Now");
  });
  const playing = me.status === "playing";

  const happened = useTimesOfArrival([...inAnyGame(client), ...own.happened]);
  const alerts = happened
    .filter(({ id }) => !dismissed.includes(id))
    .reverse()
    .sort((a, b) => b.at - a.at);
  const walkIns = records.all("seat").filter((seat) => seat.status === "waiting");
  const nods = records.all("nod");
  const votes = openVotes(records);
  const puzzles = records.all("puzzle").filter((puzzle) => puzzle.status === "open");
  const ballots = votes.filter((vote) => vote.status === "open" && !ballotOf(records, vote, me));
  const asks = [...puzzles, ...walkIns, ...nods.filter((nod) => nod.seat !== me.id), ...own.asks];

  return {
    page,
    turnTo,
    playing,
    canAct: playing && game.status === "running",
    votes,
    puzzles,
    walkIns,
    nods,
    owesABallot: ballots.length > 0,
    alerts,
    waiting:
      game.status === "ended" ? 0 : (playing ? ballots.length + asks.length : 0) + alerts.length,
    /** Changes when something new goes to the top of the page. */
    headline: [
      records.one("phase")?.id,
      game.status,
      ...[...own.leads, ...votes, ...asks].map(({ id }) => id),
    ].join(),
    dismiss(some: Thing[]) {
      const inView = new Set([...happened, ...(own.ignorable ?? [])].map(({ id }) => id));
      setDismissed([...dismissed.filter((id) => inView.has(id)), ...some.map(({ id }) => id)]);
    },
  };
}

/**
 * Dates each alert that comes while the page is open from when it came. A record's own time may be
 * when it was begun or due, which would put an old result above a new one.
 */
function useTimesOfArrival(alerts: Alert[]): Alert[] {
  const client = useClient();
  const [now, known] = [client.now(), useRef<Map<string, number>>()];
  const timed = alerts.map((alert) => ({
    ...alert,
    at: known.current ? (known.current.get(alert.id) ?? now) : Math.min(alert.at, now),
  }));
  known.current = new Map(timed.map(({ id, at }) => [id, at]));
  return timed;
}

export function alertsOf<T extends Thing & { at: number }>(
  some: T[],
  draw: (thing: T) => ComponentChildren,
  when = (thing: T) => thing.at,
): Alert[] {
  return some.map((thing) => ({ id: thing.id, at: when(thing), card: draw(thing) }));
}

function inAnyGame({ records, me }: GameClient): Alert[] {
  const words = (kicker: string) => (thing: { text: string }) => (
    <Card kicker={kicker}>
      <p class="prose">{thing.text}</p>
    </Card>
  );
  return [
    ...alertsOf(records.all("news"), words("News")),
    ...alertsOf(records.all("ruling"), words("The GMs have ruled")),
    ...alertsOf(
      records.all("vote").filter((vote) => vote.status === "decided"),
      (vote) => <VoteResult vote={vote} />,
      (vote) => vote.closed_at ?? vote.ends_at,
    ),
    ...alertsOf(
      records.all("discovery").filter((found) => found.by_seat !== me.id),
      (found) => <DiscoveryCard found={found} />,
    ),
    ...alertsOf(
      records.all("puzzle").filter((puzzle) => puzzle.status !== "open"),
      (puzzle) => <PuzzleCard puzzle={puzzle} />,
    ),
  ];
}
