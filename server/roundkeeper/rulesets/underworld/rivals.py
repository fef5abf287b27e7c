"""The powers of the Reaches, what they think of each crew, and war."""

from roundkeeper.engine import audience
from roundkeeper.engine.audience import EVERYONE
from roundkeeper.engine.commands import GM, Command
from roundkeeper.engine.parts.serials import next_number
from roundkeeper.engine.records import Record
from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.table import Table
from roundkeeper.engine.values import Id, Name, Remark
from roundkeeper.engine.words import because
from roundkeeper.rulesets.underworld.crews import Faction, OfCrew, name_of, of_crew, seen_by
from roundkeeper.rulesets.underworld.scenario import MOST_RIVALS
from roundkeeper.rulesets.underworld.terms import ATTITUDES, Attitude

_ARE_NOW: dict[Attitude, str] = {
    "friendly": "are on good terms",
    "neutral": "have no quarrel",
    "hostile": "are enemies",
    "war": "are at war",
}


class Rival(Record):
    """A faction that no player plays, and its `attitude` to any crew that has no tie with it."""

    kind = "rival"

    order: int
    name: str
    text: str
    attitude: Attitude


class Tie(OfCrew):
    """How a crew stands with an `other`: a rival, or another crew. A war is no secret."""

    kind = "tie"

    other: str
    name: str
    attitude: Attitude


def attitude_of(table: Table, faction: str, other: Rival | Faction) -> Attitude:
    if tie := table.find(Tie, f"{faction} {other.id}"):
        return tie.attitude
    return other.attitude if isinstance(other, Rival) else "neutral"


def is_at_war(table: Table, faction: str) -> bool:
    return any(tie.attitude == "war" for tie in of_crew(table, Tie, faction))


def set_tie(
    table: Table, faction: str, other: Rival | Faction, attitude: Attitude, reason: str = ""
) -> None:
    heard = EVERYONE if "war" in (attitude, attitude_of(table, faction, other)) else ()
    sides = [(faction, other)]
    if isinstance(other, Faction):
        sides.append((other.id, table.get(Faction, faction)))
    for side, foe in sides:
        known = EVERYONE if attitude == "war" else seen_by(table, side)
        words = {"faction": side, "other": foe.id, "name": foe.name}
        table.put(Tie(id=f"{side} {foe.id}", audience=known, attitude=attitude, **words))
        heard = audience.joined(heard, known)
    table.say(
        heard, because(f"{name_of(table, faction)} and {other.name} {_ARE_NOW[attitude]}", reason)
    )


def annoy(table: Table, faction: str, rival: Rival) -> None:
    """Never as far as war, which is a GM's to declare."""
    step = ATTITUDES.index(attitude_of(table, faction, rival))
    if step < ATTITUDES.index("hostile"):
        set_tie(table, faction, rival, ATTITUDES[step + 1])


def soften_enemies(table: Table, faction: str) -> None:
    for rival in table.open(Rival):
        step = ATTITUDES.index(attitude_of(table, faction, rival))
        if step >= ATTITUDES.index("hostile"):
            set_tie(table, faction, rival, ATTITUDES[step - 1], "a name like that commands respect")


def rival_called(table: Table, name: str) -> Rival | None:
    return next((r for r in table.open(Rival) if r.name.casefold() == name.casefold()), None)


def add_rival(table: Table, name: str, text: str = "") -> Rival:
    if len(table.open(Rival)) >= MOST_RIVALS:
        raise Refusal("limit", f"A game holds {MOST_RIVALS} rival factions at most.")
    table.say(EVERYONE, f"There is a new power in the Reaches: {name}.")
    order = MOST_RIVALS + next_number(table, Rival.kind)
    words = {"name": name, "text": text}
    return table.put(
        Rival(id=table.chance.token(), audience=EVERYONE, order=order, attitude="neutral", **words)
    )


class AddRival(Command):
    """Adds a rival faction."""

    type = "rival.add"
    senders = GM

    name: Name
    text: Remark = ""

    def apply(self, table: Table) -> Record:
        if rival_called(table, self.name):
            raise Refusal("conflict", "A rival faction has that name already.")
        return add_rival(table, self.name, self.text)


class SetTie(Command):
    """Sets how a crew stands with an `other`: a rival, or another crew. This starts or ends war."""

    type = "tie.set"
    senders = GM

    faction: Id
    other: Id
    attitude: Attitude
    reason: Remark = ""

    def apply(self, table: Table) -> None:
        faction = table.named(Faction, self.faction)
        # A tie outlives a rival whose arrival was undone, and a war must still be able to end.
        tie = table.find(Tie, f"{faction.id} {self.other}")
        other = table.find(Faction, self.other) or table.find(Rival, self.other)
        if other is None and tie:
            table.remove(tie)
            table.say(tie.audience, f"{faction.name} hear no more of {tie.name}.")
            return
        other = other or table.named(Rival, self.other)
        if other.id == faction.id:
            raise Refusal("conflict", "A crew cannot fall out with itself. Choose another.")
        if attitude_of(table, faction.id, other) == self.attitude:
            raise Refusal("conflict", f"They {_ARE_NOW[self.attitude]} already.")
        set_tie(table, faction.id, other, self.attitude, self.reason)
