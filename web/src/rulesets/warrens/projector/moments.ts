import type { Records } from "../../../connection/records";
import { was, watcher } from "../../../projector/moments";
import type { Moment } from "../../../projector/useMoments";

const CALLS: Record<string, string> = {
  council: "Gather, and decide.",
  action: "Go, and do it.",
  reckoning: "No new actions. Finish what is open.",
  finale: "The last round is over.",
};

function snapshot(records: Records) {
  return {
    scars: records.all("scar"),
    projects: records.all("project"),
    factions: records.all("faction"),
  };
}

type Snapshot = ReturnType<typeof snapshot>;

function* moments(before: Snapshot, after: Snapshot): Generator<Moment> {
  for (const project of after.projects) {
    const earlier = was(before.projects, project);
    if (project.status === "done" && earlier && earlier.status !== "done") {
      const by = after.factions.find(({ id }) => id === project.faction)?.name;
      yield { kicker: `Finished by ${by}`, title: project.name, sound: "triumph" };
    }
  }
  for (const scar of after.scars.filter((each) => !was(before.scars, each))) {
    yield { kicker: "The community takes", title: "A Scar", text: scar.text, sound: "tick" };
  }
}

export const WATCHER = watcher(CALLS, snapshot, moments);
