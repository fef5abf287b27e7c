import type { Records } from "../../connection/records";
import type { Moment, Watcher } from "../../screen/useMoments";
import { titled } from "../../widgets/words";

const CALLS: Record<string, string> = {
  council: "Gather, and decide.",
  action: "Go, and do it.",
  reckoning: "No new actions. Finish what is open.",
  finale: "The last round is over.",
};

function snapshot(records: Records) {
  return {
    phase: records.one("phase"),
    clocks: records.all("clock"),
    scars: records.all("scar"),
    news: records.all("news"),
    projects: records.all("project"),
    factions: records.all("faction"),
  };
}

type Snapshot = ReturnType<typeof snapshot>;

function* moments(before: Snapshot, after: Snapshot, lines: string[]): Generator<Moment> {
  const { phase } = after;
  const was = <T extends { id: string }>(some: T[], thing: T) =>
    some.find(({ id }) => id === thing.id);
  if (phase && phase.id !== before.phase?.id) {
    const kicker = `${phase.season} · Round ${phase.round}`;
    yield { kicker, title: titled(phase.phase), text: CALLS[phase.phase], sound: "bell" };
  } else if (phase?.overtime && !before.phase?.overtime) {
    yield { kicker: titled(phase.phase), title: "Time is up", sound: "bell" };
  }
  for (const project of after.projects) {
    const earlier = was(before.projects, project);
    if (project.status === "done" && earlier && earlier.status !== "done") {
      const by = after.factions.find(({ id }) => id === project.faction)?.name;
      yield { kicker: `Finished by ${by}`, title: project.name, sound: "triumph" };
    }
  }
  for (const clock of after.clocks) {
    const moved = clock.filled - (was(before.clocks, clock) ?? clock).filled;
    if (!moved) continue;
    const reason = lines
      .find((line) => line.startsWith(clock.name))
      ?.slice(clock.name.length)
      .split(": ")
      .slice(1)
      .join(": ");
    yield {
      kicker: `${moved > 0 ? "Advances" : "Falls back"} to ${clock.filled} of ${clock.segments}`,
      title: clock.name,
      text: titled(reason ?? ""),
      sound: moved > 0 ? "tick" : "triumph",
      clock,
    };
  }
  for (const scar of after.scars.filter((each) => !was(before.scars, each))) {
    yield { kicker: "The community takes", title: "A Scar", text: scar.text, sound: "tick" };
  }
  for (const news of after.news.filter((each) => !was(before.news, each))) {
    yield { kicker: "News", title: news.text };
  }
}

export const WATCHER: Watcher<Snapshot> = {
  snapshot,
  moments: (before, after, lines) => [...moments(before, after, lines)],
};
