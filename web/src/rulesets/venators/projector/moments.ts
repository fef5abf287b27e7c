import type { Records } from "../../../connection/records";
import { was, watcher } from "../../../projector/moments";
import type { Moment } from "../../../projector/useMoments";

const CALLS: Record<string, string> = {
  legwork: "Ask around, look closely, and make a deal.",
  trouble: "Keep a hand near your gun.",
  finale: "The hunt is over.",
};

function snapshot(records: Records) {
  return { tests: records.all("action") };
}

type Snapshot = ReturnType<typeof snapshot>;

function* moments(before: Snapshot, after: Snapshot): Generator<Moment> {
  for (const test of after.tests) {
    const settled = test.stage === "settled" && was(before.tests, test)?.stage === "rolled";
    if (settled && test.outcome === "critical_glitch") {
      const kicker = `${test.sides[0]?.name}: ${test.text}`;
      yield { kicker, title: "Critical glitch", text: test.upshot, sound: "tick" };
    }
  }
}

export const WATCHER = watcher(CALLS, snapshot, moments);
