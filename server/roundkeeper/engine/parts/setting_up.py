"""A game's first entry: everything that the scenario lays on the table."""

from roundkeeper.engine import audience
from roundkeeper.engine.audience import EVERYONE, GMS
from roundkeeper.engine.commands import Command
from roundkeeper.engine.parts.clocks import new_clock
from roundkeeper.engine.parts.endings import PossibleEnding
from roundkeeper.engine.parts.factions import Brief, Faction
from roundkeeper.engine.parts.news import RunNote
from roundkeeper.engine.parts.phases import plan_schedule
from roundkeeper.engine.parts.play import PLAY, Play
from roundkeeper.engine.parts.seats import add_seat, give_part
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.scenario import FactionSetup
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
        for order, faction in enumerate(scenario.factions):
            _seat_faction(table, faction, order)
        for number in range(1, scenario.gms + 1):
            add_seat(table, f"GM {number}" if scenario.gms > 1 else "The GM", "gm", None)
        add_seat(table, "Projector", "screen", None)
        for order, clock in enumerate(scenario.clocks):
            table.put(new_clock(clock, order))
        for order, ending in enumerate(scenario.endings):
            table.put(PossibleEnding(audience=GMS, order=order, **ending.model_dump()))
        for order, note in enumerate(scenario.run_sheet):
            table.put(RunNote(id=str(order), audience=GMS, order=order, **note.model_dump()))
        table.game.ruleset.set_up(table)
        table.say(GMS, f"{title} is set up.")


def _seat_faction(table: Table, setup: FactionSetup, order: int) -> None:
    known = setup.model_dump(include={"id", "name", "colour", "emblem", "motto"})
    kind = table.game.ruleset.kinds[Faction.kind]
    table.put(kind.model_validate({**known, "audience": EVERYONE, "order": order}))
    table.put(
        Brief(
            id=setup.id,
            audience=audience.factions(setup.id),
            faction=setup.id,
            text=setup.brief,
            secret_goal=setup.secret_goal,
        )
    )
    for part in setup.parts:
        give_part(table, add_seat(table, part.name, "player", setup.id), part)
    for number in range(len(setup.parts) + 1, len(setup.parts) + setup.extra_seats + 1):
        give_part(table, add_seat(table, f"Player {number}", "player", setup.id), setup.newcomer)
