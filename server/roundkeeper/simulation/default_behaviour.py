"""What bots do under any ruleset: vote, find props, and keep the game moving."""

from collections.abc import Iterable, Iterator

from roundkeeper.common.values import Json
from roundkeeper.features.calls.gm_calls import Call
from roundkeeper.features.factions.sides import Faction
from roundkeeper.features.groups.membership import Membership
from roundkeeper.features.nods import Nod
from roundkeeper.features.phases.rounds import FINALE, SCHEDULE, Phase, Schedule
from roundkeeper.features.props import Prop
from roundkeeper.features.puzzles.solving import Puzzle
from roundkeeper.features.scenes.keys import SceneSetup
from roundkeeper.features.votes.ballots import Turnout, Vote
from roundkeeper.features.votes.calling import CallVote, PlannedVote
from roundkeeper.i18n import marked, translated
from roundkeeper.kit.bots import Bot, Habit, Mood, View

FIND = Habit(marked("finds a given prop at some time in the game"), 0.55, 0.4, 0.2)
SOLVE = Habit(marked("solves a puzzle"), 0.8, 0.6, 0.4)
HABITS = (FIND, SOLVE)
MANNERS = (
    marked(
        "Every choice in a council or a vote is made at random, and teammates always give the nod."
    ),
    marked(
        "GMs play no scene by hand. In the last round but one they call any planned vote that no"
        " scene is due to call."
    ),
    marked("Nobody uses an item."),
)
RULINGS = frozenset({"vote.call", "vote.break_tie"})

COUNTING_TIME = 0.75
"""How far into a phase a GM stops waiting for ballots."""
CALL = Habit("calls a GM over in a phase", 0.01, 0.01, 0.01)
QUESTIONS = (
    marked("Can we do this together with another faction?"),
    marked("We cannot agree whose turn it is."),
    marked("What happens if that clock fills?"),
)


class Voter(Bot):
    """One player. Only a crew's `speaker` casts its ballot."""

    def __init__(self, mood: Mood, *, speaker: bool) -> None:
        super().__init__(mood)
        self._speaker = speaker

    def moves(self, view: View, phase: Phase) -> Iterator[Json]:
        for vote in view.open(Vote):
            has_a_say = vote.status == "open" and (self._speaker or vote.each == "player")
            if has_a_say and _is_a_voter(view, vote) and self.first_time(vote.id):
                option = self.random.choice(range(len(vote.options)))
                yield {"type": "vote.cast", "vote": vote.id, "option": option}


def _is_a_voter(view: View, vote: Vote) -> bool:
    return not vote.voters or any(each.group == vote.voters for each in view.open(Membership))


class Teammate(Bot):
    """What one player does that changes no forecast, but that a GM should meet in practice."""

    def __init__(self, mood: Mood, seat: str) -> None:
        super().__init__(mood)
        self._seat = seat

    def moves(self, view: View, phase: Phase) -> Iterator[Json]:
        for nod in view.open(Nod):
            if nod.seat != self._seat and self.first_time(nod.id):
                yield {"type": "nod.give", "nod": nod.id}
        if self.progress(view, phase) > 0.3 and self.does(CALL, phase.id):
            yield {"type": "call.raise", "text": translated(self.random.choice(QUESTIONS))}


class DefaultGm(Bot):
    """A GM who keeps the game moving. It also enters crews' finds and answers."""

    def __init__(self, mood: Mood, scenes: Iterable[SceneSetup] = ()) -> None:
        super().__init__(mood)
        timed = (each for scene in scenes if scene.when for each in scene.results)
        self._left_to_scenes = {each.vote for each in timed if isinstance(each, CallVote)}
        self._finds: list[tuple[int, str, str]] = []

    def moves(self, view: View, phase: Phase) -> Iterator[Json]:
        schedule = view.find(Schedule, SCHEDULE)
        if schedule is None or phase.phase == FINALE:
            return
        late, votes = self.progress(view, phase) >= COUNTING_TIME, view.open(Vote)
        for vote in votes:
            if vote.status == "tied":
                option = self.random.choice(vote.leading)
                yield {"type": "vote.break_tie", "vote": vote.id, "option": option}
            elif (late and view.now > vote.at) or _all_crews_voted(view, vote):
                yield {"type": "vote.close", "vote": vote.id}
        if not votes and phase.round == max(1, schedule.steps[-1].round - 1):
            for planned in view.open(PlannedVote):
                is_due = not planned.called and planned.id not in self._left_to_scenes
                if is_due and self.first_time(planned.ref):
                    yield {"type": "vote.call", "planned_vote": planned.id}
        for puzzle in view.open(Puzzle):
            if self.does(SOLVE, puzzle.id):
                yield {"type": "puzzle.end", "puzzle": puzzle.id, "solved": True}
        for call in view.open(Call):
            yield {"type": "call.close", "call": call.id}
        if phase.overtime:
            yield {"type": "phase.next", "from": phase.id}
        if self.first_time("finds"):
            self._finds = sorted(self._foresee_finds(view, len(schedule.steps)), reverse=True)
        if self._finds and self._finds[-1][0] <= phase.step:
            _, key, faction = self._finds.pop()
            yield {"type": "prop.open", "key": key, "faction": faction}

    def _foresee_finds(self, view: View, steps: int) -> Iterator[tuple[int, str, str]]:
        for prop in view.open(Prop):
            finders = [each.id for each in view.open(Faction) if self.does(FIND)]
            finds = [(self.random.choice(range(steps)), self.random.random(), f) for f in finders]
            for step, _, finder in sorted(finds)[: 1 if prop.use == "once" else None]:
                yield step, prop.key, finder


def _all_crews_voted(view: View, vote: Vote) -> bool:
    turnout = view.find(Turnout, vote.id)
    return bool(vote.each == "faction" and turnout and turnout.cast >= len(view.open(Faction)))
