import { listed, tr } from "../../../i18n";
import { added, was, watcher } from "../../../projector/moments";

const CALLS: Record<string, string> = {
  streets: tr("Find work, and make a plan."),
  jobs: tr("Get in, get it done, get out."),
  downtime: tr("Heal, unwind, train and scheme."),
  finale: tr("The last round is over."),
};

const KINDS = ["faction", "renown", "death", "tie"] as const;

export const WATCHER = watcher(CALLS, KINDS, function* (before, after) {
  for (const { who, faction } of added(before.death, after.death)) {
    const crew = was(after.faction, { id: faction })?.name ?? "";
    const title = tr("{member} of {crew} is dead.", { member: who, crew });
    yield { kicker: tr("Word in the tunnels"), title, sound: "tick" };
  }
  for (const crew of after.faction) {
    const [then, now] = [was(before.renown, crew), was(after.renown, crew)];
    // An imported crew's past makes no moments.
    if (!then || !now || was(before.faction, crew)?.mode === "building") continue;
    if (now.traded > then.traded) {
      const text = tr("They trade in their Rep.");
      yield { kicker: tr("Everyone knows the name"), title: crew.name, text, sound: "triumph" };
    } else if (now.jobs > then.jobs) {
      yield { kicker: tr("A job is done"), title: crew.name, sound: "triumph" };
    }
  }
  const war = after.tie.find(
    (tie) => tie.attitude === "war" && was(before.tie, tie)?.attitude !== "war",
  );
  const warring = after.faction.find(({ id }) => id === war?.faction);
  if (war && warring)
    yield { kicker: tr("War"), title: listed([warring.name, war.name]), sound: "tick" };
});
