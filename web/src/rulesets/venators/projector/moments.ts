import { tr } from "../../../i18n";
import { was, watcher } from "../../../projector/moments";
import { labelled } from "../../../widgets";

const CALLS: Record<string, string> = {
  legwork: tr("Ask around, look closely, and make a deal."),
  trouble: tr("Keep a hand near your gun."),
  finale: tr("The hunt is over."),
};

export const WATCHER = watcher(CALLS, ["action"], function* (before, after) {
  for (const test of after.action) {
    const settled = test.stage === "settled" && was(before.action, test)?.stage === "rolled";
    if (settled && test.outcome === "critical_glitch") {
      const kicker = labelled(test.sides[0]?.name ?? "", test.text);
      yield { kicker, title: tr("Critical glitch"), text: test.upshot, sound: "tick" };
    }
  }
});
