"""A game played in memory through real commands, with scripted dice and a hand-wound clock."""

import copy
import random
from itertools import count

import pytest

from roundkeeper.common.refusal import Refusal
from roundkeeper.features.seats.places import Seat
from roundkeeper.kernel import views
from roundkeeper.kernel.actor import ORGANISER, TIMEKEEPER, walk_in
from roundkeeper.kernel.deadlines import deadlines, due
from roundkeeper.kernel.decide import decide, preview
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import game_time
from roundkeeper.kernel.views import story_page
from roundkeeper.rulesets import installed
from roundkeeper.scenario_file import read_scenario


class LoadedDice:
    """Shows the scripted faces first, then seeded ones."""

    def __init__(self, seed=0):
        self.faces = []
        self.random = random.Random(seed)

    def die(self, sides):
        return self.faces.pop(0) if self.faces else self.random.randint(1, sides)

    def token(self):
        return f"{self.random.getrandbits(64):016x}"


def scenario_from(text):
    return read_scenario(text.encode(), "test.toml", installed())


class Evening:
    """`who` is "gm", "screen", "organiser", "poster:FACTION", a seat's name or id, or a faction's
    or banner's id for its first player."""

    def __init__(self, scenario, seed=0, ruleset=None):
        self.game = Game(ruleset or installed()[scenario.ruleset], scenario)
        self.chance = LoadedDice(seed)
        self.wall = 1_700_000_000_000
        self.log = []
        self._ids = count()
        self.send("timekeeper", "game.set_up")

    def twin(self):
        """The same evening, replayed from its log, to be played on apart from this one."""
        twin = copy.copy(self)
        twin.game = Game(self.game.ruleset, self.game.scenario)
        twin.chance, twin.log = copy.deepcopy(self.chance), list(self.log)
        for text in self.log:
            twin.game.replay(text)
        return twin

    @property
    def now(self):
        return game_time(self.game.state, self.wall)

    @property
    def last(self):
        return Entry.model_validate_json(self.log[-1])

    def actor(self, who):
        if who in ("organiser", "timekeeper"):
            return ORGANISER if who == "organiser" else TIMEKEEPER
        if who.startswith("poster:"):
            return walk_in(who.removeprefix("poster:"))
        seats = self.game.state.every(Seat)
        return next(s for s in seats if who in (s.id, s.name, s.role, s.faction, s.banner)).actor()

    def send(self, who, command, /, *, faces=(), **fields):
        """Returns the entry. `faces` are what the server's dice will show."""
        self.chance.faces = list(faces)
        body = {"id": str(next(self._ids)), "type": command, **fields}
        entry = decide(self.game, self.actor(who), body, self.wall, self.chance)
        assert not self.chance.faces, "scripted dice were left over"
        return self.take(entry)

    def take(self, decided):
        text = decided.model_dump_json()
        self.log.append(text)
        entry, self.deltas = self.game.replay(text)
        return entry

    def refused(self, who, command, /, **fields):
        with pytest.raises(Refusal) as refusal:
            self.send(who, command, **fields)
        return refusal.value

    def preview(self, who, command, /, **fields):
        return preview(self.game, self.actor(who), {"type": command, **fields}, self.wall)

    def wait(self, seconds=0, minutes=0):
        """Lets wall time pass, with a timekeeper who is never late."""
        until = self.wall + round(seconds * 1000 + minutes * 60_000)
        while (soonest := min(deadlines(self.game).values(), default=None)) is not None:
            if self.wall + soonest - self.now > until:
                break
            self.wall += max(0, soonest - self.now)
            self.send("timekeeper", "countdown.end", records=due(self.game, self.now)[:1])
        self.wall = until

    def view(self, who="gm", kind=None):
        records = views.view(self.game.state, self.actor(who).keys)
        return [record for record in records if kind in (None, record["kind"])]

    def record(self, kind, record_id):
        record = self.game.state.at_ref((kind, record_id))
        return record and record.stored()

    def story(self, who):
        """The latest lines, oldest first."""
        page = story_page(self.game.history, self.actor(who).keys, None)
        return [line for told in reversed(page["story"]) for line in told["lines"]]
