import { added, was, watcher } from "../../../projector/moments";
import { CONDITIONS, credits } from "../terms";

const CALLS: Record<string, string> = {
  layover: "Rest, shop and settle up.",
  finale: "The last round is over.",
};

const KINDS = ["badge", "panic", "reading", "payslip"] as const;

export const WATCHER = watcher(CALLS, KINDS, function* (before, after) {
  for (const { by, name } of added(before.reading, after.reading)) {
    // Shown before the dice, to build suspense.
    yield { kicker: `${by} checks for vital signs`, title: name, sound: "tick" };
  }
  for (const badge of after.badge) {
    const [then, title] = [was(before.badge, badge), badge.name];
    if (badge.condition === "dying" && then?.condition === "active") {
      yield { kicker: "Last moments", title, sound: "tick" };
    }
    if (badge.condition === "sealed" && then?.condition !== "sealed") {
      yield { kicker: "No signal from", title, text: "Two dice are under the cup.", sound: "tick" };
    }
    const read = after.reading.length > before.reading.length;
    const diedOrRose = (badge.condition === "dead") !== (then?.condition === "dead");
    if (then?.file === badge.file && diedOrRose && !read) {
      yield { kicker: "The Guide rules", title, text: CONDITIONS[badge.condition], sound: "tick" };
    }
    if (badge.insolvent && then && !then.insolvent) {
      yield { kicker: "Notice of Insolvency", title, text: credits(badge.debt), sound: "alarm" };
    }
  }
  for (const { pay } of added(before.payslip, after.payslip)) {
    yield { kicker: "Contract closed", title: `${credits(pay)} a head`, sound: "triumph" };
  }
  const called = after.panic.find((each) => each.stage === "called" && !was(before.panic, each));
  if (called) yield { kicker: "Look at your phones", title: "Panic", sound: "alarm" };
});
