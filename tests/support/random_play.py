"""A player who looks at the table and tries something, for property tests over whole games."""

import random
from contextlib import suppress
from types import UnionType
from typing import Literal, Union, get_args, get_origin

from roundkeeper.common.refusal import Refusal
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.standard import STANDARD
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.deadlines import due
from roundkeeper.kernel.feature import defined_by

TEXTS = ("Dig", "We dig.", "Run!", "Who goes there?", "Wait...", "“Quoted.”", "two\nlines")
# How often to try a command, where that is not once in a pass through all of them.
WEIGHTS = {
    "entry.undo": 7,
    "nod.give": 4,
    "game.resume": 12,
    "game.start": 4,
    "phase.release": 3,
    "phase.next": 1.5,
    "clock.tick": 2,
    "game.end": 0.15,
    "game.stall": 0.3,
    "game.pause": 0.3,
    "seat.revoke": 0.3,
    "seat.watch": 0.3,
    "seat.move": 0.3,
    "phase.extend": 0.4,
    "round.add": 0.3,
    "clock.add": 0.3,
    "site.edit": 0.5,
    "seat.add": 0.3,
    "roster.import": 0.3,
    "seat.join": 0.5,
    "vote.cast": 5,
    "vote.open": 0.5,
    "vote.drop": 0.5,
    "puzzle.answer": 2,
    "prop.open": 1.5,
    "game.halt": 0.3,
    "wait": 8,
}
FOLLOWED_BY = {"game.end": ("replay.show", "goal.reveal", "goal.judge", "debrief.share")}
"""An ending is undone too soon for chance to come to these."""
TRIES_AT_SOMETHING_NEW = 5
TO_A_FACTION = ("action.ask", "message.send")
"""Their `faction` is not the one for which the sender acts."""


def words_for(annotation):
    """The values of a field that takes one of a few words."""
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    inner = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else ()
    return [word for each in inner for word in words_for(each)]


