"""A player who looks at the table and tries something, for property tests over whole games."""

import random
from contextlib import suppress

from roundkeeper.engine.parts.deadlines import due
from roundkeeper.engine.parts.seats import Seat
from roundkeeper.engine.refusal import Refusal
from roundkeeper.rulesets.warrens.terms import ACTIVITIES, EFFECTS, POSITIONS, RESOURCES
from tests.support.fair import Fair

TEXTS = ("Dig", "We dig.", "Run!", "Who goes there?", "Wait...", "“Quoted.”", "two\nlines")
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

# How often to try a command, where that is not once in a pass through all of them.
WEIGHTS = {
    "action.propose": 16,
    "action.stakes": 8,
    "action.roll": 8,
    "action.settle": 7,
    "action.spend": 5,
    "action.ask": 4,
    "action.assist": 6,
    "flashback.declare": 2,
    "flashback.price": 4,
    "flashback.accept": 4,
    "entry.undo": 7,
    "nod.give": 4,
    "game.resume": 12,
    "game.start": 4,
    "resource.adjust": 3,
    "project.start": 3,
    "offer.make": 2,
    "offer.accept": 2,
    "work.finish": 3,
    "phase.release": 3,
    "phase.next": 1.5,
    "clock.tick": 2,
    "crisis.weather": 2,
    "game.end": 0.15,
    "game.stall": 0.3,
    "game.pause": 0.3,
    "seat.revoke": 0.3,
    "seat.watch": 0.3,
    "seat.move": 0.3,
    "action.lapse_all": 0.2,
    "action.decline": 0.4,
    "action.unpledge": 2,
    "phase.extend": 0.4,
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


class RandomPlayer:
    """Most moves make sense, and some do not, so that refusals are played too."""

    def __init__(self, evening, seed):
        self.evening = evening
        self.random = random.Random(seed)
        self.entries = []
        self.reached = set()
        self.gms = [seat.id for seat in evening.game.state.open(Seat) if seat.role == "gm"]
        commands = evening.game.ruleset.command_types
        self.types = [name for name in commands if name not in ("game.set_up", "countdown.end")]

    def play(self, moves):
        """Yields each entry as soon as it is applied."""
        types = [*self.types, "wait"]
        weights = [WEIGHTS.get(name, 1) for name in types]
        drawn = self.random.choices(types, weights, k=moves)
        for command in (each for one in drawn for each in (one, *FOLLOWED_BY.get(one, ()))):
            for entry in self._wait() if command == "wait" else self._try(command):
                self.entries.append(entry)
                yield entry

    def _try(self, command):
        for _ in range(1 if command in self.reached else TRIES_AT_SOMETHING_NEW):
            who, fields = self.move(command)
            with suppress(Refusal):
                entry = self.evening.send(who, command, **fields)
                self.reached.add(command)
                return [entry]
        return []

    def _wait(self):
        """The timekeeper comes late, and ends all that is due at once or one at a time."""
        evening = self.evening
        evening.wall += self.pick(1, 5_000, 21_000, 21_000, 65_000, 240_000)
        for _ in range(200):
            if not (ripe := due(evening.game, evening.now)):
                return
            yield evening.send("timekeeper", "countdown.end", records=self.pick(ripe, ripe[:1]))
        raise AssertionError(f"{ripe} stays due")

    def pick(self, *options):
        return self.random.choice(options)

    def maybe(self, *options):
        return self.pick(*options) if self.random.random() < 0.3 else None

    def one(self, kind, **wanted):
        """The id of a record: mostly an open one with the wanted fields."""
        state = self.evening.game.state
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
        kind = self.evening.game.ruleset.command_types[command]
        names = {field.alias or name for name, field in kind.model_fields.items()}
        required = {name for name, field in kind.model_fields.items() if field.is_required()}
        fields = {
            name: self._value(name)
            for name in sorted(names)
            if name in required or self.random.random() < 0.3
        }
        fields |= self._sensible(command)
        who = self._sender(command, kind.senders, fields)
        if "faction" in names and command not in TO_A_FACTION and "player" in kind.senders:
            fields["faction"] = self.one("faction") if who in self.gms else None
        if command == "vote.cast":
            fields["seat"] = self.one("seat", role="player") if who in self.gms else None
        if command == "message.send":
            fields |= self._thread(who)
        return who, fields

    def _thread(self, who):
        own = self.evening.actor(who).id
        seat = self.one("seat", role="player") if who in self.gms else own
        threads = ({}, {"seat": seat}, {"faction": self.one("faction")}, {"faction": "voles"})
        return {"faction": None, "seat": None} | self.pick(*threads)

    def _request(self):
        state = self.evening.game.state
        claims = [(each.about, each.request) for each in state.open(state.kinds["claim"])]
        waiting = [r.ref for kind in state.kinds.values() for r in state.open(kind) if r.is_request]
        about, request = self.pick(*claims, *waiting, ("clock", "army"))
        return {"about": about, "request": request}

    def _value(self, name):
        if name in self.evening.game.state.kinds and name != "ending":
            return self.one(name)
        results = [self.pick(*RESULTS) for _ in range(self.pick(0, 1, 2))]
        goods = {self.pick(*RESOURCES): self.pick(0, 1, 1, 2)}
        options = {
            "to": [self.one("faction")],
            "ending": ["dawn"],
            "medium": ["image", "audio"],
            "file": ["a1", "b2"],
            "image": ["banner", "plan"],
            "sound": ["dirge"],
            "at": [self.evening.now + ahead for ahead in (0, 4_000, 60_000, 900_000)],
            "each": ["player", "faction"],
            "options": [["Aye", "No"], ["Left", "Right", "Down!"]],
            "answer": ["42", "elan-vital", "Moss", "Stone", "Air?", "..."],
            "factions": [[], [self.one("faction")]],
            **dict.fromkeys(("x", "y", "volume"), (0, 35, 100)),
            **dict.fromkeys(("minutes", "tries", "fade_seconds"), (1, 9)),
            **dict.fromkeys(("question", "caption", "was", "about", "request", "key"), TEXTS),
            **dict.fromkeys(("width", "height"), (300, 400)),
            "from": ["council", "action"],
            "role": ["player", "player", "screen"],
            "activity": ACTIVITIES,
            "position": POSITIONS,
            "effect": EFFECTS,
            "resource": RESOURCES,
            "severity": ["injury", "setback"],
            "slot": ["actions", "assists", "flashbacks"],
            "closed": [[], ["scavenge"]],
            "by": [-9, -2, -1, 1, 1, 2, 3, 7],
            "seconds": [-900, -30, 45, 600, 4000],
            "dice": [[self.pick(1, 4, 6)] * self.pick(1, 1, 2)],
            **dict.fromkeys(("segments", "limit", "last_round"), (1, 3, 4)),
            **dict.fromkeys(("contempt", "option", "frame"), (0, 1, 2)),
            **dict.fromkeys(("give", "want"), (goods,)),
            **dict.fromkeys(("reward", "consequences"), (results,)),
            **dict.fromkeys(("text", "reason", "cause", "name", "title", "foe"), TEXTS),
        }
        return self.pick(*options.get(name, (True, False)))

    def _sensible(self, command):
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
                return {"action": self.one("action", stage="staked"), "dice": None}
            case "action.assist":
                pay = self.pick("contempt", *RESOURCES)
                return {"action": self.one("action", stage="staked"), "pay": pay}
            case "action.spend" | "action.ask" | "action.unpledge":
                return {"action": self.one("action", stage="staked")}
            case "action.settle" | "action.amend":
                return {"action": self.one("action", stage="rolled")}
            case "flashback.price" | "flashback.accept":
                return {"action": self.one("action", accepted=False)}
            case "project.start":
                name = self.pick("garden", "Wall", "Secret Still", *TEXTS)
                return {"name": name, "seconds": self.maybe(None, 30)}
            case "project.release":
                return {"project": self.one("project", status="held")}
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
                return {"key": (self.evening.record("prop", self.one("prop")) or {}).get("key", "")}
            case "vote.cast" | "vote.close" | "vote.extend":
                return {"vote": self.one("vote", status="open")}
            case "vote.break_tie":
                return {"vote": self.one("vote", status="tied")}
            case "passage.reveal":
                return {"passage": self.one("passage", hidden=True)}
            case "offer.make":
                return {"give": self._value("give")}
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
                return {"seats": [seating], "revoke": [], "as_of": None}
            case "goal.judge":
                return {"faction": "moles"}
            case "seat.add":
                return {"faction": self.one("faction")}
            case "entry.undo" if self.evening.record("ending", "ending"):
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
        state = self.evening.game.state
        named = (state.at_ref((kind, fields.get(kind))) for kind in sorted(state.kinds))
        subject = next((each for each in named if hasattr(each, "faction")), None)
        side = getattr(subject, "to" if command == "offer.accept" else "faction", None)
        seats = [seat for seat in state.every(Seat) if seat.role == "player"]
        if side and command != "action.assist" and self.random.random() < 0.9:
            seats = [seat for seat in seats if seat.faction == side] or seats
        return self.pick(*seats).id
