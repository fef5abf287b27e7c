"""The game's own words and fixed numbers."""

from typing import Literal, get_args

Outcome = Literal["failure", "partial", "success"]
Range = Literal["adjacent", "close", "long", "extreme"]
Sort = Literal["tool", "suit", "thing"]
Condition = Literal["active", "dying", "sealed", "dead"]
Fate = Literal["active", "dying", "dead"]
Move = Literal["advance", "disrupt", "resolve", "threaten", "escalate", "execute"]
Escalation = Literal["harder", "more", "future_risk", "lost_opportunity", "up_the_stakes"]

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
RANGES: tuple[Range, ...] = get_args(Range)

FULL_CALM = 10
MOST_THINGS = 5
MOST_EARNED_TRAITS = 2
MOST_DEBT = 999_999_999
LOWEST_SUM = 2
"""The first row of the Panic Table and of the Death Table."""

OUTCOME_WORDS: dict[Outcome, str] = {
    "failure": "a failure, with a complication",
    "partial": "a success, with a complication",
    "success": "a success",
}
CONDITION_WORDS: dict[Condition, str] = {
    "active": "on their feet",
    "dying": "in their last moments",
    "sealed": "down, with the dice sealed",
    "dead": "dead",
}
ON_SUCCESS: dict[Move, str] = {
    "advance": "They gain ground",
    "disrupt": "A danger is set back",
    "resolve": "A trouble is over for good",
}
ON_FAILURE: dict[Move, str] = {
    "threaten": "A fresh danger shows itself",
    "escalate": "A trouble that they have grows",
    "execute": "What was threatened now happens",
}
ESCALATIONS: dict[Escalation, str] = {
    "harder": "It will take another step, or another way in",
    "more": "A second thing needs a pair of hands",
    "future_risk": "A sign of something that will matter later",
    "lost_opportunity": "That way is shut",
    "up_the_stakes": "More now hangs on it",
}


def title(term: str) -> str:
    return term.replace("_", " ").title().replace(" The ", " the ")


def in_credits(amount: int) -> str:
    return f"{amount:,} cr"
