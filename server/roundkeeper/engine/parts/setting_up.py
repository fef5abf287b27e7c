"""A game's first entry: everything that the scenario lays on the table."""

from roundkeeper.engine import audience
from roundkeeper.engine.audience import EVERYONE, GMS
from roundkeeper.engine.commands import Command
from roundkeeper.engine.crews import Crew
from roundkeeper.engine.parts.clocks import new_clock
from roundkeeper.engine.parts.endings import PossibleEnding
from roundkeeper.engine.parts.factions import Banner, Brief, Faction
from roundkeeper.engine.parts.news import RunNote
from roundkeeper.engine.parts.phases import plan_schedule
from roundkeeper.engine.parts.play import PLAY, Play
from roundkeeper.engine.parts.props import set_up_prop
from roundkeeper.engine.parts.puzzles import Solution
from roundkeeper.engine.parts.quiet import note_move
from roundkeeper.engine.parts.scenes import set_up_scene
from roundkeeper.engine.parts.seats import add_seat, give_part
from roundkeeper.engine.parts.sites import CHART, Chart, Passage, Site, laid_out
from roundkeeper.engine.parts.votes import PlannedVote
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.setups import FactionSetup
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Name


class SetUpGame(Command):
    """Lays out a new game."""

    type = "game.set_up"
    senders = frozenset({"timekeeper"})
    final = True

    title: Name | None = None

    def apply(self, table: Table) -> None:
        if table.find(Play, PLAY):
            raise Refusal("conflict", "This game is already set up.")
        scenario, title = table.game.scenario, self.title or table.game.scenario.title
        table.put(
            Play(
                id=PLAY,
                audience=EVERYONE,
                title=title,
                ruleset=scenario.ruleset,
                premise=scenario.premise,
            )
        )
        table.put(plan_schedule(scenario))
        for order, crew in enumerate(scenario.crews()):
            _seat_crew(table, crew, order)
        for number in range(1, scenario.gms + 1):
            add_seat(table, f"GM {number}" if scenario.gms > 1 else "The GM", "gm", None)
        add_seat(table, "Projector", "screen", None)
        # Hidden ones share the last place, or gaps in the order would count them.
        shown = sum(not clock.hidden for clock in scenario.clocks)
        for order, clock in enumerate(sorted(scenario.clocks, key=lambda each: each.hidden)):
            table.put(new_clock(clock, min(order, shown)))
        for order, ending in enumerate(scenario.endings):
            table.put(PossibleEnding(audience=GMS, order=order, **ending.model_dump()))
        for order, note in enumerate(scenario.run_sheet):
            table.put(RunNote(id=str(order), audience=GMS, order=order, **note.model_dump()))
        table.game.ruleset.set_up(table)
        _draw_the_map(table)
        _set_the_stage(table)
        table.say(GMS, f"{title} is set up.")


def _seat_crew(table: Table, crew: Crew[FactionSetup], order: int) -> None:
    setup = crew.setup
    colours = {"audience": EVERYONE, "order": order}
    colours |= setup.model_dump(include={"id", "name", "colour", "emblem", "motto"})
    kind = table.game.ruleset.kinds[Faction.kind]
    own = {"id": crew.id, "name": crew.name, "banner": crew.banner}
    table.put(kind.model_validate(colours | own))
    if crew.banner and not table.find(Banner, crew.banner):
        table.put(Banner.model_validate(colours))
    table.put(
        Brief(
            id=setup.id,
            audience=audience.factions(setup.id),
            faction=setup.id,
            text=setup.brief,
            secret_goal=setup.secret_goal,
        )
    )
    note_move(table, crew.id, None)
    for name, part in crew.seats:
        give_part(table, add_seat(table, name, "player", crew.id), part)


def _draw_the_map(table: Table) -> None:
    scenario = table.game.scenario
    table.put(Chart(id=CHART, audience=EVERYONE, **scenario.map.model_dump()))
    for site, fields in laid_out(scenario.sites):
        if not table.find(Site, site.id):
            table.put(Site(**fields))
    for setup in scenario.passages:
        known = setup.model_dump(include={"between", "name", "hidden"})
        table.put(Passage(id=setup.known_as, audience=GMS, shortcut=setup.hidden, **known))


def _set_the_stage(table: Table) -> None:
    scenario = table.game.scenario
    for order, scene in enumerate(scenario.scenes):
        set_up_scene(table, scene, order)
    for order, prop in enumerate(scenario.props):
        set_up_prop(table, prop, order)
    for order, puzzle in enumerate(scenario.puzzles):
        known = puzzle.model_dump(include={"id", "name", "answers"})
        table.put(Solution(audience=GMS, order=order, **known))
    for order, vote in enumerate(scenario.votes):
        known = vote.model_dump(include={"id", "question", "secret", "each"})
        table.put(PlannedVote(audience=GMS, order=order, **known))
