"""A player who tries moves at random, and needs to be told nothing of the ruleset."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from roundkeeper.kernel.deadlines import due
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.feature import defined_by
from roundkeeper.kit import STANDARD, Command, Json, Panel, Seat

from .game import InMemoryGame, answer

T = TypeVar("T")

TEXTS = ("Dig", "We dig.", "Run!", "Who goes there?", "Wait...", "“Quoted.”", "two\nlines")


class RandomPlayer:
    """Most moves make sense, and some do not, so that refusals are played too.

    A move comes from a panel, or else from its command's field types. Where that is seldom
    accepted, override `options` or `sensible`.
    """

    weights: Mapping[str, float] = {
        **dict.fromkeys(("game.start", "game.resume", "wait"), 1),
        **dict.fromkeys(("entry.undo", "nod.give", "offer.make", "offer.accept"), 0.5),
        **dict.fromkeys(("phase.next", "clock.tick", "offer.drop", "vote.cast"), 0.2),
        **dict.fromkeys(("scene.play", "prop.open", "round.add", "sheet.bring"), 0.1),
        **dict.fromkeys(("fuse.light", "fuse.tick", "fuse.extend", "fuse.end"), 0.1),
        **dict.fromkeys(("game.pause", "seat.add", "seat.move", "seat.revoke"), 0.1),
    }
    """How often to try a command, where that is not 1. "wait" lets time pass."""

    def __init__(self, game: InMemoryGame, seed: float = 0) -> None:
        self.game = game
        self.random = random.Random(seed)
        self.entries: list[Entry] = []
        self.gms = [seat.id for seat in game.state.open(Seat) if seat.role == "gm"]
        standard, kinds = defined_by(STANDARD, Command), game.ruleset.command_types
        commands = [name for name in kinds if not kinds[name].only_asks]
        self.own_types = [name for name in commands if kinds[name] not in standard]
        self.types = [name for name in commands if name in self.own_types or name in self.weights]
        self._accepted: set[str] = set()

    def play(self, moves: int, send: Callable[..., Entry] | None = None) -> Iterator[Entry]:
        """Yields each entry as soon as it is applied."""
        send = send or self.game.send
        for command in self.commands([*self.types, "wait"], moves):
            for entry in self._wait(send) if command == "wait" else self._try(send, command):
                self.entries.append(entry)
                yield entry

    def commands(self, types: Sequence[str], count: int) -> list[str]:
        weights = [self.weights.get(name, 1) for name in types]
        return self.random.choices(types, weights, k=count) if types else []

    def move(self, command: str) -> tuple[str, Json]:
        """Who sends a command, and its fields."""
        fields = self._from_a_panel(command) or self._from_its_schema(command)
        fields |= self.sensible(command)
        return self.sender(command, fields), fields

    def options(self) -> Mapping[str, Sequence[object]]:
        """The values to try, by a field's name."""
        return {}

    def sensible(self, command: str) -> Json:
        """Fields that go together, in place of those picked one by one."""
        if command == "entry.undo":
            recent = [each.id for each in self.entries[-self.pick(1, 5, 20, 80) :]]
            return {"entry": self.pick(*recent or ["nothing"]), "chain": not self.maybe(True)}
        if command == "prop.open":
            return {"key": (self.game.record("prop", self.one("prop")) or {}).get("key", "")}
        return {}

    def sender(self, command: str, fields: Json) -> str:
        """Mostly a player whose business it is, going by the records that the fields name."""
        senders, state = self.game.ruleset.command_types[command].senders, self.game.state
        if "player" not in senders or ("gm" in senders and self.maybe(True)):
            standing = min(senders)
            if standing == "gm":
                return self.maybe(*self.gms) or self.gms[0]
            return f"poster:{self.one('faction')}" if standing == "walk_in" else standing
        named = (state.at_ref((k, v)) for k, v in sorted(fields.items()) if isinstance(v, str))
        whose = "to" if command == "offer.accept" else "faction"
        sides = (getattr(each, whose, None) for each in named)
        side = fields.get("seat") or next(filter(None, sides), fields.get("faction"))
        seats = [seat for seat in state.every(Seat) if seat.role == "player"]
        own = [seat for seat in seats if side in (seat.id, seat.faction)]
        return self.pick(*(own if own and self.random.random() < 0.9 else seats)).id

    def pick(self, *options: T) -> T:
        return self.random.choice(options)

    def maybe(self, *options: T) -> T | None:
        return self.pick(*options) if self.random.random() < 0.3 else None

    def one(self, kind: str, **wanted: object) -> str:
        """The id of a record: mostly an open one with the wanted fields."""
        state = self.game.state
        records = [
            record
            for record in state.open(state.kinds[kind])
            if all(getattr(record, name) == value for name, value in wanted.items())
        ]
        if not records or self.random.random() < 0.05:
            records = state.every(state.kinds[kind])
        return self.pick(*records).id if records else "nothing"

    def _try(self, send: Callable[..., Entry], command: str) -> list[Entry]:
        for _ in range(1 if command in self._accepted else 5):
            who, fields = self.move(command)
            if isinstance(entry := answer(send, who, command, **fields), Entry):
                self._accepted.add(command)
                return [entry]
        return []

    def _wait(self, send: Callable[..., Entry]) -> Iterator[Entry]:
        """The timekeeper comes late, and ends all that is due at once or one at a time."""
        self.game.wall += self.pick(1, 5_000, 21_000, 21_000, 65_000, 240_000)
        for _ in range(200):
            if not (refs := due(self.game.game, self.game.now)):
                return
            yield send("timekeeper", "countdown.end", records=self.pick(refs, refs[:1]))
        raise AssertionError(f"{refs} stays due")

    def _from_a_panel(self, command: str) -> Json | None:
        offered = (move for panel in self.game.state.open(Panel) for move in panel.moves)
        moves = [move for move in offered if move.command["type"] == command]
        if not moves or self.random.random() < 0.2:
            return None
        move = self.pick(*moves)
        fields = {name: value for name, value in move.command.items() if name != "type"}
        for ask in (each for each in move.asks if each.sort != "dice"):
            given: object = self.pick(*TEXTS) if ask.sort == "text" else self.pick(True, False)
            if ask.sort == "number":
                given = self._number(ask.least, ask.most)
            elif ask.sort == "faction":
                given = self.one("faction")
            elif ask.sort == "choice":
                values = [each.value for each in ask.options] or ["nothing"]
                some = self.random.sample(values, k=self.random.randint(1, len(values)))
                given = some if ask.many else some[0]
            name, _, key = ask.field.partition(".")
            fields[name] = {**fields.get(name, {}), key: given} if key else given
        return fields

    def _from_its_schema(self, command: str) -> Json:
        schema, options = _schema_of(self.game.ruleset.command_types[command]), self.options()

        def value(name: str, about: Json) -> Any:
            while either := about.get("anyOf") or about.get("oneOf"):
                about = self.pick(*(each for each in either if each.get("type") != "null"))
            about = schema["$defs"][about["$ref"].split("/")[-1]] if "$ref" in about else about
            if "enum" in about or "const" in about:
                return self.pick(*about.get("enum") or [about["const"]])
            if name in options:
                return self.pick(*options[name])
            match about.get("type"):
                case "string" if name in self.game.state.kinds:
                    return self.one(name)
                case "string":
                    return self.one("faction") if name == "to" else self.pick(*TEXTS)
                case "integer" | "number":
                    return self._number(about.get("minimum", -3), about.get("maximum", 9))
                case "array":
                    item = about.get("items", {})
                    return [value(name.removesuffix("s"), item) for _ in range(self.pick(0, 1, 2))]
                case "object":
                    return {
                        key: value(key, inner)
                        for key, inner in about.get("properties", {}).items()
                        if key in about.get("required", ()) or "const" in inner or self.maybe(True)
                    }
            return self.pick(True, False)

        return dict(value("", schema))

    def _number(self, least: float, most: float) -> int:
        """Mostly a small one, which the sender can afford."""
        return int(max(least, min(most, self.pick(-2, -1, 0, 1, 1, 1, 2, 2, 3, 5, 20))))


@cache
def _schema_of(command: type[Command]) -> Json:
    return command.model_json_schema()