class RandomPlayer:
    """Most moves make sense, and some do not, so that refusals are played too.

    It knows the engine's commands. Each ruleset has a subclass for its own.
    """

    weights = WEIGHTS

    def __init__(self, game, seed):
        self.game = game
        self.random = random.Random(seed)
        self.entries = []
        self.reached = set()
        self.gms = [seat.id for seat in game.state.open(Seat) if seat.role == "gm"]
        commands = game.ruleset.command_types
        self.types = [name for name in commands if name not in ("game.set_up", "countdown.end")]

    def own_types(self):
        """The commands that the ruleset adds to those of every game."""
        commands = self.game.ruleset.command_types
        return [
            name
            for name, command in commands.items()
            if command not in defined_by(STANDARD, Command)
        ]

    def play(self, moves):
        """Yields each entry as soon as it is applied."""
        types = [*self.types, "wait"]
        weights = [self.weights.get(name, 1) for name in types]
        drawn = self.random.choices(types, weights, k=moves)
        for command in (each for one in drawn for each in (one, *FOLLOWED_BY.get(one, ()))):
            for entry in self._wait() if command == "wait" else self._try(command):
                self.entries.append(entry)
                yield entry

    def _try(self, command):
        for _ in range(1 if command in self.reached else TRIES_AT_SOMETHING_NEW):
            who, fields = self.move(command)
            with suppress(Refusal):
                entry = self.game.send(who, command, **fields)
                self.reached.add(command)
                return [entry]
        return []

    def _wait(self):
        """The timekeeper comes late, and ends all that is due at once or one at a time."""
        game = self.game
        game.wall += self.pick(1, 5_000, 21_000, 21_000, 65_000, 240_000)
        for _ in range(200):
            if not (ripe := due(game.game, game.now)):
                return
            yield game.send("timekeeper", "countdown.end", records=self.pick(ripe, ripe[:1]))
        raise AssertionError(f"{ripe} stays due")

    def pick(self, *options):
        return self.random.choice(options)

    def maybe(self, *options):
        return self.pick(*options) if self.random.random() < 0.3 else None

    def one(self, kind, **wanted):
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

    def move(self, command):
        """Who sends a command, and its fields."""
        kind = self.game.ruleset.command_types[command]
        names = {field.alias or name for name, field in kind.model_fields.items()}
        required = {name for name, field in kind.model_fields.items() if field.is_required()}
        fields = {
            name: self._value(name, kind.model_fields.get(name))
            for name in sorted(names)
            if name in required or self.random.random() < 0.3
        }
        fields |= self.sensible(command)
        who = self._sender(command, kind.senders, fields)
        if "faction" in names and command not in TO_A_FACTION and "player" in kind.senders:
            fields["faction"] = self.one("faction") if who in self.gms else None
        if command == "vote.cast":
            fields["seat"] = self.one("seat", role="player") if who in self.gms else None
        if command == "message.send":
            fields |= self._thread(who)
        return who, fields

    def _thread(self, who):
        own = self.game.actor(who).id
        seat = self.one("seat", role="player") if who in self.gms else own
        threads = ({}, {"seat": seat}, {"faction": self.one("faction")}, {"faction": "voles"})
        return {"faction": None, "seat": None} | self.pick(*threads)

    def _request(self):
        state = self.game.state
        claims = [(each.about, each.request) for each in state.open(state.kinds["claim"])]
        waiting = [r.ref for kind in state.kinds.values() for r in state.open(kind) if r.is_request]
        about, request = self.pick(*claims, *waiting, ("clock", "army"))
        return {"about": about, "request": request}

    def _value(self, name, field):
        if field and (words := words_for(field.annotation)):
            return self.pick(*words)
        if name in self.game.state.kinds and name != "ending":
            return self.one(name)
        return self.pick(*self.options().get(name, (True, False)))

    def options(self):
        """The values to try, by a field's name."""
        return {
            "to": [self.one("faction")],
            "ending": ["dawn"],
            "file": ["a1", "b2"],
            "image": ["banner", "plan"],
            "sound": ["dirge"],
            "at": [self.game.now + ahead for ahead in (0, 4_000, 60_000, 900_000)],
            "options": [["Aye", "No"], ["Left", "Right", "Down!"]],
            "answer": ["42", "elan-vital", "Moss", "Stone", "Air?", "..."],
            "factions": [[], [self.one("faction")]],
            **dict.fromkeys(("x", "y", "volume"), (0, 35, 100)),
            **dict.fromkeys(("minutes", "tries", "fade_seconds"), (1, 9)),
            **dict.fromkeys(("question", "caption", "was", "about", "request", "key"), TEXTS),
            **dict.fromkeys(("width", "height"), (300, 400)),
            "from": ["council", "action"],
            "by": [-9, -2, -1, 1, 1, 2, 3, 7],
            "seconds": [-900, -30, 45, 600, 4000],
            "dice": [[self.pick(1, 4, 6)] * self.pick(1, 1, 2)],
            **dict.fromkeys(("segments", "limit", "last_round"), (1, 3, 4)),
            **dict.fromkeys(("contempt", "option", "frame"), (0, 1, 2)),
            **dict.fromkeys(("text", "reason", "cause", "name", "title", "foe"), TEXTS),
        }

    def sensible(self, command):
        """Fields that go together, in place of those picked one by one."""
        match command:
            case "upload.keep":
                name = self.pick("dirge", "banner", "plan")
                medium = "audio" if name == "dirge" else "image"
                return {"name": name, "medium": self.maybe("audio", "image") or medium}
            case "request.claim" | "request.release":
                return self._request()
            case "request.hand_over":
                return self._request() | {"to": self.one("seat", role="gm")}
            case "safety.close":
                return {"call": self.one("safety_call")}
            case "prop.open":
                return {"key": (self.game.record("prop", self.one("prop")) or {}).get("key", "")}
            case "vote.cast" | "vote.close" | "vote.extend":
                return {"vote": self.one("vote", status="open")}
            case "vote.break_tie":
                return {"vote": self.one("vote", status="tied")}
            case "passage.reveal":
                return {"passage": self.one("passage", hidden=True)}
            case "seat.admit" | "seat.turn_away":
                return {"seat": self.one("seat", status="waiting")}
            case "seat.revoke":
                return {"seat": self.one("seat", role="player")}
            case "roster.import":
                seat, other = (self.one("seat", role="player") for _ in range(2))
                seating = {
                    "seat": self.maybe(seat),
                    "name": self.pick(*TEXTS),
                    "faction": self.one("faction"),
                    "part_of": self.maybe(other),
                    "row": self.pick(None, {"name": "Wren"}),
                }
                return {"seats": [seating], "revoke": [], "as_of": None, "decided": self.maybe({})}
            case "fuse.light":
                return self.pick({"segments": 2, "minutes": None}, {"segments": None, "minutes": 1})
            case "goal.judge":
                return {"faction": "moles"}
            case "seat.add":
                return {
                    "faction": self.one("faction"),
                    "role": self.pick("player", "player", "screen"),
                }
            case "entry.undo" if self.game.record("ending", "ending"):
                ends = [each.id for each in self.entries if each.type == "game.end"]
                return {"entry": ends[-1] if ends else "nothing", "chain": True}
            case "entry.undo":
                recent = [each.id for each in self.entries[-self.pick(1, 5, 20, 80) :]]
                return {"entry": self.pick(*recent or ["nothing"]), "chain": not self.maybe(True)}
        return {}

    def _sender(self, command, senders, fields):
        if "player" not in senders or ("gm" in senders and self.maybe(True)):
            standing = min(senders)
            if standing == "gm":
                return self.maybe(*self.gms) or self.gms[0]
            return f"poster:{self.one('faction')}" if standing == "walk_in" else standing
        state = self.game.state
        named = (state.at_ref((kind, fields.get(kind))) for kind in sorted(state.kinds))
        subject = next((each for each in named if hasattr(each, "faction")), None)
        side = getattr(subject, "to" if command == "offer.accept" else "faction", None)
        seats = [seat for seat in state.every(Seat) if seat.role == "player"]
        if side and command != "action.assist" and self.random.random() < 0.9:
            seats = [seat for seat in seats if seat.faction == side] or seats
        return self.pick(*seats).id
