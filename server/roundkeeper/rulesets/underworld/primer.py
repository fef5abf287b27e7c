"""The rules in short, for a phone."""

from roundkeeper import kit

from .i18n import tr
from .names import ACTION_NAMES, amount_of, complication_count
from .scenario import Rules
from .terms import MOST_MEMBERS, REP_TO_TRADE, SLOT_COIN


def topics(rules: Rules) -> tuple[kit.Topic, ...]:
    texts = {
        tr("A roll"): tr(
            "Say who does what. The crew has a die for each star in that action, and the phone adds"
            " the rest. The highest die counts: 6 is a full success, 4 or 5 a success with a"
            " complication, and 1 to 3 a bad outcome with one. Two sixes are critical, and win"
            " something extra. With no dice, roll two and take the lower."
        ),
        tr("Wounds"): tr(
            "They count when that member is involved. At 1, sixes count as fives. At 2, threes"
            " count as fours instead. At 3, there is one more die instead. At 4 they die, and a"
            " replacement is free."
        ),
        tr("Trauma"): tr(
            "The first takes a die from one action, by the member’s role. The second is Unstable,"
            " and takes a die from the rolls that a GM names. There is no third."
        ),
        tr("A job"): tr(
            "Take an offer, pick your own target, or ask around with {action}. Choose a plan and"
            " give its one detail. The plan roll can help the rolls that follow, or make one"
            " extra-bad, with {complications}. When it is done, a GM pays you.",
            action=ACTION_NAMES[rules.find_work_with],
            complications=complication_count(rules.extra_bad),
        ),
        tr("Downtime"): tr(
            "After a job each member has two activities, or one at war: work on a project, Heal"
            " Up, Chill Out or Train. Each further one costs 1 Coin or 1 Rep. A contact’s help adds"
            " a die, and after the roll each Coin raises the result one level."
        ),
        tr("Coin and Rep"): tr(
            "{price} hires another member, up to {most}. A hoard draws thieves. Everyone sees your"
            " Rep. At {rep} you trade it all in for a boon, softer enemies and 1 more Coin on every"
            " later job.",
            price=amount_of(SLOT_COIN, "coin"),
            most=MOST_MEMBERS,
            rep=REP_TO_TRADE,
        ),
    }
    return tuple(kit.Topic(title=name, text=text) for name, text in texts.items())
