import { useEffect, useRef, useState } from "preact/hooks";
import { useClient } from "../connection/hooks";
import type { Kinds } from "../connection/protocol";
import type { Records } from "../connection/records";
import type { StoryEntry } from "../connection/replies";
import { play, type Sound } from "../widgets/sound";

/** Something that takes over the wall for a few seconds. */
export interface Moment {
  kicker: string;
  title: string;
  text?: string;
  sound?: Sound;
  clock?: Kinds["clock"];
  /** That clock before it moved. */
  earlier?: Kinds["clock"];
  /** The entry that brought it. */
  entry?: string;
}

/** Says what is worth a moment, from a ruleset's snapshots before and after a patch. */
export interface Watcher<S> {
  snapshot(records: Records): S;
  moments(before: S, after: S, told: StoryEntry): Moment[];
}

const MOST_WAITING = 5;

/** The moment on show. A fresh view brings none, so a reload replays no bell. */
export function useMoments<S>(watcher: Watcher<S>): Moment | undefined {
  const client = useClient();
  const [queue, setQueue] = useState<Moment[]>([]);
  const [showing] = queue;
  const seen = useRef({ views: client.views, snapshot: watcher.snapshot(client.records) });

  useEffect(
    () =>
      client.subscribe(() => {
        const before = seen.current;
        const snapshot = watcher.snapshot(client.records);
        seen.current = { views: client.views, snapshot };
        const [told] = client.story;
        if (before.views !== client.views || !told) return;
        if (told.undoes.length) {
          const stands = ({ entry = "" }: Moment) => !told.undoes.includes(entry);
          return setQueue((waiting) => (waiting.every(stands) ? waiting : waiting.filter(stands)));
        }
        const moments = watcher
          .moments(before.snapshot, snapshot, told)
          .map((moment) => ({ ...moment, entry: told.id }));
        if (moments.length) setQueue((waiting) => lineUp(waiting, moments));
      }),
    [client, watcher],
  );

  useEffect(() => {
    if (!showing) return;
    if (showing.sound) play(showing.sound);
    const timer = setTimeout(
      () => setQueue((waiting) => waiting.filter((each) => each !== showing)),
      readingTime(showing),
    );
    return () => clearTimeout(timer);
  }, [showing]);

  return showing;
}

/** A clock's new position replaces its old one, and a bell waits for nothing older. */
function lineUp(waiting: Moment[], fresh: Moment[]): Moment[] {
  const bell = fresh.findIndex((moment) => moment.sound === "bell");
  const outdated = (old: Moment) =>
    (old.sound === "bell" && bell >= 0) ||
    fresh.some((each) => each.clock && each.clock.id === old.clock?.id);
  const rest = [...waiting.filter((old) => !outdated(old)), ...fresh.slice(bell + 1)];
  return [...fresh.slice(0, bell + 1), ...rest.slice(-MOST_WAITING)];
}

function readingTime({ title, text = "" }: Moment): number {
  return Math.min(12_000, 2_500 + 45 * (title.length + text.length));
}
