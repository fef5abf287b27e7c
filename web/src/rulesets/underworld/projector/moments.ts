import type { Records } from "../../../connection/records";
import { was, watcher } from "../../../projector/moments";
import type { Moment } from "../../../projector/useMoments";

const CALLS: Record<string, string> = {
  streets: "Find work, and make a plan.",
  jobs: "Get in, get it done, get out.",
  downtime: "Heal, unwind, train and scheme.",
  finale: "The last round is over.",
};

function snapshot(records: Records) {
  return {
    crews: records.all("faction"),
    renown: records.all("renown"),
    deaths: records.all("death"),
    ties: records.all("tie"),
  };
}

type Snapshot = ReturnType<typeof snapshot>;

function* moments(before: Snapshot, after: Snapshot): Generator<Moment> {
  for (const { who, faction } of after.deaths.filter((each) => !was(before.deaths, each))) {
    const title = `${who} of ${was(after.crews, { id: faction })?.name} is dead.`;
    yield { kicker: "Word in the tunnels", title, sound: "tick" };
  }
  for (const crew of after.crews) {
    const [then, now] = [was(before.renown, crew), was(after.renown, crew)];
    // A crew that is brought in has a past, and none of it is news.
    if (!then || !now || was(before.crews, crew)?.mode === "building") continue;
    if (now.traded > then.traded) {
      yield {
        kicker: "Everyone knows the name",
        title: crew.name,
        text: "They trade in their Rep.",
        sound: "triumph",
      };
    } else if (now.jobs > then.jobs) {
      yield { kicker: "A job is done", title: crew.name, sound: "triumph" };
    }
  }
  const war = after.ties.find(
    (tie) => tie.attitude === "war" && was(before.ties, tie)?.attitude !== "war",
  );
  const warring = after.crews.find(({ id }) => id === war?.faction);
  if (war) yield { kicker: "War", title: `${warring?.name} and ${war.name}`, sound: "tick" };
}

export const WATCHER = watcher(CALLS, snapshot, moments);
