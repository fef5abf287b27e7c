import { useRef } from "preact/hooks";
import { useClient, useStored } from "../connection";
import type { Announcement } from "../features/attention/announcements";
import { BELONGINGS } from "../features/cast/alerts";
import { RULINGS } from "../features/control/Rules";
import { useOnEnding } from "../features/endings/useOnEnding";
import { NOTES } from "../features/messages/announcements";
import { NEWS } from "../features/news/alerts";
import { NODS } from "../features/nods/NodCard";
import { PHASES } from "../features/phases/announcements";
import { PRESS } from "../features/press/Headline";
import { DISCOVERIES } from "../features/props/DiscoveryCard";
import { PUZZLES } from "../features/puzzles/PuzzleCard";
import { WALK_INS } from "../features/seats/Teammates";
import { VOTES } from "../features/votes/VoteCard";
import { useOpenDialog } from "../widgets";
import { type Alert, useDismissed } from "./nowSection";

/** The features that put cards on every game's Now page, or have announcements. */
const SECTIONS = [
  PHASES,
  WALK_INS,
  NODS,
  NEWS,
  RULINGS,
  VOTES,
  DISCOVERIES,
  PUZZLES,
  PRESS,
  NOTES,
  BELONGINGS,
];

interface Thing {
  id: string;
}

/** What a ruleset adds. */
interface Own {
  happened?: Alert[];
  announcements: Announcement[];
  /** They wait for this player, and are counted on the tab. */
  asks: Thing[];
  /** They go to the top of the page, which scrolls up for a new one. */
  leads: Thing[];
  /** Whatever else can be dismissed. */
  ignorable?: Thing[];
}

export type Attention = ReturnType<typeof useAttention>;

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

  const common = SECTIONS.flatMap((section) => section.alerts?.(client) ?? []);
  const happened = useTimesOfArrival([...common, ...(own.happened ?? [])]);
  const alerts = happened
    .filter(({ id }) => !dismissed.includes(id))
    .reverse()
    .sort((a, b) => b.at - a.at);
  const cardsAt = (place: "top" | "first" | "room") =>
    SECTIONS.flatMap((section) => section[place]?.(client) ?? []);
  const cards = { top: cardsAt("top"), first: cardsAt("first"), room: cardsAt("room") };
  const asks = [
    ...Object.values(cards).flatMap((some) => some.filter((each) => !each.answered)),
    ...own.asks,
  ];

  return {
    page,
    turnTo,
    playing,
    canAct: playing && game.status === "running",
    cards,
    alerts,
    announcements: [
      ...SECTIONS.flatMap((section) => section.announcements?.(client) ?? []),
      ...own.announcements,
    ],
    waiting: game.status === "ended" ? 0 : (playing ? asks.length : 0) + alerts.length,
    /** Changes when something new goes to the top of the page. */
    headline: [
      records.one("phase")?.id,
      game.status,
      ...[...own.leads, ...cards.room, ...asks].map(({ id }) => id),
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
