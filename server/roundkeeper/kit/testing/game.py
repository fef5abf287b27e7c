"""A game played in memory through real commands, with scripted dice and a hand-wound clock."""

import copy
import random
import tomllib
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any, Self

from roundkeeper.features.phases.rounds import UnknownPhaseError
from roundkeeper.kernel import views
from roundkeeper.kernel.actor import ORGANISER, TIMEKEEPER, Actor, walk_in
from roundkeeper.kernel.deadlines import deadlines, due
from roundkeeper.kernel.decide import decide, preview
from roundkeeper.kernel.entries import Entry
from roundkeeper.kernel.game import Game
from roundkeeper.kernel.play import game_time
from roundkeeper.kit import Json, Refusal, Ruleset, Scenario, Seat, Table, milliseconds


def scenario_of(ruleset: Ruleset, toml: str | None = None, /, **settings: object) -> Scenario:
    """From this text, or the bundled file named after the ruleset. `settings` replace its keys."""
    toml = toml or (ruleset.bundled / f"{ruleset.id}.toml").read_text("utf-8")
    scenario = ruleset.scenario_type.model_validate(tomllib.loads(toml) | settings)
    if problem := next(scenario.problems(), None):
        raise ValueError(": ".join(problem))
    return scenario


class ScriptedDice:
    """Shows the scripted `faces` first, then seeded ones. It notes what the last command drew."""

    def __init__(self, seed: int | str = 0) -> None:
        self.random = random.Random(seed)
        self.script(())

    def script(self, faces: Iterable[int]) -> None:
        self.faces, self.rolled, self.tokens = list(faces), False, list[str]()

    def die(self, sides: int) -> int:
        self.rolled = True
        return self.faces.pop(0) if self.faces else self.random.randint(1, sides)

    def token(self) -> str:
        self.tokens.append(f"{self.random.getrandbits(64):016x}")
        return self.tokens[-1]


class InMemoryGame:
    """It starts in the lobby.

    `who` is "gm", "screen", "organiser", "poster:FACTION", a seat's name or id, or a faction's or a
    banner's id for its first player.
    """

    def __init__(self, ruleset: Ruleset, scenario: Scenario | None = None, seed: int = 0) -> None:
        self.ruleset = ruleset
        self.game = Game(ruleset, scenario or scenario_of(ruleset))
        self.state = self.game.state
        self.chance = ScriptedDice(seed)
        self.wall = 1_700_000_000_000
        self.log: list[str] = []
        self._ids = count()
        self.send("timekeeper", "game.set_up")

    def twin(self, ruleset: Ruleset | None = None) -> Self:
        """A copy replayed from the log, to play on apart, perhaps under a later `ruleset`."""
        twin, scenario = copy.copy(self), self.game.scenario
        if ruleset:
            twin.ruleset = ruleset
            scenario = ruleset.scenario_type.model_validate(scenario.model_dump(mode="json"))
        twin.game = Game(twin.ruleset, scenario)
        twin.state, twin.chance, twin.log = twin.game.state, copy.deepcopy(self.chance), [*self.log]
        for text in self.log:
            twin.game.replay(text)
        return twin

    @property
    def now(self) -> int:
        return game_time(self.state, self.wall)

    @property
    def last(self) -> Entry:
        return Entry.model_validate_json(self.log[-1])

    def actor(self, who: str) -> Actor:
        if who in ("organiser", "timekeeper"):
            return ORGANISER if who == "organiser" else TIMEKEEPER
        if who.startswith("poster:"):
            return walk_in(who.removeprefix("poster:"))
        for seat in self.state.every(Seat):
            if who in (seat.id, seat.name, seat.role, seat.faction, seat.banner):
                return seat.actor()
        raise LookupError(f"this game has no seat for “{who}”")

    def send(self, who: str, command: str, /, *, faces: Iterable[int] = (), **fields: Any) -> Entry:
        """Returns the entry, or raises the refusal. `faces` are what the dice will show."""
        self.chance.script(faces)
        entry = self.decide(who, command, **fields)
        if self.chance.faces:
            raise AssertionError(f"{command} did not roll {self.chance.faces}")
        return self.append(entry)

    def decide(self, who: str, command: str, /, **fields: Any) -> Entry:
        """The entry that a command would make. It counts only once it is appended."""
        body = {"id": str(next(self._ids)), "type": command, **fields}
        return decide(self.game, self.actor(who), body, self.wall, self.chance)

    def append(self, entry: Entry) -> Entry:
        self.log.append(entry.model_dump_json())
        entry, self.deltas = self.game.replay(self.log[-1])
        return entry

    def refused(self, who: str, command: str, /, **fields: Any) -> Refusal:
        """Sends a command that must be refused."""
        try:
            self.send(who, command, **fields)
        except Refusal as refusal:
            return ordinary(refusal)
        raise AssertionError(f"{command} was not refused")

    def preview(self, who: str, command: str, /, **fields: Any) -> Json:
        return preview(self.game, self.actor(who), {"type": command, **fields}, self.wall)

    def wait(self, seconds: float = 0, minutes: float = 0) -> None:
        """Lets wall time pass, and ends each countdown on time."""
        until = self.wall + milliseconds(minutes=minutes, seconds=seconds)
        while (soonest := min(deadlines(self.game).values(), default=None)) is not None:
            if self.wall + soonest - self.now > until:
                break
            self.wall += max(0, soonest - self.now)
            self.send("timekeeper", "countdown.end", records=due(self.game, self.now)[:1])
        self.wall = until

    def view(self, who: str = "gm", kind: str | None = None) -> list[Json]:
        records = views.view(self.state, self.actor(who).keys)
        return [record for record in records if kind in (None, record["kind"])]

    def record(self, kind: str, record_id: str) -> Json | None:
        record = self.state.at_ref((kind, record_id))
        return record.stored() if record else None

    def story(self, who: str) -> list[str]:
        """The latest lines, oldest first."""
        page = views.story_page(self.game.history, self.actor(who).keys, None)
        return [line for told in reversed(page["story"]) for line in told["lines"]]

    def table(self) -> Table:
        """For calling a rule directly. What is put on it is thrown away."""
        return Table(self.game, TIMEKEEPER, self.now, self.wall, self.chance)


def ordinary(refusal: Refusal) -> Refusal:
    """Raises one that shows a mistake in the rules, so that no test takes it for a player's."""
    if isinstance(refusal, UnknownPhaseError):
        raise refusal
    return refusal


def answer(ask: Callable[..., Any], /, *arguments: object, **fields: object) -> Any:
    """The result, or all that the refusal says, as a list."""
    try:
        return ask(*arguments, **fields)
    except Refusal as refusal:
        return [ordinary(refusal).code, refusal.message, refusal.details]
