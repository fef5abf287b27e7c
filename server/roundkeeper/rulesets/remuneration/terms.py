"""The game's own words and fixed numbers."""

from typing import Literal, get_args

from .i18n import marked, tr

Outcome = Literal["failure", "partial", "success"]
Range = Literal["adjacent", "close", "long", "extreme"]
Sort = Literal["tool", "suit", "thing"]
Condition = Literal["active", "dying", "sealed", "dead"]
Fate = Literal["active", "dying", "dead"]
Move = Literal["advance", "disrupt", "resolve", "threaten", "escalate", "execute"]
Escalation = Literal["harder", "more", "future_risk", "lost_opportunity", "up_the_stakes"]

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
RANGES: tuple[Range, ...] = get_args(Range)

UP: tuple[Condition, ...] = ("active", "dying")

FULL_CALM = 10
MOST_THINGS = 5
MOST_EARNED_TRAITS = 2
MOST_DEBT = 999_999_999
LOWEST_SUM = 2
"""The first row of the Panic Table and of the Death Table."""

RANGE_NAMES: dict[Range, str] = {
    "adjacent": marked("Adjacent", "range"),
    "close": marked("Close", "range"),
    "long": marked("Long", "range"),
    "extreme": marked("Extreme", "range"),
}
PROMPT_NAMES: dict[Move | Escalation, str] = {
    "advance": marked("Advance", "the Guide’s move"),
    "disrupt": marked("Disrupt", "the Guide’s move"),
    "resolve": marked("Resolve", "the Guide’s move"),
    "threaten": marked("Threaten", "the Guide’s move"),
    "escalate": marked("Escalate", "the Guide’s move"),
    "execute": marked("Execute", "the Guide’s move"),
    "harder": marked("Harder", "the Guide’s move"),
    "more": marked("More", "the Guide’s move"),
    "future_risk": marked("Future Risk", "the Guide’s move"),
    "lost_opportunity": marked("Lost Opportunity", "the Guide’s move"),
    "up_the_stakes": marked("Up the Stakes", "the Guide’s move"),
}
ON_SUCCESS: dict[Move, str] = {
    "advance": marked("They gain ground"),
    "disrupt": marked("A danger is set back"),
    "resolve": marked("A trouble is over for good"),
}
ON_FAILURE: dict[Move, str] = {
    "threaten": marked("A fresh danger shows itself"),
    "escalate": marked("A trouble that they have grows"),
    "execute": marked("What was threatened now happens"),
}
ESCALATIONS: dict[Escalation, str] = {
    "harder": marked("It will take another step, or another way in"),
    "more": marked("A second thing needs a pair of hands"),
    "future_risk": marked("A sign of something that will matter later"),
    "lost_opportunity": marked("That way is shut"),
    "up_the_stakes": marked("More now hangs on it"),
}


def in_credits(amount: int) -> str:
    # Translators: Short for credits, in which Debt is counted.
    return tr("{amount} cr", amount=amount)


def signed_credits(amount: int) -> str:
    return f"{'+' if amount > 0 else '−'}{in_credits(abs(amount))}"
