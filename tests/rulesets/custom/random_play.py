"""Games of random definitions, and a random player for any of them."""

from roundkeeper.kit.testing import InMemoryGame, RandomPlayer
from roundkeeper.kit.testing.player import TEXTS
from roundkeeper.rulesets.custom import CUSTOM
from roundkeeper.rulesets.custom.rulebook import ActionRule
from tests.rulesets.custom.definitions import Author


def random_game(seed, **manner):
    game = InMemoryGame(CUSTOM, Author(seed, **manner).scenario(), seed)
    game.send("gm", "game.start")
    game.author = Author(seed, **manner)
    return game


class CustomPlayer(RandomPlayer):
    weights = RandomPlayer.weights | {
        **dict.fromkeys(("order.rule", "entry.undo", "counter.adjust", "assist.give"), 2),
        **dict.fromkeys(("phase.next", "group.add", "offer.make", "offer.accept", "nod.give"), 1),
        **dict.fromkeys(("turn.close", "site.own", "action.write", "group.remove"), 0.4),
        "order.place": 12,
    }

    def terms(self, action):
        kind, wanted = {"player": ("seat", {"role": "player"})}.get(
            action.target, (action.target, {})
        )
        return {
            "target": kind and self.one(kind, **wanted),
            "stake": self.pick(0, 1, 2, 3) if action.stake else None,
            "text": self.pick(*TEXTS),
        }

    def options(self):
        return {"group": ["chiefs", "ring"], "seat": [self.one("seat", role="player")]}

    def move(self, command):
        who, fields = super().move(command)
        if command in ("order.place", "offer.make"):
            own = {"seat": self.one("seat", role="player"), "faction": self.one("faction")}
            known = self.game.ruleset.command_types[command].model_fields
            fields |= {
                name: own[name] if who in self.gms else None for name in own if name in known
            }
        return who, fields

    def sender(self, command, fields):
        if assist := self.game.record("assist", fields.get("assist")):
            return self.one("seat", faction=assist["helper"])
        offer = self.game.record("offer", fields.get("offer")) or {}
        return offer.get("to_seat") or super().sender(command, fields)

    def sensible(self, command):
        state, plain = self.game.state, dict.fromkeys(("was", "dice"))
        plain = {
            k: None for k in plain if k in self.game.ruleset.command_types[command].model_fields
        }
        action = state.get(ActionRule, self.one("action_rule")).setup
        stage = {"order.go": "asking", "order.extend": "running", "order.change": "sealed"}
        order = self.one("order", **({"stage": stage[command]} if command in stage else {}))
        counter = self.game.record("counter", self.one("counter"))
        match command:
            case "order.place":
                ask = [self.one("faction")] * bool(action.assist and self.pick(True, False))
                return plain | self.terms(action) | {"action": action.id, "ask": ask}
            case "order.change" if placed := self.game.record("order", order):
                terms = self.terms(state.get(ActionRule, placed["action"]).setup)
                return plain | terms | {"order": order}
            case "order.rule":
                results = self.maybe([self.game.author.result()])
                return plain | {"outcome": self.maybe("won", "lost"), "results": results}
            case "order.go" | "order.extend":
                return plain | {"order": order}
            case "order.choices":
                return {"action": self.maybe(action.id)}
            case "counter.adjust":
                return plain | {"counter": counter["counter"], "holder": counter["holder"]}
            case "action.write":
                return plain | {"setup": self.game.author.action(self.pick(action.id, "new"))}
            case "offer.make":
                goods = [{counter["counter"]: 1}, {}]
                return {
                    "to": counter["holder"],
                    "give": self.pick(*goods),
                    "want": self.pick(*goods),
                }
        return plain | super().sensible(command)
