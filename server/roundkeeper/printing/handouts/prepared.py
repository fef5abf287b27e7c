"""What any scenario may still have in store, and what GMs have ruled, for the state sheets."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from roundkeeper.engine.handouts import Para, Section, labelled, para, section
from roundkeeper.engine.parts.ballots import Vote
from roundkeeper.engine.parts.endings import PossibleEnding
from roundkeeper.engine.parts.factions import Brief, Faction, side_named
from roundkeeper.engine.parts.news import PlannedNews, RunNote
from roundkeeper.engine.parts.phases import present_round
from roundkeeper.engine.parts.props import Discovery, Prop
from roundkeeper.engine.parts.puzzles import Puzzle
from roundkeeper.engine.parts.rulings import Ruling
from roundkeeper.engine.parts.scenes import Scene, SceneTimer
from roundkeeper.engine.parts.votes import PlannedVote
from roundkeeper.engine.table import Table
from roundkeeper.engine.words import counted, span

_USES = {"once": "Once in all", "faction": "Once each", "always": "Any number of times"}


def sections(table: Table) -> Iterator[Section]:
    yield section("Rulings", (each.text for each in table.open(Ruling)))
    yield section("Scenes and news to come", _scenes(table))
    yield section("Votes", _votes(table))
    yield section("Puzzles", _puzzles(table))
    yield section("Props still to be found", _props(table))
    yield section("Run sheet", _run_sheet(table))
    goals = (brief for brief in table.open(Brief) if brief.secret_goal)
    yield section(
        "Secret goals", (para(side_named(table, g.faction).name, g.secret_goal) for g in goals)
    )
    endings = table.open(PossibleEnding)
    yield section(
        "Endings",
        (para(end.title, end.when, end.text and f"Read out: {end.text}") for end in endings),
    )


def _results(table: Table, label: str, results: Iterable[Any], *, for_all: bool) -> str:
    words = table.game.ruleset.describe(table, list(results), veiled=False, for_all=for_all)
    return labelled(label, words)


def _scenes(table: Table) -> Iterator[Para]:
    for scene in table.open(Scene):
        if not scene.is_spent:
            timer = table.find(SceneTimer, scene.id)
            when = f"In {span(timer.left(table.now))}" if timer else scene.when or "When you choose"
            yield para(scene.name, when, scene.note, labelled("", scene.words))
    for news in table.open(PlannedNews):
        yield para(f"News in {span(news.left(table.now))}", news.text)


def _votes(table: Table) -> Iterator[Para]:
    open_votes = table.open(Vote)
    for vote in open_votes:
        stands = (
            "Tied" if vote.status == "tied" else f"Open, with {span(vote.left(table.now))} left"
        )
        yield para(
            vote.question,
            f"{stands}: take it again, with a vote for each {vote.each}",
            labelled("Between", (option.label for option in vote.options)),
        )
    for setup in table.game.scenario.votes:
        planned = table.get(PlannedVote, setup.id)
        if not planned.called or any(vote.id == planned.latest for vote in open_votes):
            how = f"{'A secret' if setup.secret else 'An open'} vote for each {setup.each}"
            yield para(setup.question, setup.text, how)
            for option in setup.options:
                then = _results(table, "Then", option.results, for_all=True)
                yield para("", f"• {option.label}", option.text, then)


def _puzzles(table: Table) -> Iterator[Para]:
    posed = table.game.state.every(Puzzle)
    for setup in table.game.scenario.puzzles:
        own = [puzzle for puzzle in posed if puzzle.solution == setup.id]
        if setup.shared and own and not own[0].is_open:
            continue
        whose = "the whole room" if setup.shared else "each faction"
        yield para(
            setup.name,
            setup.text,
            labelled("Answer", setup.answers),
            f"{counted(setup.tries, 'try', 'tries')} and {setup.minutes:g} min for {whose}",
            setup.solved_text and f"If solved, read out: {setup.solved_text}",
            _results(table, "Solved", setup.solved, for_all=setup.shared),
            _results(table, "Failed", setup.failed, for_all=setup.shared),
            labelled("So far", (_attempt(table, puzzle) for puzzle in own)),
        )


def _attempt(table: Table, puzzle: Puzzle) -> str:
    faction = table.find(Faction, puzzle.faction)
    who = faction.name if faction else "the room"
    if not puzzle.is_open:
        return f"{who} {puzzle.status} it"
    wrong = counted(len(puzzle.wrong), "wrong answer")
    return f"{who}, with {wrong} and {span(puzzle.left(table.now))} left"


def _props(table: Table) -> Iterator[Para]:
    finders = defaultdict(list)
    for find in table.open(Discovery):
        finders[find.prop].append(table.get(Faction, find.faction).name)
    for prop in table.open(Prop):
        if prop.use != "once" or not finders[prop.id]:
            yield para(
                prop.name,
                _USES[prop.use],
                prop.text,
                labelled("Then", prop.words),
                labelled("Opened by", finders[prop.id]),
            )


def _run_sheet(table: Table) -> Iterator[Para]:
    # The notes for the lobby are about getting the server and the phones going.
    first = max(1, present_round(table))
    for note in sorted(table.open(RunNote), key=lambda note: (note.round, note.order)):
        if note.round >= first:
            yield para(", ".join(filter(None, (f"Round {note.round}", note.phase))), note.text)
