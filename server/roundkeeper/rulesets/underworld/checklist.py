"""What each of the seven steps still needs before a crew is made."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.words import counted, listed

from .crews import Crew
from .gear import starting_gear
from .members import living, members_of
from .players import players_of, size_for
from .terms import MOST_MEMBERS, STARTING_FEATURES, STARTING_GEAR


class Todo(kit.Value):
    step: int
    text: str


def todos(table: kit.Table, crew: Crew) -> tuple[Todo, ...]:
    return tuple(Todo(step=step, text=text) for step, text in _wanting(table, crew))


def _wanting(table: kit.Table, crew: Crew) -> Iterator[tuple[int, str]]:
    if crew.type is None:
        yield 1, "Choose what the crew is best at."
        yield 2, "Two of your stars come from the crew’s type."
    if crew.type == "allies" and not crew.patron:
        yield 1, "Allies name the being that they serve."

    players, members = len(players_of(table, crew)), members_of(table, crew.id)
    short = size_for(players) - len(members)
    if players > MOST_MEMBERS:
        yield 3, f"A crew is for 1 to {MOST_MEMBERS} players, and you are {players}. Who sits out?"
    elif short:
        start = f"With {counted(max(1, players), 'player')}, a crew starts with {size_for(players)}"
        yield 3, f"{start} members. {f'Add {short}' if short > 0 else f'Let {-short} go'}."

    gear = starting_gear(table, crew.id)
    if short := STARTING_GEAR - len(gear):
        yield (
            4,
            f"A crew starts with two items. {f'Add {short}' if short > 0 else f'Drop {-short}'}.",
        )
    for each in gear:
        if not living(table, [each.carrier]):
            yield 4, f"Say who carries {each.name}."

    if missing := [side for side in ("friend", "enemy") if getattr(crew, side) is None]:
        yield 5, f"Choose {listed(f'one {side}' for side in missing)}."

    if not crew.headquarters:
        yield 6, "Say where your headquarters is."
    if short := STARTING_FEATURES - len(crew.features):
        yield 6, f"A headquarters starts with two features. Choose {short}{' more' * (short == 1)}."

    if wary := [member.name for member in members if not living(table, [member.trusts])]:
        yield 7, f"Each member must trust one other. Choose for {listed(wary)}."
    elif not members:
        yield 7, "Each member must trust one other."
