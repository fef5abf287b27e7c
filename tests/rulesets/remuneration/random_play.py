"""Remuneration's own random moves and random games."""

from roundkeeper.features.characters.sheets import as_file
from roundkeeper.kit.testing.player import TEXTS
from tests.rulesets.remuneration.shift import SHEET, Shift
from tests.support.random_play import WEIGHTS, StandardPlayer

STANDARD_TYPES = ("game.resume", "game.pause", "phase.next", "entry.undo", "request.claim")
STANDARD_TYPES += ("seat.add", "seat.move", "seat.revoke", "prop.open", "scene.play", "clock.tick")
HURTS = ("Limp", "Burnt", "Deaf")

OWN_WEIGHTS = {
    **dict.fromkeys(("action.propose", "action.roll", "action.settle"), 6),
    **dict.fromkeys(("panic.roll", "panic.settle", "blow.take", "calm.adjust", "vitals.check"), 3),
    **dict.fromkeys(("contract.close", "hindrance.clear", "calm.rest"), 0.6),
    **dict.fromkeys(("character.rule", "hindrance.give", "debt.transfer"), 2),
    **dict.fromkeys(("panic.call", "panic.settle_all", "vitals.read", "transfer.drop"), 2),
    "character.fall": 1.5,
    "seat.revoke": 0.05,
    "game.resume": 3,
}
FOLLOWED_BY = {
    "character.fall": ("vitals.check", "vitals.read"),
    "debt.transfer": ("transfer.accept",),
}


def random_game(seed):
    return Shift(seed=seed, open_table=seed % 2 == 1, hindrance_slots=3 - seed % 3)


class RemunerationPlayer(StandardPlayer):
    weights = WEIGHTS | OWN_WEIGHTS
    followed_by = FOLLOWED_BY

    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.types = [*self.own_types, *STANDARD_TYPES]

    def options(self):
        someone = [self.one("character")]
        goods = (
            {"name": "A rock"},
            {"name": "Axe", "sort": "tool"},
            {"name": "Mac", "sort": "suit"},
        )
        return super().options() | {
            **dict.fromkeys(("other", "of", "to", "target"), someone),
            **dict.fromkeys(("amount", "pay", "debt"), (1, 900, 70_000, 400_000)),
            "sheet": [SHEET | {"name": self.pick(*TEXTS)} | (self.maybe({"patch": None}) or {})],
            "trait": ["Soapbox", "Dig", None],
            "hindrance": [*HURTS, None],
            "countdown": TEXTS,
            "panics": [None, [self.one("panic", stage="rolled")]],
            "calm": (0, 2),
            "row": range(2, 11),
            "goods": goods,
            "ware": ["Pry bar", "A hot shower", "Reconditioned suit", "Cake"],
            "item": ["nothing"],
            "dice": [[self.pick(1, 2, 4, 6) for _ in range(self.pick(1, 2, 2, 3))]],
        }

    def move(self, command):
        who, fields = super().move(command)
        kind = self.game.ruleset.command_types[command]
        subjects = (
            self.game.record(k, fields.get(k)) for k in ("action", "panic", "blow", "transfer")
        )
        subject = next(filter(None, subjects), {})
        owner = subject.get("seat") or subject.get("payer") or fields.get("seat")
        # Mostly the player whose character it is.
        if owner and who not in self.gms and "player" in kind.senders and not self.maybe(True):
            who = owner if self.game.record("seat", owner) else who
        return who, fields

    def sensible(self, command):
        up = self.one("health", is_up=True)
        record = self.game.record
        match command:
            case "character.write" | "character.roll" | "character.take":
                return {
                    "seat": self.maybe(self.one("seat", role="player"))
                    or self.one("health", condition="dead")
                }
            case "action.propose":
                return {
                    "seat": up,
                    "text": self.pick(*TEXTS),
                    "target": self.maybe(self.one("health"), None, None),
                }
            case "action.roll" | "action.stakes":
                return {"action": self.one("action", stage=self.pick("staked", "proposed"))}
            case "action.settle":
                return {
                    "action": self.one("action", stage="rolled"),
                    "escalation": self.maybe("more", None),
                    "fuse": self.maybe(self.one("fuse")),
                }
            case "panic.roll" | "panic.drop" | "panic.settle":
                return {
                    "panic": self.one("panic", stage="rolled" if "settle" in command else "called")
                }
            case "calm.adjust":
                return {"by": self.pick(-9, -3, -1, 2)}
            case "debt.adjust":
                return {"by": self.pick(-200_000, 5, 150_000)}
            case "hindrance.give":
                return {"seat": up, "text": self.pick(*HURTS)}
            case "hindrance.clear":
                return {"text": self.maybe(*HURTS)}
            case "character.rule":
                return {
                    "seat": self.one("health"),
                    "fate": self.pick("active", "active", "active", "dying", "dead"),
                }
            case "character.fall":
                return {"seat": up, "real_cup": self.pick(True, False)}
            case "vitals.check":
                return {"seat": up, "of": self.one("health", condition="sealed")}
            case "vitals.read":
                return {
                    "of": self.one("health", real_cup=True, condition="sealed"),
                    "dice": [self.pick(1, 6), 5],
                }
            case "item.drop" | "item.equip" | "item.give" | "item.mark":
                items = (record("manifest", up) or {}).get("items") or [{"id": "nothing"}]
                return {"seat": up, "item": self.pick(*items)["id"]}
            case "item.add" | "ware.buy" | "debt.transfer":
                return {"seat": up}
            case "trait.earn" | "trait.strike":
                return {"seat": up, "name": self.pick("Dig", "Run!", "Luck")}
            case "sheet.bring":
                file = as_file(self.game.table(), up) if record("badge", up) else {}
                return {"to": self.one("seat", role="player"), "file": file}
        return super().sensible(command)
