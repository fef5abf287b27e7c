import type { Records } from "../../connection/records";
import {
  burnouts,
  snapshot as common,
  decisions,
  headlines,
  ticks,
  turnings,
  was,
} from "../../screen/moments";
import type { Moment, Watcher } from "../../screen/useMoments";

const CALLS: Record<string, string> = {
  legwork: "Ask around, look closely, and make a deal.",
  trouble: "Keep a hand near your gun.",
  finale: "The hunt is over.",
};

function snapshot(records: Records) {
  return { ...common(records), tests: records.all("action") };
}

type Snapshot = ReturnType<typeof snapshot>;

function* moments(before: Snapshot, after: Snapshot, lines: string[]): Generator<Moment> {
  yield* decisions(before, after);
  for (const test of after.tests) {
    const settled = test.stage === "settled" && was(before.tests, test)?.stage === "rolled";
    if (settled && test.outcome === "critical_glitch") {
      const kicker = `${test.sides[0]?.name}: ${test.text}`;
      yield { kicker, title: "Critical glitch", text: test.upshot, sound: "tick" };
    }
  }
  yield* burnouts(before, after);
  yield* turnings(before, after, CALLS);
  yield* ticks(before, after, lines);
  yield* headlines(before, after);
}

export const WATCHER: Watcher<Snapshot> = {
  snapshot,
  moments: (before, after, lines) => [...moments(before, after, lines)],
};
