import type { Records } from "../../../connection/records";
import { was, watcher } from "../../../projector/moments";
import type { Moment } from "../../../projector/useMoments";
import { CONDITIONS, credits } from "../terms";

const CALLS: Record<string, string> = {
  layover: "Rest, shop and settle up.",
  finale: "The last round is over.",
};

function snapshot(records: Records) {
  return {
    badges: records.all("badge"),
    panics: records.all("panic"),
    readings: records.all("reading"),
    payslips: records.all("payslip"),
  };
}

type Snapshot = ReturnType<typeof snapshot>;

function* moments(before: Snapshot, after: Snapshot): Generator<Moment> {
  for (const { by, name } of after.readings.filter((each) => !was(before.readings, each))) {
    // The dice wait behind this, so that the room has a moment to hold its breath.
    yield { kicker: `${by} checks for vital signs`, title: name, sound: "tick" };
  }
  for (const badge of after.badges) {
    const [then, title] = [was(before.badges, badge), badge.name];
    if (badge.condition === "dying" && then?.condition === "active") {
      yield { kicker: "Last moments", title, sound: "tick" };
    }
    if (badge.condition === "sealed" && then?.condition !== "sealed") {
      yield { kicker: "No signal from", title, text: "Two dice are under the cup.", sound: "tick" };
    }
    const read = after.readings.length > before.readings.length;
    const diedOrRose = (badge.condition === "dead") !== (then?.condition === "dead");
    if (then?.file === badge.file && diedOrRose && !read) {
      yield { kicker: "The Guide rules", title, text: CONDITIONS[badge.condition], sound: "tick" };
    }
    if (badge.insolvent && then && !then.insolvent) {
      yield { kicker: "Notice of Insolvency", title, text: credits(badge.debt), sound: "alarm" };
    }
  }
  for (const { pay } of after.payslips.filter((each) => !was(before.payslips, each))) {
    yield { kicker: "Contract closed", title: `${credits(pay)} a head`, sound: "triumph" };
  }
  const called = after.panics.find((each) => each.stage === "called" && !was(before.panics, each));
  if (called) yield { kicker: "Look at your phones", title: "Panic", sound: "alarm" };
}

export const WATCHER = watcher(CALLS, snapshot, moments);
