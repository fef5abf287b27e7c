/** What is worth the whole wall in any game. */

import type { Kinds } from "../connection/protocol";
import type { Records } from "../connection/records";
import type { StoryEntry } from "../connection/replies";
import { titled } from "../widgets/words";
import type { Moment, Watcher } from "./useMoments";

/** A clock that has been scaled for a crowd stops the room no more often than one of this many. */
const MOST_STOPS = 12;

function snapshot(records: Records) {
  return {
    phase: records.one("phase"),
    clocks: records.all("clock"),
    news: records.all("news"),
    votes: records.all("vote"),
    fuses: records.all("fuse"),
  };
}

type Snapshot = ReturnType<typeof snapshot>;

export function was<T extends { id: string }>(some: T[], thing: { id: string }): T | undefined {
  return some.find(({ id }) => id === thing.id);
}

/** Adds a game's `own` moments, found in what it `sees`. `calls` has a line for each phase. */
export function watcher<Seen extends object>(
  calls: Record<string, string>,
  sees: (records: Records) => Seen,
  own: (before: Seen, after: Seen) => Iterable<Moment>,
): Watcher<Snapshot & Seen> {
  return {
    snapshot: (records) => ({ ...snapshot(records), ...sees(records) }),
    // A round's last ticks are seen before the next one is called.
    moments: (before, after, told) => [
      ...decisions(before, after),
      ...burnouts(before, after),
      ...ticks(before, after, told),
      ...own(before, after),
      ...turnings(before, after, calls),
      ...headlines(before, after),
    ],
  };
}

function* turnings(before: Snapshot, { phase }: Snapshot, calls: Record<string, string>) {
  if (phase && phase.id !== before.phase?.id) {
    const kicker = `${phase.season} · Round ${phase.round}`;
    yield { kicker, title: titled(phase.phase), text: calls[phase.phase], sound: "bell" } as Moment;
  } else if (phase?.overtime && !before.phase?.overtime) {
    yield { kicker: titled(phase.phase), title: "Time is up", sound: "bell" } as Moment;
  }
}

function* decisions(before: Snapshot, after: Snapshot): Generator<Moment> {
  for (const vote of after.votes) {
    const chosen = vote.options[vote.chosen ?? -1];
    if (chosen && was(before.votes, vote)?.chosen === null) {
      const text = vote.options.map(({ label, votes }) => `${label} ${votes}`).join(" · ");
      yield { kicker: vote.question, title: chosen.label, text, sound: "triumph" };
    }
  }
}

function* burnouts(before: Snapshot, after: Snapshot): Generator<Moment> {
  for (const fuse of after.fuses.filter((each) => each.spent && !was(before.fuses, each)?.spent)) {
    yield { kicker: "Time has run out", title: fuse.name, sound: "tick" };
  }
}

function* ticks(before: Snapshot, after: Snapshot, told: StoryEntry): Generator<Moment> {
  for (const clock of after.clocks) {
    const earlier = was(before.clocks, clock) ?? clock;
    const moved = stopOf(clock.filled, clock) - stopOf(earlier.filled, clock);
    if (!moved) continue;
    const reason = told.ticks?.find((each) => each.clock === clock.id)?.reason;
    yield {
      kicker: `${moved > 0 ? "Advances" : "Falls back"} to ${clock.filled} of ${clock.segments}`,
      title: clock.name,
      text: titled(reason ?? ""),
      sound: moved > 0 ? "tick" : "triumph",
      clock,
      earlier,
    };
  }
}

function stopOf(filled: number, { segments }: Kinds["clock"]): number {
  return Math.floor(filled * Math.min(1, MOST_STOPS / segments) + 1e-9);
}

function* headlines(before: Snapshot, after: Snapshot): Generator<Moment> {
  for (const news of after.news.filter((each) => !was(before.news, each))) {
    yield { kicker: "News", title: news.text };
  }
}
