/** The moments that take over the projector in every game. */

import type { Kind, Kinds, StoryEntry } from "../connection";
import { phaseName } from "../features/phases/phaseName";
import { excerptOf } from "../features/press/FrontPage";
import { tr } from "../i18n";
import { titled } from "../widgets";
import { dotted } from "../widgets/words";
import type { Moment, Snapshot, Watcher } from "./useMoments";

/** A clock scaled for a crowd makes no more moments than one with this many segments. */
const MOST_STOPS = 12;

/** As much of an article as can be read while it has the wall. */
const ARTICLE_LENGTH = 160;

const COMMON = ["phase", "clock", "news", "vote", "fuse", "player_group", "press_article"] as const;

type Common = Snapshot<(typeof COMMON)[number]>;

export function was<T extends { id: string }>(some: T[], thing: { id: string }): T | undefined {
  return some.find(({ id }) => id === thing.id);
}

/** The records that were not there before. */
export function added<T extends { id: string }>(before: T[], after: T[]): T[] {
  return after.filter((each) => !was(before, each));
}

/** Adds a game's `own` moments, found in its `kinds`. `calls` has a line for each phase. */
export function watcher<K extends Kind>(
  calls: Record<string, string>,
  kinds: readonly K[] = [],
  own: (before: Snapshot<K>, after: Snapshot<K>) => Iterable<Moment> = () => [],
): Watcher {
  return {
    kinds: [...COMMON, ...kinds],
    // A round's last ticks are shown before the next round is called.
    moments: (before, after, entry) => [
      ...decidedVotes(before, after),
      ...spentFuses(before, after),
      ...ticks(before, after, entry),
      ...own(before, after),
      ...phaseChanges(before, after, calls),
      ...added(before.news, after.news).map(({ text }) => ({ kicker: tr("News"), title: text })),
      ...newArticles(before, after),
    ],
  };
}

function* phaseChanges(before: Common, after: Common, calls: Record<string, string>) {
  const [[earlier], [phase]] = [before.phase, after.phase];
  if (phase && phase.id !== earlier?.id) {
    const kicker = dotted(phase.season, tr("Round {round}", { round: phase.round }));
    yield { kicker, title: phaseName(phase), text: calls[phase.phase], sound: "bell" } as Moment;
  } else if (phase?.overtime && !earlier?.overtime) {
    yield { kicker: phaseName(phase), title: tr("Time is up"), sound: "bell" } as Moment;
  }
}

function* decidedVotes(before: Common, after: Common): Generator<Moment> {
  for (const vote of after.vote) {
    const chosen = vote.options[vote.chosen ?? -1];
    if (chosen && was(before.vote, vote)?.chosen === null) {
      const text = vote.options.map(({ label, votes }) => `${label} ${votes}`).join(" · ");
      const veto = vote.vetoed && after.player_group.find(({ id }) => id === vote.veto);
      const title = veto ? tr("Vetoed by {group}", { group: veto.name }) : chosen.label;
      yield { kicker: vote.question, title, text, sound: veto ? "tick" : "triumph" };
    }
  }
}

/** A projector is sent only those that are published. */
function newArticles(before: Common, after: Common): Moment[] {
  return added(before.press_article, after.press_article).map(({ headline, text, byline }) => ({
    kicker: byline ? tr("In the newspaper, by {name}", { name: byline }) : tr("In the newspaper"),
    title: headline,
    text: excerptOf(text, ARTICLE_LENGTH),
  }));
}

function* spentFuses(before: Common, after: Common): Generator<Moment> {
  for (const fuse of after.fuse.filter((each) => each.spent && !was(before.fuse, each)?.spent)) {
    yield { kicker: tr("Time has run out"), title: fuse.name, sound: "tick" };
  }
}

function* ticks(before: Common, after: Common, entry: StoryEntry): Generator<Moment> {
  for (const clock of after.clock) {
    const earlier = was(before.clock, clock) ?? clock;
    const moved = stopOf(clock.filled, clock) - stopOf(earlier.filled, clock);
    if (!moved) continue;
    const reason = entry.ticks?.find((each) => each.clock === clock.id)?.reason;
    const { filled, segments } = clock;
    yield {
      kicker:
        moved > 0
          ? tr("Advances to {filled} of {segments}", { filled, segments })
          : tr("Falls back to {filled} of {segments}", { filled, segments }),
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
