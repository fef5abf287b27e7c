"""The rules in short, for a phone."""

from roundkeeper import kit
from roundkeeper.kit.words import counted

from .scenario import Rules
from .terms import MOST_MEMBERS, REP_TO_TRADE, SLOT_COIN, title


def topics(rules: Rules) -> tuple[kit.Topic, ...]:
    texts = {
        "A roll": (
            "Say who does what. The crew has a die for each star in that action, and the phone adds"
            " the rest. The highest die counts: 6 is a full success, 4 or 5 a success with a"
            " complication, and 1 to 3 a bad outcome with one. Two sixes are critical, and win"
            " something extra. With no dice, roll two and take the lower."
        ),
        "Wounds": (
            "They count when that member is involved. At 1, sixes count as fives. At 2, threes"
            " count as fours instead. At 3, there is one more die instead. At 4 they die, and a"
            " replacement is free."
        ),
        "Trauma": (
            "The first takes a die from one action, by the member’s role. The second is Unstable,"
            " and takes a die from the rolls that a GM names. There is no third."
        ),
        "A job": (
            "Take an offer, pick your own target, or ask around with"
            f" {title(rules.find_work_with)}. Choose a plan and give its one detail. The plan roll"
            " can help the rolls that follow, or make one extra-bad, with"
            f" {counted(rules.extra_bad, 'complication')}. When it is done, a GM pays you."
        ),
        "Downtime": (
            "After a job each member has two activities, or one at war: work on a project, Heal"
            " Up, Chill Out or Train. Each further one costs 1 Coin or 1 Rep. A contact’s help adds"
            " a die, and after the roll each Coin raises the result one level."
        ),
        "Coin and Rep": (
            f"{SLOT_COIN} Coin hires another member, up to {MOST_MEMBERS}. A hoard draws thieves."
            f" Everyone sees your Rep. At {REP_TO_TRADE} you trade it all in for a boon, softer"
            " enemies and 1 more Coin on every later job."
        ),
    }
    return tuple(kit.Topic(title=name, text=text) for name, text in texts.items())
