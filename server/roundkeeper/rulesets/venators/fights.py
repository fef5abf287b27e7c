"""Starting a fight, joining it, taking turns and leaving. The miniatures do the rest."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Annotated

from pydantic import Field

from roundkeeper import kit
from roundkeeper.kit.words import listed, translated

from .dice import Faces
from .edge import pay_edge
from .hunters import Hunter, acting_hunter, hunters_in_play
from .i18n import marked, tr, trn
from .initiative import (
    FIGHT,
    Combatant,
    Fight,
    onlookers,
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
        raise kit.Refusal(
            "conflict", tr("{name} has no Initiative. Add it to the profile.", name=who.name)
        )
    return rating.dice


def _bring_in(
    table: kit.Table, fight: Fight, hunters: Sequence[Hunter], npcs: Sequence[str]
) -> str:
    """Returns their names."""
    every = list(fight.combatants)
    for hunter in hunters:
        if any(each.id == hunter.id for each in every):
            raise kit.Refusal(
                "conflict", tr("{hunter} is in the fight already.", hunter=hunter.name)
            )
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
        raise kit.Refusal("malformed", tr("Name some hunters or NPCs."))
    if len(every) > MOST_COMBATANTS:
        raise kit.Refusal(
            "limit",
            trn(
                "A fight holds {count} combatant.",
                "A fight holds {count} combatants.",
                MOST_COMBATANTS,
            ),
        )
    table.put(fight.but(combatants=every))
    return listed(each.name for each in every[len(fight.combatants) :])


class StartFight(kit.Command):
    """Starts a fight with these `seats`, or every hunter. Name an NPC once for each of them."""

    type = "fight.start"

    name: kit.Name = marked("A fight")
    seats: Ids | None = None
    npcs: Ids = ()

    def apply(self, table: kit.Table) -> kit.Record:
        if table.find(Fight, FIGHT):
            raise kit.Refusal(
                "conflict", tr("A fight is going on already. Bring them into it, or end it.")
            )
        named = [acting_hunter(table, each) for each in self.seats or ()]
        name = translated(self.name)
        fight = Fight(id=FIGHT, audience=kit.EVERYONE, at=table.now, name=name, combatants=())
        names = _bring_in(
            table, fight, hunters_in_play(table) if self.seats is None else named, self.npcs
        )
        table.say(
            kit.EVERYONE, tr("{fight}: initiative, please, from {names}.", fight=name, names=names)
        )
        table.signal("fight.started", fight, fight.name)
        return fight


class JoinFight(kit.Command):
    """Brings more in. Once they have rolled, they act when the order next comes to their place."""

    type = "fight.join"

    seats: Ids = ()
    npcs: Ids = ()

    def apply(self, table: kit.Table) -> None:
        fight, hunters = the_fight(table), [acting_hunter(table, each) for each in self.seats]
        names = _bring_in(table, fight, hunters, self.npcs)
        table.say(kit.EVERYONE, tr("Into the fight: {names}.", names=names))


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
            shown = " + ".join(map(str, faces)) or tr("no dice")
            table.say(
                onlookers(table, each),
                tr(
                    "{name} has initiative {total} ({faces}).",
                    name=each.name,
                    total=sum(faces),
                    faces=shown,
                ),
            )
        reorder(table, fight, list(every.values()))

    def _rollers(self, table: kit.Table, fight: Fight) -> list[Combatant]:
        if table.actor.is_gm and self.combatant is None and self.dice is None:
            waiting = (each for each in fight.combatants if each.total is None)
            if rollers := [each for each in waiting if self.hunters_too or not each.seat]:
                return rollers
            raise kit.Refusal("conflict", tr("They have all rolled."))
        one = own_combatant(table, fight, self.combatant)
        if one.total is not None and not table.actor.is_gm:
            raise kit.Refusal(
                "conflict", tr("{name} has already rolled for initiative.", name=one.name)
            )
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
            raise kit.Refusal("conflict", tr("Only one Edge can be spent on a roll."))
        if not old.dice:
            raise kit.Refusal(
                "conflict", tr("{name} has no initiative die to roll again.", name=old.name)
            )
        if old.id not in fight.open_to_edge:
            raise kit.Refusal("conflict", tr("The fight has moved on from that roll."))
        pay_edge(table, old.seat, old.name)
        faces, was, (face,) = list(old.dice), fight.open_to_edge[old.id], table.roll(1, self.dice)
        faces[faces.index(was)] = face
        new = old.unrolled.but(dice=faces, total=sum(faces), was=was)
        if face == was:
            new = new.but(roll_off=old.roll_off)
        table.say(
            kit.EVERYONE,
            tr(
                "{name} spends Edge on initiative: the {old} becomes a {new}, for {total}.",
                name=old.name,
                old=was,
                new=face,
                total=new.total,
            ),
        )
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
        told = (
            marked("{gm} gives {name} initiative {total}, and {faces} in a roll-off.")
            if faces
            else marked("{gm} gives {name} initiative {total}.")
        )
        shown = listed(map(str, faces))
        table.say(
            kit.EVERYONE,
            translated(told, gm=table.actor.name, name=old.name, total=self.total, faces=shown),
        )
        _replace(table, fight, new)


class ClearInitiative(kit.Command):
    """Has everyone roll afresh. The next turn opens a new round."""

    type = "initiative.clear"

    def apply(self, table: kit.Table) -> None:
        fight = the_fight(table)
        table.put(fight.between_rounds.but(combatants=[each.unrolled for each in fight.combatants]))
        table.say(kit.EVERYONE, tr("Everyone rolls for initiative again."))


class NextTurn(kit.Command):
    """Begins the next turn, as a player can when theirs is done. Refused if `turn` is over."""

    type = "fight.next"
    senders = kit.PLAYER_OR_GM

    turn: kit.Count | None = None

    def apply(self, table: kit.Table) -> None:
        fight = the_fight(table)
        if self.turn not in (None, fight.turn):
            raise kit.Refusal("conflict", tr("That turn is already over."))
        if not table.actor.is_gm and fight.up != table.actor.id:
            raise kit.Refusal("forbidden", tr("It is not your turn."))
        if pass_the_turn(table, fight).up is None:
            raise kit.Refusal("conflict", tr("Nobody has rolled for initiative yet."))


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
        table.say(
            kit.EVERYONE,
            trn(
                "{fight}: over, after {count} round.",
                "{fight}: over, after {count} rounds.",
                fight.round,
                fight=fight.name,
            ),
        )
        table.signal("fight.ended", fight, fight.name, fight.round)
