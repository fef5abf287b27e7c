import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Kind, type Kinds, type Records, type StoryEntry, useClient } from "../connection";
import { delay, play, type Sound } from "../widgets";

/** Something that takes over the wall for a few seconds. */
export interface Moment {
  kicker: string;
  title: string;
  text?: string;
  sound?: Sound;
  /** Shown in place of the words, for so long. It is never dropped from a long queue. */
  drawing?: { body: ComponentChildren; ms: number };
  clock?: Kinds["clock"];
  /** That clock before it moved. */
  earlier?: Kinds["clock"];
  /** The entry that brought it. */
  entry?: string;
}

export type Snapshot<K extends Kind> = { [Each in K]: Kinds[Each][] };

/** Finds the moments in a patch, by comparing the records of some kinds before and after it. */
export interface Watcher {
  kinds: Kind[];
  moments(before: Snapshot<Kind>, after: Snapshot<Kind>, entry: StoryEntry): Moment[];
}

function snapshotOf(records: Records, { kinds }: Watcher): Snapshot<Kind> {
  return Object.fromEntries(kinds.map((kind) => [kind, records.all(kind)])) as Snapshot<Kind>;
}

const MOST_WAITING = 5;

/** The moment on show. A fresh view brings none, so a reload repeats nothing. */
export function useMoments(watcher: Watcher): Moment | undefined {
  const client = useClient();
  const [queue, setQueue] = useState<Moment[]>([]);
  const [showing] = queue;
  const seen = useRef({ views: client.views, snapshot: snapshotOf(client.records, watcher) });

  useEffect(
    () =>
      client.subscribe(() => {
        const before = seen.current;
        const snapshot = snapshotOf(client.records, watcher);
        seen.current = { views: client.views, snapshot };
        const [latest] = client.story;
        if (before.views !== client.views || !latest) return;
        if (latest.undoes.length) {
          const stands = ({ entry = "" }: Moment) => !latest.undoes.includes(entry);
          return setQueue((waiting) => (waiting.every(stands) ? waiting : waiting.filter(stands)));
        }
        const moments = watcher
          .moments(before.snapshot, snapshot, latest)
          .map((moment) => ({ ...moment, entry: latest.id }));
        if (moments.length) setQueue((waiting) => enqueue(waiting, moments));
      }),
    [client, watcher],
  );

  useEffect(() => {
    if (!showing) return;
    if (showing.sound) play(showing.sound);
    const dismiss = () => setQueue((waiting) => waiting.filter((each) => each !== showing));
    return delay(showing.drawing?.ms ?? readingTime(showing), dismiss);
  }, [showing]);

  return showing;
}

/** A clock's new moment replaces its old one, and a new phase's bell goes ahead of older moments. */
function enqueue(waiting: Moment[], fresh: Moment[]): Moment[] {
  const bell = fresh.findIndex((moment) => moment.sound === "bell");
  const outdated = (old: Moment) =>
    (old.sound === "bell" && bell >= 0) ||
    fresh.some((each) => each.clock && each.clock.id === old.clock?.id);
  const rest = [...waiting.filter((old) => !outdated(old)), ...fresh.slice(bell + 1)];
  const kept = rest.filter((each, index) => each.drawing || index >= rest.length - MOST_WAITING);
  return [...fresh.slice(0, bell + 1), ...kept];
}

function readingTime({ title, text = "" }: Moment): number {
  return Math.min(12_000, 2_500 + 45 * (title.length + text.length));
}
