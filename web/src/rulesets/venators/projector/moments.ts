import { was, watcher } from "../../../projector/moments";

const CALLS: Record<string, string> = {
  legwork: "Ask around, look closely, and make a deal.",
  trouble: "Keep a hand near your gun.",
  finale: "The hunt is over.",
};

export const WATCHER = watcher(CALLS, ["action"], function* (before, after) {
  for (const test of after.action) {
    const settled = test.stage === "settled" && was(before.action, test)?.stage === "rolled";
    if (settled && test.outcome === "critical_glitch") {
      const kicker = `${test.sides[0]?.name}: ${test.text}`;
      yield { kicker, title: "Critical glitch", text: test.upshot, sound: "tick" };
    }
  }
});
