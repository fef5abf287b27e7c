import { tr } from "../../../i18n";
import { added, was, watcher } from "../../../projector/moments";
import { CONDITIONS, credits } from "../terms";

const CALLS: Record<string, string> = {
  layover: tr("Rest, shop and settle up."),
  finale: tr("The last round is over."),
};

const KINDS = ["badge", "panic", "reading", "payslip"] as const;

export const WATCHER = watcher(CALLS, KINDS, function* (before, after) {
  for (const { by, name } of added(before.reading, after.reading)) {
    // Shown before the dice, to build suspense.
    yield {
      kicker: tr("{checker} checks for vital signs", { checker: by }),
      title: name,
      sound: "tick",
    };
  }
  for (const badge of after.badge) {
    const [then, title] = [was(before.badge, badge), badge.name];
    if (badge.condition === "dying" && then?.condition === "active") {
      yield { kicker: tr("Last moments"), title, sound: "tick" };
    }
    if (badge.condition === "sealed" && then?.condition !== "sealed") {
      yield {
        kicker: tr("No signal from"),
        title,
        text: tr("Two dice are under the cup."),
        sound: "tick",
      };
    }
    const read = after.reading.length > before.reading.length;
    const diedOrRose = (badge.condition === "dead") !== (then?.condition === "dead");
    if (then?.file === badge.file && diedOrRose && !read) {
      yield {
        kicker: tr("The Guide rules"),
        title,
        text: CONDITIONS[badge.condition],
        sound: "tick",
      };
    }
    if (badge.insolvent && then && !then.insolvent) {
      yield {
        kicker: tr("Notice of Insolvency"),
        title,
        text: credits(badge.debt),
        sound: "alarm",
      };
    }
  }
  for (const { pay } of added(before.payslip, after.payslip)) {
    yield {
      kicker: tr("Contract closed"),
      title: tr("{credits} a head", { credits: credits(pay) }),
      sound: "triumph",
    };
  }
  const called = after.panic.find((each) => each.stage === "called" && !was(before.panic, each));
  if (called) yield { kicker: tr("Look at your phones"), title: tr("Panic"), sound: "alarm" };
});
