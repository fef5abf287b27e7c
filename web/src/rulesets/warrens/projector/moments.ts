import { added, was, watcher } from "../../../projector/moments";

const CALLS: Record<string, string> = {
  council: "Gather, and decide.",
  action: "Go, and do it.",
  reckoning: "No new actions. Finish what is open.",
  finale: "The last round is over.",
};

export const WATCHER = watcher(CALLS, ["scar", "project", "faction"], function* (before, after) {
  for (const project of after.project) {
    const earlier = was(before.project, project);
    if (project.status === "done" && earlier && earlier.status !== "done") {
      const by = after.faction.find(({ id }) => id === project.faction)?.name;
      yield { kicker: `Finished by ${by}`, title: project.name, sound: "triumph" };
    }
  }
  for (const scar of added(before.scar, after.scar)) {
    yield { kicker: "The community takes", title: "A Scar", text: scar.text, sound: "tick" };
  }
});
