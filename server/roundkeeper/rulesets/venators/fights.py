"""Starting a fight, joining it, taking turns and leaving. The miniatures do the rest."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.words import counted, listed

from .dice import Faces
from .edge import pay_edge
from .hunters import Hunter, acting_hunter, hunters_in_play
from .initiative import (
    FIGHT,
    Combatant,
    Fight,
    own_combatant,
    pass_the_turn,
    reorder,
    take_out,
    the_fight,
)
from .npcs import Npc
from .profiles import rating_of

MOST_COMBATANTS = 60

Ids = Annotated[tuple[kit.Id, ...], Field(max_length=MOST_COMBATANTS)]


def _value_of(who: Hunter | Npc) -> int:
    if (rating := rating_of(who.ratings, "initiative")) is None:
        raise kit.Refusal("conflict", f"{who.name} has no Initiative. Add it to the profile.")
    return rating.dice


def _bring_in(
    table: kit.Table, fight: Fight, hunters: Sequence[Hunter], npcs: Sequence[str]
) -> str:
    """Returns their names."""
    every = list(fight.combatants)
    for hunter in hunters:
        if any(each.id == hunter.id for each in every):
            raise kit.Refusal("conflict", f"{hunter.name} is in the fight already.")
        every.append(Combatant.copied_from(hunter, value=_value_of(hunter)))
    for npc_id, number in Counter(npcs).items():
        npc = table.named(Npc, npc_id)
        for _ in range(number):
            taken = {each.name for each in every}
            alone = number == 1 and npc.name not in taken and f"{npc.name} 1" not in taken
            names = (f"{npc.name} {n}" for n in count(1 + (npc.name in taken)))
            name = npc.name if alone else next(each for each in names if each not in taken)
            token, value = table.chance.token(), _value_of(npc)
            every.append(Combatant(id=token, name=name, seat=None, faction=None, value=value))
    if len(every) == len(fight.combatants):
        raise kit.Refusal("malformed", "Name some hunters or NPCs.")
    if len(every) > MOST_COMBATANTS:
        raise kit.Refusal("limit", f"A fight holds {MOST_COMBATANTS} combatants.")
    table.put(fight.but(combatants=every))
    return listed(each.name for each in every[len(fight.combatants) :])


class StartFight(kit.Command):
    """Starts a fight with these `seats`, or every hunter. Name an NPC once for each of them."""

    type = "fight.start"

    name: kit.Name = "A fight"
    seats: Ids | None = None
    npcs: Ids = ()

    def apply(self, table: kit.Table) -> kit.Record:
        if table.find(Fight, FIGHT):
            raise kit.Refusal(
                "conflict", "A fight is going on already. Bring them into it, or end it."
            )
        named = [acting_hunter(table, each) for each in self.seats or ()]
        fight = Fight(id=FIGHT, audience=kit.EVERYONE, at=table.now, name=self.name, combatants=())
        names = _bring_in(
            table, fight, hunters_in_play(table) if self.seats is None else named, self.npcs
        )
        table.say(kit.EVERYONE, f"{self.name}: initiative, please, from {names}.")
        table.signal("fight.started", fight, fight.name)
        return fight


class JoinFight(kit.Command):
    """Brings more in. Once they have rolled, they act when the order next comes to their place."""

    type = "fight.join"

    seats: Ids = ()
    npcs: Ids = ()

    def apply(self, table: kit.Table) -> None:
        fight, hunters = the_fight(table), [acting_hunter(table, each) for each in self.seats]
        table.say(kit.EVERYONE, f"Into the fight: {_bring_in(table, fight, hunters, self.npcs)}.")


class RollInitiative(kit.Command):
    """Rolls a player's own initiative, or a GM's `combatant`, perhaps again or with real `dice`.

    A GM who names nobody rolls for the NPCs who have not, and with `hunters_too` for everyone.
    """

    type = "initiative.roll"
    senders = kit.PLAYER_OR_GM

    combatant: kit.Id | None = None
    dice: Faces | None = None
    hunters_too: kit.Flag = False

    def apply(self, table: kit.Table) -> None:
        fight = the_fight(table)
        every = {each.id: each for each in fight.combatants}
        for each in self._rollers(table, fight):
            faces = table.roll(each.value, self.dice)
            every[each.id] = each.unrolled.but(dice=faces, total=sum(faces), held_in=fight.turn)
            shown = " + ".join(map(str, faces)) or "no dice"
            table.say(kit.EVERYONE, f"{each.name} has initiative {sum(faces)} ({shown}).")
        reorder(table, fight, list(every.values()))

    def _rollers(self, table: kit.Table, fight: Fight) -> list[Combatant]:
        if table.actor.is_gm and self.combatant is None and self.dice is None:
            waiting = (each for each in fight.combatants if each.total is None)
            if rollers := [each for each in waiting if self.hunters_too or not each.seat]:
                return rollers
            raise kit.Refusal("conflict", "They have all rolled.")
        one = own_combatant(table, fight, self.combatant)
        if one.total is not None and not table.actor.is_gm:
            raise kit.Refusal("conflict", f"{one.name} has already rolled for initiative.")
        return [one]


class RerollInitiative(kit.Command):
    """Spends Edge to reroll the lowest die of an initiative roll, until the next turn begins.

    A GM names the `combatant`, and may enter real `dice`.
    """

    type = "initiative.reroll"
    senders = kit.PLAYER_OR_GM

    combatant: kit.Id | None = None
    dice: Faces | None = None

    def apply(self, table: kit.Table) -> None:
        fight = the_fight(table)
        old = own_combatant(table, fight, self.combatant)
        if old.was:
            raise kit.Refusal("conflict", "Only one Edge can be spent on a roll.")
        if not old.dice:
            raise kit.Refusal("conflict", f"{old.name} has no initiative die to roll again.")
        if old.held_in != fight.turn:
            raise kit.Refusal("conflict", "The fight has moved on from that roll.")
        pay_edge(table, old.seat, old.name)
        faces, was, (face,) = list(old.dice), min(old.dice), table.roll(1, self.dice)
        faces[faces.index(was)] = face
        new = old.unrolled.but(dice=faces, total=sum(faces), was=was)
        if face == was:
            new = new.but(roll_off=old.roll_off)
        did = f"the {was} becomes a {face}, for {new.total}"
        table.say(kit.EVERYONE, f"{old.name} spends Edge on initiative: {did}.")
        _replace(table, fight, new)


def _replace(table: kit.Table, fight: Fight, new: Combatant) -> None:
    reorder(table, fight, [new if each.id == new.id else each for each in fight.combatants])


class SetInitiative(kit.Command):
    """Gives a `combatant` another `total`, and the real dice of a `roll_off` if they are tied.

    Nobody loses a turn in the present round by it, or acts twice.
    """

    type = "initiative.set"

    combatant: kit.Id
    total: kit.Count
    roll_off: Annotated[Faces, Field(max_length=10)] = ()

    def apply(self, table: kit.Table) -> None:
        fight = the_fight(table)
        old = fight.combatant(self.combatant)
        faces = table.roll(len(self.roll_off), self.roll_off)
        new = old.but(total=self.total, roll_off=faces, held_in=None)
        tie = f", and {listed(map(str, faces))} in a roll-off" if faces else ""
        table.say(
            kit.EVERYONE, f"{table.actor.name} gives {old.name} initiative {self.total}{tie}."
        )
        _replace(table, fight, new)


class ClearInitiative(kit.Command):
    """Has everyone roll afresh. The next turn opens a new round."""

    type = "initiative.clear"

    def apply(self, table: kit.Table) -> None:
        fight = the_fight(table)
        table.put(fight.between_rounds.but(combatants=[each.unrolled for each in fight.combatants]))
        table.say(kit.EVERYONE, "Everyone rolls for initiative again.")


class NextTurn(kit.Command):
    """Begins the next turn, as a player can when theirs is done. Refused if `turn` is over."""

    type = "fight.next"
    senders = kit.PLAYER_OR_GM

    turn: kit.Count | None = None

    def apply(self, table: kit.Table) -> None:
        fight = the_fight(table)
        if self.turn not in (None, fight.turn):
            raise kit.Refusal("conflict", "That turn is already over.")
        if not table.actor.is_gm and fight.up != table.actor.id:
            raise kit.Refusal("forbidden", "It is not your turn.")
        if pass_the_turn(table, fight).up is None:
            raise kit.Refusal("conflict", "Nobody has rolled for initiative yet.")


class LeaveFight(kit.Command):
    """Takes a `combatant` out of the order. If it was their turn, the next begins."""

    type = "fight.leave"

    combatant: kit.Id

    def apply(self, table: kit.Table) -> None:
        fight = the_fight(table)
        take_out(table, fight, [fight.combatant(self.combatant)])


class EndFight(kit.Command):
    """Ends the fight."""

    type = "fight.end"

    def apply(self, table: kit.Table) -> None:
        fight = the_fight(table)
        table.remove(fight)
        table.say(kit.EVERYONE, f"{fight.name}: over, after {counted(fight.round, 'round')}.")
        table.signal("fight.ended", fight, fight.name, fight.round)
