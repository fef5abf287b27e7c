"""Underworld's own random moves and random games."""

from roundkeeper.features.characters.sheets import as_file
from roundkeeper.kit.testing.player import TEXTS
from roundkeeper.rulesets.underworld.lore import COMPLICATIONS, FEATURES
from roundkeeper.rulesets.underworld.terms import ACTIONS
from tests.rulesets.underworld.den import NAMES, Den
from tests.support.random_play import WEIGHTS, StandardPlayer

BOXES = ("home_fight", "home", "reputation", "killing", "paid", "supernatural", "helped")
TYPES = ("traders", "toughs", "allies", "killers", "thieves")
THIRD = {"id": "newts", "name": "Newts", "colour": "#ffffff", "emblem": "mask", "extra_seats": 1}
STANDARD_TYPES = """
    game.start game.resume game.pause phase.next round.add entry.undo seat.add seat.move seat.revoke
    seat.watch nod.give request.claim prop.open scene.play clock.tick
"""

OWN_WEIGHTS = {
    "action.propose": 10,
    "action.roll": 16,
    "action.settle": 12,
    "action.stakes": 3,
    "action.raise": 2,
    "resource.adjust": 3,
    "member.mark": 3,
    "downtime.work": 3,
    "downtime.chill": 3,
    "downtime.heal": 2,
    "downtime.train": 2,
    "job.take": 3,
    "job.plan": 3,
    "crew.move": 2,
    "member.add": 2,
    "upgrade.tick": 2,
    "game.resume": 3,
    "nod.give": 2,
    **dict.fromkeys(("member.remove", "gear.remove", "job.drop", "project.drop"), 0.3),
    **dict.fromkeys(("crew.take", "sheet.bring", "pools.check"), 0.4),
}


def random_game(seed):
    """The Rats are made, and so are the Toads in every other game. The rest is left to chance."""
    rules = {"open_table": seed % 4 == 1}
    den = Den(seed=seed, nod=seed % 3 == 2, more_factions=[THIRD], rules=rules)
    if seed % 2 == 0:
        den.send("toads", "crew.take", ready_crew="sworn")
        den.send("toads", "crew.finish")
    den.made(crew_type := TYPES[seed % len(TYPES)])
    if crew_type == "traders":
        # What chance seldom comes to.
        den.earn("ghost_market")
        den.rest()
        den.mark("Ada", trauma=1)
        chill = den.activity("chill", pastime="art")
        den.throw(chill, *[1] * max(1, den.action(chill)["pool"]))
        den.gm("action.amend", action=chill, outcome="critical")
        den.gm("action.settle", action=chill)
    return den


class UnderworldPlayer(StandardPlayer):
    weights = WEIGHTS | OWN_WEIGHTS

    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.types = [*self.own_types, *STANDARD_TYPES.split()]

    def some(self, options, most):
        return self.random.sample(list(options), k=self.random.randint(0, min(most, len(options))))

    def options(self):
        return super().options() | {
            **dict.fromkeys(("coin", "rep"), (0, 1, 1, 2, 6)),
            **dict.fromkeys(("patron", "headquarters", "detail", "client"), TEXTS),
            **dict.fromkeys(("carrier", "trusts"), (self.one("member"),)),
            "name": (*NAMES, *TEXTS),
            "other": [self.one("rival"), self.one("faction")],
            "features": [self.some(FEATURES, 3)],
            "sitting_out": [[], [self.one("seat")]],
            "ticked": [self.some(BOXES, 3)],
            "unstable": [self.some(ACTIONS, 2)],
            "members": [[self.one("member")]],
            "complications": [[self._complication() for _ in range(self.pick(0, 1, 1, 2))]],
            "wound": range(5),
            **dict.fromkeys(("trauma", "stars"), (1, 1, 2)),
        }

    def _complication(self):
        extra = self.pick({}, {}, {"text": self.pick(*TEXTS)}, {"minutes": 1}, {"coin": 2})
        extra = self.maybe({"gear": self.one("gear")}, {"rival": self.one("rival")}) or extra
        return {"what": self.pick(*COMPLICATIONS), **extra}

    def _member_of(self, kind, **wanted):
        thing = self.one(kind, **wanted)
        faction = (self.game.record(kind, thing) or {}).get("faction")
        return {kind: thing, "member": self.one("member", faction=faction)}

    def sensible(self, command):
        match command:
            case "action.propose":
                faction = self.one("faction")
                members = [self.one("member", faction=faction) for _ in range(self.pick(1, 1, 3))]
                return {"using": self.pick("sway", *ACTIONS), "members": members}
            case "action.roll":
                return {
                    "action": self.one("action", stage=self.pick("staked", "proposed")),
                    "dice": None,
                }
            case "action.stakes":
                return {"action": self.one("action", stage="proposed")}
            case "action.settle" | "action.amend" | "action.hand_over":
                return {"action": self.one("action", stage="rolled")}
            case "action.raise":
                return {
                    "action": self.one("action", stage="rolled", is_activity=True),
                    "coin": self.pick(1, 2),
                }
            case "downtime.work":
                return self._member_of("project", status="running")
            case "downtime.train":
                return self._member_of("upgrade")
            case "downtime.heal":
                return {"member": self.one("member", wound=self.pick(1, 2, 3))}
            case "downtime.chill":
                return {"member": self.one("member", trauma=1), "using": None, "pastime": "art"}
            case "upgrade.star":
                upgrade = self.one("upgrade", is_won=True, stars_left=2)
                return {"upgrade": upgrade, "using": self.pick("sway", "aim", "sneak")}
            case "upgrade.note":
                return {"upgrade": self.one("upgrade", upgrade="ghost_market", is_won=True)}
            case "job.take" | "job.approve" | "job.plan":
                stage = {"job.take": "offered", "job.approve": "pitched"}.get(command, "planning")
                detail = {"detail": "So."} if command == "job.plan" else {}
                return {"job": self.one("job", stage=stage), **detail}
            case "job.pay" | "job.finish":
                return {"job": self.one("job", stage=self.maybe("planning") or "under_way")}
            case "job.offer":
                return {"lead": self.one("lead")}
            case "entanglement.name":
                return {"entanglement": self.one("entanglement", trouble=None)}
            case "gear.recharge":
                return {"gear": self.one("gear", run_down=True)}
            case "member.hire":
                return {"trusts": self.one("member"), "seat": None, "inherits": None}
            case "sheet.bring":
                made = self.game.record("crew", "rats")["ready"]
                return {
                    "to": self.one("faction"),
                    "file": made and as_file(self.game.table(), "rats"),
                }
        return super().sensible(command)
