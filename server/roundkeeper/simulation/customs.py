"""What simulated people do under any ruleset: vote, find props, and keep the evening moving."""

from collections.abc import Iterator

from roundkeeper.engine.parts.ballots import Turnout, Vote
from roundkeeper.engine.parts.calls import Call
from roundkeeper.engine.parts.factions import Faction
from roundkeeper.engine.parts.nods import Nod
from roundkeeper.engine.parts.phases import FINALE, SCHEDULE, Phase, Schedule
from roundkeeper.engine.parts.props import Prop
from roundkeeper.engine.parts.puzzles import Puzzle
from roundkeeper.engine.parts.votes import PlannedVote
from roundkeeper.engine.simulated import Habit, Mind, Sight, Temper
from roundkeeper.engine.values import Json

FIND = Habit("finds a given prop at some time in the game", 0.55, 0.4, 0.2)
SOLVE = Habit("solves a puzzle", 0.8, 0.6, 0.4)
HABITS = (FIND, SOLVE)
MANNERS = (
    "Every choice in a council or a vote is made at random, and teammates always give the nod.",
    "GMs call the planned votes in the last round but one, and play no scene by hand.",
)
RULINGS = frozenset({"vote.call", "vote.break_tie"})

COUNTING_TIME = 0.75
"""How far into a phase a GM stops waiting for ballots."""
CALL = Habit("calls a GM over in a phase", 0.01, 0.01, 0.01)
QUESTIONS = (
    "Can we do this together with another faction?",
    "We cannot agree whose turn it is.",
    "What happens if that clock fills?",
)


class Voter(Mind):
    """One player. Only a crew's `speaker` casts its ballot."""

    def __init__(self, temper: Temper, *, speaker: bool) -> None:
        super().__init__(temper)
        self._speaker = speaker

    def wishes(self, sight: Sight, phase: Phase) -> Iterator[Json]:
        for vote in sight.open(Vote):
            has_a_say = vote.status == "open" and (self._speaker or vote.each == "player")
            if has_a_say and self.first_time(vote.id):
                option = self.luck.choice(range(len(vote.options)))
                yield {"type": "vote.cast", "vote": vote.id, "option": option}


class Teammate(Mind):
    """What one player does that changes no forecast, but that a GM should meet in practice."""

    def __init__(self, temper: Temper, seat: str) -> None:
        super().__init__(temper)
        self._seat = seat

    def wishes(self, sight: Sight, phase: Phase) -> Iterator[Json]:
        for nod in sight.open(Nod):
            if nod.seat != self._seat and self.first_time(nod.id):
                yield {"type": "nod.give", "nod": nod.id}
        if self.progress(sight, phase) > 0.3 and self.does(CALL, phase.id):
            yield {"type": "call.raise", "text": self.luck.choice(QUESTIONS)}


class Chair(Mind):
    """A GM who runs the evening. It enters crews' finds and answers, which no phone is sent."""

    def __init__(self, temper: Temper) -> None:
        super().__init__(temper)
        self._finds: list[tuple[int, str, str]] = []

    def wishes(self, sight: Sight, phase: Phase) -> Iterator[Json]:
        schedule = sight.find(Schedule, SCHEDULE)
        if schedule is None or phase.phase == FINALE:
            return
        late, votes = self.progress(sight, phase) >= COUNTING_TIME, sight.open(Vote)
        for vote in votes:
            if vote.status == "tied":
                option = self.luck.choice(vote.leading)
                yield {"type": "vote.break_tie", "vote": vote.id, "option": option}
            elif (late and sight.now > vote.at) or _all_crews_voted(sight, vote):
                yield {"type": "vote.close", "vote": vote.id}
        if not votes and phase.round == max(1, schedule.steps[-1].round - 1):
            for planned in sight.open(PlannedVote):
                if not planned.called and self.first_time(planned.ref):
                    yield {"type": "vote.call", "planned_vote": planned.id}
        for puzzle in sight.open(Puzzle):
            if self.does(SOLVE, puzzle.id):
                yield {"type": "puzzle.end", "puzzle": puzzle.id, "solved": True}
        for call in sight.open(Call):
            yield {"type": "call.close", "call": call.id}
        if phase.overtime:
            yield {"type": "phase.next", "from": phase.id}
        if self.first_time("finds"):
            self._finds = sorted(self._foresee_finds(sight, len(schedule.steps)), reverse=True)
        if self._finds and self._finds[-1][0] <= phase.step:
            _, key, faction = self._finds.pop()
            yield {"type": "prop.open", "key": key, "faction": faction}

    def _foresee_finds(self, sight: Sight, steps: int) -> Iterator[tuple[int, str, str]]:
        for prop in sight.open(Prop):
            finders = [each.id for each in sight.open(Faction) if self.does(FIND)]
            finds = [(self.luck.choice(range(steps)), self.luck.random(), f) for f in finders]
            for step, _, finder in sorted(finds)[: 1 if prop.use == "once" else None]:
                yield step, prop.key, finder


def _all_crews_voted(sight: Sight, vote: Vote) -> bool:
    turnout = sight.find(Turnout, vote.id)
    return bool(vote.each == "faction" and turnout and turnout.cast >= len(sight.open(Faction)))
