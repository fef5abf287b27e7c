"""What each of the seven steps still needs before a crew is made."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.words import listed

from .crews import Crew
from .gear import starting_gear
from .i18n import tr, trn
from .members import living, members_of
from .players import players_of, size_for, size_in_words
from .terms import MOST_MEMBERS, STARTING_FEATURES, STARTING_GEAR


class Todo(kit.Value):
    step: int
    text: str


def todos(table: kit.Table, crew: Crew) -> tuple[Todo, ...]:
    return tuple(Todo(step=step, text=text) for step, text in _wanting(table, crew))


def _wanting(table: kit.Table, crew: Crew) -> Iterator[tuple[int, str]]:
    if crew.type is None:
        yield 1, tr("Choose what the crew is best at.")
        yield 2, tr("Two of your stars come from the crew’s type.")
    if crew.type == "allies" and not crew.patron:
        yield 1, tr("Allies name the being that they serve.")

    players, members = len(players_of(table, crew)), members_of(table, crew.id)
    short = size_for(players) - len(members)
    if players > MOST_MEMBERS:
        yield (
            3,
            tr(
                "A crew is for 1 to {most} players, and you are {players}. Who sits out?",
                most=MOST_MEMBERS,
                players=players,
            ),
        )
    elif short:
        mend = (
            trn("Add {count}.", "Add {count}.", short)
            if short > 0
            else trn("Let {count} go.", "Let {count} go.", -short)
        )
        yield 3, f"{size_in_words(players)} {mend}"

    gear = starting_gear(table, crew.id)
    if short := STARTING_GEAR - len(gear):
        if short > 0:
            yield 4, tr("A crew starts with two items. Add {number}.", number=short)
        else:
            yield 4, tr("A crew starts with two items. Drop {number}.", number=-short)
    for each in gear:
        if not living(table, [each.carrier]):
            yield 4, tr("Say who carries {gear}.", gear=each.name)

    if not (crew.friend or crew.enemy):
        yield 5, tr("Choose one friend and one enemy.")
    elif not (crew.friend and crew.enemy):
        yield 5, tr("Choose one enemy.") if crew.friend else tr("Choose one friend.")

    if not crew.headquarters:
        yield 6, tr("Say where your headquarters is.")
    if (short := STARTING_FEATURES - len(crew.features)) == 1:
        yield 6, tr("A headquarters starts with two features. Choose 1 more.")
    elif short:
        yield 6, tr("A headquarters starts with two features. Choose {number}.", number=short)

    if wary := [member.name for member in members if not living(table, [member.trusts])]:
        yield 7, tr("Each member must trust one other. Choose for {members}.", members=listed(wary))
    elif not members:
        yield 7, tr("Each member must trust one other.")
