"""The kit's random player, taught every command of the standard features."""

from roundkeeper.kit.testing import RandomPlayer
from roundkeeper.kit.testing.player import TEXTS
from tests.support.coverage import CAST, part_of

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
TO_A_FACTION = ("action.ask", "message.send")
"""Their `faction` is not the one for which the sender acts."""


class StandardPlayer(RandomPlayer):
    """Each bundled ruleset has a subclass for its own commands."""

    weights = WEIGHTS
    followed_by = FOLLOWED_BY

    def __init__(self, game, seed):
        super().__init__(game, seed)
        commands = game.ruleset.command_types
        apart = {"game.set_up", "countdown.end", *(name for _, name in part_of(CAST))}
        self.types = [
            name for name in commands if name not in apart and not commands[name].only_asks
        ]

    def commands(self, types, count):
        drawn = super().commands(types, count)
        return [each for one in drawn for each in (one, *self.followed_by.get(one, ()))]

    def move(self, command):
        kind = self.game.ruleset.command_types[command]
        who, fields = super().move(command)
        for_a_faction = "faction" in kind.model_fields and command not in TO_A_FACTION
        if for_a_faction and "player" in kind.senders:
            fields["faction"] = self.one("faction") if who in self.gms else None
        if command == "vote.cast":
            fields["seat"] = self.one("seat", role="player") if who in self.gms else None
        if command == "message.send":
            fields |= self._thread(who)
        return who, fields

    def sender(self, command, fields):
        return super().sender(command, {} if command == "action.assist" else fields)

    def _thread(self, who):
        own = self.game.actor(who).id
        seat = self.one("seat", role="player") if who in self.gms else own
        threads = ({}, {"seat": seat}, {"faction": self.one("faction")}, {"faction": "voles"})
        return dict.fromkeys(("faction", "seat", "group", "to")) | self.pick(*threads)

    def _request(self):
        state = self.game.state
        claims = [(each.about, each.request) for each in state.open(state.kinds["claim"])]
        waiting = [r.ref for kind in state.kinds.values() for r in state.open(kind) if r.is_request]
        about, request = self.pick(*claims, *waiting, ("clock", "army"))
        return {"about": about, "request": request}

    def options(self):
        return {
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
        return super().sensible(command)
