"""Venators' own random moves and random games."""

from roundkeeper.kit.testing.player import TEXTS
from roundkeeper.rulesets.venators.profiles import STATS
from tests.rulesets.venators.hunt import PROFILE, Hunt, pool_of, sheet
from tests.support.random_play import WEIGHTS, StandardPlayer

STANDARD_TYPES = ("game.resume", "game.pause", "phase.next", "entry.undo", "request.claim")
STANDARD_TYPES += ("seat.add", "seat.move", "seat.revoke", "seat.watch", "clock.tick")

OWN_WEIGHTS = {
    "action.propose": 7,
    "action.stakes": 4,
    "action.prepare": 4,
    "action.roll": 12,
    "action.reroll": 3,
    "action.keep": 3,
    "action.settle": 6,
    "resource.adjust": 4,
    "initiative.roll": 4,
    "initiative.reroll": 3,
    "fight.next": 3,
    "fight.roll": 2,
    "fight.edge": 2,
    "game.resume": 3,
    "entry.undo": 4,
    "wait": 3,
    **dict.fromkeys(("npc.remove", "initiative.clear", "fight.end"), 0.4),
}
FOLLOWED_BY = {"fight.start": ("initiative.roll",), "initiative.roll": ("initiative.reroll",)}


def random_game(seed, **rules):
    rules = {"open_table": seed % 3 == 1} | rules
    return Hunt(seed, edge=2, **rules).begun(skills=["Negotiation"])


class VenatorsPlayer(StandardPlayer):
    weights = WEIGHTS | OWN_WEIGHTS
    followed_by = FOLLOWED_BY

    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.types = [*self.own_types, *STANDARD_TYPES]

    def options(self):
        fight = self.game.fight or {"combatants": [], "turn": 0}
        return super().options() | {
            "using": [
                *({"preset": each} for each in ("perception", "negotiate", "strength")),
                *(pool_of(dice) for dice in (-1, 1, 2, 7)),
                {"stats": ["cool"], "skill": "Negotiation", "fit": "loose"},
            ],
            "against": [{"npc": self.one("npc")}, {"seat": self.one("hunter")}, None],
            "sheet": [sheet(self.pick(*TEXTS), profile_creds=self.pick(0, 100, 300))],
            "profile": [PROFILE, {"initiative": "7+"}],
            "gear": [{"name": self.pick(*TEXTS), "dice": 1}],
            "seats": [[], [self.one("hunter"), self.one("hunter")]],
            "actions": [None, [self.one("action", stage="rolled")]],
            "npcs": [[], ["thug", self.one("npc")]],
            "combatant": [each["id"] for each in fight["combatants"]] or ["nobody"],
            "turn": [fight["turn"], 0],
            "roll": [self.one("fight_roll")],
            "roll_off": [[], [3]],
            "what": [*STATS, "A trick"],
            "skills": [[], ["Negotiation"]],
            "notes": TEXTS,
            "by": [-2, -1, 1, 2, 3, 13],
            **dict.fromkeys(("threshold", "count", "xp", "total", "interval_minutes"), (1, 2, 5)),
            **dict.fromkeys(("buy", "die"), (0, 1)),
        }

    def sensible(self, command):
        match command:
            case "action.propose" | "action.stakes":
                extended = {
                    "threshold": 6,
                    "interval_minutes": 1,
                    "real_time": self.pick(True, False),
                }
                stakes = self.pick(
                    {}, {}, {"threshold": 1}, {"threshold": 3, "secret": True}, extended
                )
                blank = {"threshold": None, "secret": None, "interval_minutes": None}
                on = {"action": self.one("action", stage="proposed")} if "stakes" in command else {}
                return blank | {"real_time": False} | stakes | on
            case "action.roll" | "action.prepare":
                return {"action": self.one("action", stage="staked")}
            case "action.reroll" | "action.keep" | "action.settle":
                return {"action": self.one("action", stage="rolled")}
            case "hunter.write":
                return {"overrule": False}
            case "gear.remove":
                return {"name": self.pick(*TEXTS)}
            case "sheet.bring":
                file = {"format": 1, "ruleset": "venators", "sheet": sheet(permanent_edge=1, xp=12)}
                return {"to": self.one("seat", role="player"), "file": file}
        return super().sensible(command)

    def move(self, command):
        """A player mostly acts for their own hunter, and a GM mostly says for whom."""
        last = self.game.last if command == "initiative.reroll" else None
        if last and last.type == "initiative.roll" and self.pick(True, False):
            return last.actor, {}
        who, fields = super().move(command)
        names = self.game.ruleset.command_types[command].model_fields
        if command in STANDARD_TYPES or self.random.random() < 0.1:
            return who, fields
        if who in self.gms:
            several = "faction" in names and self.maybe(True)
            if "seat" in names:
                fields |= {"seat": None if several else self.one("seat", role="player")}
            if "faction" in names and "seats" in names:
                fields |= {"seats": [], "faction": self.one("faction") if several else None}
            return who, fields
        for_gms = ("seat", "seats", "combatant", "dice", "waive", "may_buy", "against", "threshold")
        for_gms += ("secret", "interval_minutes", "real_time")
        fields = {name: value for name, value in fields.items() if name not in for_gms}
        action = self.game.action(fields.get("action"))
        sides = [side["seat"] for side in action["sides"] if side["seat"]] if action else [who]
        return self.pick(*sides), fields
