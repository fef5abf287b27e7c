import { tr } from "../../../i18n";
import { added, was, watcher } from "../../../projector/moments";

const CALLS: Record<string, string> = {
  council: tr("Gather, and decide."),
  action: tr("Go, and do it."),
  reckoning: tr("No new actions. Finish what is open."),
  finale: tr("The last round is over."),
};

export const WATCHER = watcher(CALLS, ["scar", "project", "faction"], function* (before, after) {
  for (const project of after.project) {
    const earlier = was(before.project, project);
    if (project.status === "done" && earlier && earlier.status !== "done") {
      const by = after.faction.find(({ id }) => id === project.faction)?.name ?? "";
      yield {
        kicker: tr("Finished by {faction}", { faction: by }),
        title: project.name,
        sound: "triumph",
      };
    }
  }
  for (const scar of added(before.scar, after.scar)) {
    yield {
      kicker: tr("The community is marked"),
      title: tr("A Scar"),
      text: scar.text,
      sound: "tick",
    };
  }
});
