"""Who acts when."""

from collections.abc import Sequence
from itertools import permutations, takewhile
from typing import Self

from pydantic import computed_field

from roundkeeper import kit
from roundkeeper.kit.characters import in_the_open

from .i18n import tr

FIGHT = "fight"


class Combatant(kit.Value):
    """A hunter, whose id is their `seat`, or an NPC. `total` is null until they have rolled.

    Their `dice` are open to Edge during the turn that they are `held_in`. `was` is the face that
    Edge rolled again.
    """

    id: str
    name: str
    seat: str | None
    faction: str | None
    value: int
    dice: tuple[int, ...] = ()
    total: int | None = None
    roll_off: tuple[int, ...] = ()
    held_in: int | None = None
    was: int | None = None

    @property
    def unrolled(self) -> Self:
        return self.but(dice=(), total=None, roll_off=(), held_in=None, was=None)

    @property
    def rank(self) -> tuple[int, int, tuple[int, ...]]:
        return (-1 if self.total is None else self.total), self.value, self.roll_off


class Fight(kit.Record):
    """The fight, with its `combatants` in order. `up` is whose turn it is.

    `round` is 0 until the first turn. `turn` counts every turn that has begun. In this round, some
    have `acted` or are acting, and the `late` rolled after the order had passed their place.
    """

    kind = "fight"
    coalesced = True  # Everyone rolls at once, and each roll changes the whole order.

    at: int
    name: str
    combatants: tuple[Combatant, ...]
    round: int = 0
    turn: int = 0
    up: str | None = None
    acted: tuple[str, ...] = ()
    late: tuple[str, ...] = ()

    @property
    def rolled(self) -> list[str]:
        return [each.id for each in self.combatants if each.total is not None]

    @property
    def had_a_turn(self) -> tuple[str, ...]:
        if self.acted or self.up not in self.rolled:
            return self.acted
        # A log from before `acted` was kept has only the order to go by.
        return tuple(self.rolled[: self.rolled.index(self.up) + 1])

    @property
    def waiting(self) -> list[str]:
        """Those who are still owed a turn in this round, in order."""
        done = {*self.had_a_turn, *self.late}
        return [each for each in self.rolled if each not in done] if self.up else []

    @property
    def between_rounds(self) -> Self:
        return self.but(up=None, acted=(), late=())

    def combatant(self, combatant_id: str | None) -> Combatant:
        for each in self.combatants:
            if each.id == combatant_id:
                return each
        raise kit.Refusal("not_found", tr("They are not in the fight."))

    @computed_field
    @property
    def open_to_edge(self) -> dict[str, int]:
        """By combatant, the face of the initiative die that Edge can still roll again."""
        held = (each for each in self.combatants if each.dice and each.held_in == self.turn)
        return {each.id: min(each.dice) for each in held}


def the_fight(table: kit.Table) -> Fight:
    if (fight := table.find(Fight, FIGHT)) is None:
        raise kit.Refusal("conflict", tr("There is no fight going on."))
    return fight


def own_combatant(table: kit.Table, fight: Fight, named: str | None) -> Combatant:
    """A player's own hunter, or whomever a GM names."""
    if table.actor.is_gm:
        if named is None:
            raise kit.Refusal(
                "malformed", tr("Say which combatant this is for."), field="combatant"
            )
        return fight.combatant(named)
    if named not in (None, table.actor.id):
        raise kit.Refusal("forbidden", tr("You can only act for your own character."))
    if all(each.seat != table.actor.id for each in fight.combatants):
        raise kit.Refusal("conflict", tr("You are not in this fight. A GM can bring you in."))
    return fight.combatant(table.actor.id)


def onlookers(table: kit.Table, who: Combatant) -> kit.Audience:
    """Who is told of their initiative dice. The rest of a big room find them in the order."""
    return in_the_open(table, kit.for_factions(who.faction)) if who.faction else kit.EVERYONE


def reorder(table: kit.Table, fight: Fight, combatants: Sequence[Combatant]) -> None:
    """Sorts the order again, so that nobody loses a turn in this round or gets a second."""
    new = fight.but(combatants=_in_order(table, combatants), acted=fight.had_a_turn)
    if fight.up:
        moved = {each.id for each in combatants if each not in fight.combatants}
        to_come = {fight.up, *fight.waiting}
        passed = takewhile(lambda each: each not in to_come, new.rolled)
        late = {*fight.late} - moved | moved.intersection(passed).difference(new.acted)
        new = new.but(late=sorted(late))
    table.put(new)


def _in_order(table: kit.Table, combatants: Sequence[Combatant]) -> list[Combatant]:
    """Ties go to the higher value, then to a roll-off, in which earlier dice stand."""
    order = list(combatants)
    while tied := {one.id for one, other in permutations(order, 2) if _undecided(one, other)}:
        for place, each in enumerate(order):
            if each.id in tied:
                (face,) = table.roll(1)
                order[place] = each.but(roll_off=(*each.roll_off, face))
                table.say(
                    onlookers(table, each),
                    tr("{name} rolls {face} to break a tie.", name=each.name, face=face),
                )
    return sorted(order, key=lambda each: each.rank, reverse=True)


def _undecided(one: Combatant, other: Combatant) -> bool:
    level = one.total is not None and (one.total, one.value) == (other.total, other.value)
    return level and other.roll_off[: len(one.roll_off)] == one.roll_off


def pass_the_turn(table: kit.Table, fight: Fight) -> Fight:
    """Skips those who have not rolled."""
    if waiting := fight.waiting:
        fight = fight.but(up=waiting[0], acted=(*fight.had_a_turn, waiting[0]))
    elif first := fight.rolled[:1]:
        fight = fight.but(up=first[0], acted=first, late=(), round=fight.round + 1)
        if not table.undoes:
            table.signal("fight.round", fight, fight.name, fight.round)
    else:
        return table.put(fight.between_rounds)
    table.say(
        kit.EVERYONE,
        tr("Round {round}: {name} is up.", round=fight.round, name=fight.combatant(fight.up).name),
    )
    return table.put(fight.but(turn=fight.turn + 1))


def take_out(table: kit.Table, fight: Fight, leaving: Sequence[Combatant]) -> None:
    """If it was the turn of one of them, the next begins."""
    for each in leaving:
        table.say(kit.EVERYONE, tr("{name} is out of the fight.", name=each.name))
    staying = [each for each in fight.combatants if each not in leaving]
    fight = table.change(fight, combatants=staying, acted=fight.had_a_turn)
    if fight.up and fight.up not in fight.rolled:
        pass_the_turn(table, fight)
