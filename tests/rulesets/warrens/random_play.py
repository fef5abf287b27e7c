"""Warrens' own random moves and random games."""

import random

from roundkeeper.kit.testing.player import TEXTS
from roundkeeper.rulesets.warrens.terms import ACTIVITIES, RESOURCES
from tests.support.fair import Fair
from tests.support.invariants import open_records
from tests.support.random_play import FOLLOWED_BY, WEIGHTS, StandardPlayer

RESULTS = (
    *({"type": name} for name in ("gain", "lose", "income", "contempt", "injury", "setback")),
    *({"type": name} for name in ("tick", "scar", "heal_scar", "find", "reduced_effect", "build")),
    *({"type": f"{verb}_site"} for verb in ("destroy", "worsen", "secure")),
    *({"type": name} for name in ("lost_opportunity", "finish_project", "destroy_foe")),
    {"type": "reveal_site", "site": "shortcut"},
    {"type": "lose", "faction": "voles", "amount": 3},
    {"type": "tick", "clock": "plot", "by": 2},
    {"type": "news", "text": "Hark."},
    {"type": "hurry", "minutes": 3},
    {"type": "better_position"},
    {"type": "reveal_passage", "passage": "crawl"},
    {"type": "scene", "scene": "raid"},
    {"type": "puzzle", "puzzle": "lock"},
    {"type": "vote", "vote": "leader"},
    {"type": "picture", "image": "banner"},
    {"type": "music", "sound": "dirge"},
)

OWN_WEIGHTS = {
    "action.propose": 16,
    "action.stakes": 8,
    "action.roll": 8,
    "action.settle": 7,
    "action.spend": 3,
    "action.ask": 4,
    "action.assist": 3,
    "flashback.declare": 2,
    "flashback.price": 4,
    "flashback.accept": 4,
    "resource.adjust": 3,
    "project.start": 3,
    "offer.make": 2,
    "offer.accept": 2,
    "work.finish": 3,
    "crisis.weather": 2,
    "action.lapse_all": 0.2,
    "action.decline": 0.4,
    **dict.fromkeys(("action.unpledge", "dilemma.vote", "flashback.wait"), 2),
    "nod.drop": 3,
}

DILEMMA = {
    "title": "Who eats?",
    "text": "There is not enough.",
    "options": [
        {"label": "Share it out.", "results": [{"type": "lose", "resource": "supplies"}]},
        {"label": "Raid", "results": [{"type": "tick", "clock": "army", "by": 2}]},
    ],
}


def has_crews(seed):
    return seed % 4 >= 2


def random_game(seed):
    """Scenarios differ by seed, so that crews, nods, drift and hand-turned phases get played."""
    pick = random.Random(seed).choice
    return Fair(
        "lobby",
        seed,
        crews=has_crews(seed),
        balanced_for=pick([None, 12]),
        dilemmas=[
            {**DILEMMA, "round": number, "vote": pick([None, {"minutes": 9}])}
            for number in (1, 2, 3)
        ],
        nod=seed % 2 == 1,
        rules={"actions": 6, "flashbacks": 2, "scar_limit": 2, "routine": pick([[], ["hurry"]])},
        blight={"drift_per_round": 1, "drift_every_minutes": pick([None, 3])},
        phases={
            "council": {"minutes": 2},
            "action": {"minutes": 20, "auto": pick([True, True, False])},
            "reckoning": {"minutes": 1},
        },
        seasons=[{"name": "Spring"}, {"name": "Summer"}],
    )


class WarrensPlayer(StandardPlayer):
    weights = WEIGHTS | OWN_WEIGHTS
    followed_by = FOLLOWED_BY | {"action.ask": ("action.assist", "action.spend")}

    def options(self):
        results = [self.pick(*RESULTS) for _ in range(self.pick(0, 1, 2))]
        return super().options() | {
            "closed": [[], ["scavenge"]],
            **dict.fromkeys(("give", "want"), (self._goods(),)),
            **dict.fromkeys(("reward", "consequences"), (results,)),
        }

    def _goods(self):
        return {self.pick(*RESOURCES): self.pick(0, 1, 1, 2)}

    def _staked(self):
        """Often the one with the most dice, so that pools grow to three."""
        staked = [each for each in open_records(self.game, "action") if each.stage == "staked"]
        if staked and self.random.random() < 0.7:
            return max(staked, key=lambda each: each.pool).id
        return self.one("action", stage="staked")

    def sensible(self, command):
        match command:
            case "action.propose":
                activity = self.pick("scavenge", "build", *ACTIVITIES)
                aims = activity == "hurry" or (activity == "build" and self.maybe(True))
                return {
                    "activity": activity,
                    "text": self.pick(*TEXTS),
                    "site": self.one("site") if activity == "scavenge" else self.maybe("shaft"),
                    "project": self.one("project") if aims else None,
                    "clock": self.one("clock") if activity == "strike" else None,
                    "foe": self.maybe("The Captain") if activity == "strike" else None,
                }
            case "action.stakes":
                return {"action": self.one("action", stage=self.maybe("staked") or "proposed")}
            case "action.roll":
                return {"action": self._staked(), "dice": None}
            case "action.assist":
                pay = self.pick("contempt", *RESOURCES)
                return {"action": self._staked(), "pay": pay}
            case "action.spend" | "action.ask" | "action.unpledge":
                return {"action": self._staked()}
            case "action.settle" | "action.amend":
                return {"action": self.one("action", stage="rolled")}
            case "flashback.wait":
                return {"action": self.one("action", stage="rolled", routine=True)}
            case "flashback.price" | "flashback.accept":
                return {"action": self.one("action", accepted=False)}
            case "project.start":
                name = self.pick("garden", "Wall", "Secret Still", *TEXTS)
                return {"name": name, "seconds": self.maybe(None, 30)}
            case "project.release":
                return {"project": self.one("project", status="held")}
            case "offer.make":
                return {"give": self._goods()}
        return super().sensible(command)
