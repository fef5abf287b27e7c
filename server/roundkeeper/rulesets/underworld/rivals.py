"""The powers of the Reaches, what they think of each crew, and war."""

from roundkeeper import kit
from roundkeeper.kit.words import because, translated

from .crews import Faction, OfCrew, name_of, of_crew, seen_by
from .i18n import marked, tr
from .scenario import MOST_RIVALS
from .terms import ATTITUDES, Attitude

_ARE_NOW: dict[Attitude, str] = {
    "friendly": marked("{crew} and {other} are on good terms"),
    "neutral": marked("{crew} and {other} have no quarrel"),
    "hostile": marked("{crew} and {other} are enemies"),
    "war": marked("{crew} and {other} are at war"),
}
_ARE_ALREADY: dict[Attitude, str] = {
    "friendly": marked("They are on good terms already."),
    "neutral": marked("They have no quarrel already."),
    "hostile": marked("They are enemies already."),
    "war": marked("They are at war already."),
}


class Rival(kit.Record):
    """A faction that no player plays, and its `attitude` to any crew that has no tie with it."""

    kind = "rival"
    no_such = marked("There is no such rival.")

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


def attitude_of(table: kit.Table, faction: str, other: Rival | Faction) -> Attitude:
    if tie := table.find(Tie, f"{faction} {other.id}"):
        return tie.attitude
    return other.attitude if isinstance(other, Rival) else "neutral"


def is_at_war(table: kit.Table, faction: str) -> bool:
    return any(tie.attitude == "war" for tie in of_crew(table, Tie, faction))


def set_tie(
    table: kit.Table, faction: str, other: Rival | Faction, attitude: Attitude, reason: str = ""
) -> None:
    heard = kit.EVERYONE if "war" in (attitude, attitude_of(table, faction, other)) else ()
    sides = [(faction, other)]
    if isinstance(other, Faction):
        sides.append((other.id, table.get(Faction, faction)))
    for side, foe in sides:
        known = kit.EVERYONE if attitude == "war" else seen_by(table, side)
        words = {"faction": side, "other": foe.id, "name": foe.name}
        table.put(Tie(id=f"{side} {foe.id}", audience=known, attitude=attitude, **words))
        heard = kit.joined(heard, known)
    now = translated(_ARE_NOW[attitude], crew=name_of(table, faction), other=other.name)
    table.say(heard, because(now, reason))


def annoy(table: kit.Table, faction: str, rival: Rival) -> None:
    """Worsens a tie, but never to war, which is a GM’s to declare."""
    step = ATTITUDES.index(attitude_of(table, faction, rival))
    if step < ATTITUDES.index("hostile"):
        set_tie(table, faction, rival, ATTITUDES[step + 1])


def soften_enemies(table: kit.Table, faction: str) -> None:
    for rival in table.open(Rival):
        step = ATTITUDES.index(attitude_of(table, faction, rival))
        if step >= ATTITUDES.index("hostile"):
            set_tie(
                table, faction, rival, ATTITUDES[step - 1], tr("a name like that commands respect")
            )


def rival_called(table: kit.Table, name: str) -> Rival | None:
    return next((r for r in table.open(Rival) if r.name.casefold() == name.casefold()), None)


def add_rival(table: kit.Table, name: str, text: str = "") -> Rival:
    if len(table.open(Rival)) >= MOST_RIVALS:
        raise kit.Refusal(
            "limit", tr("A game holds {most} rival factions at most.", most=MOST_RIVALS)
        )
    table.say(kit.EVERYONE, tr("There is a new power in the Reaches: {name}.", name=name))
    order = MOST_RIVALS + kit.next_number(table, Rival.kind)
    return table.new(Rival, kit.EVERYONE, order=order, attitude="neutral", name=name, text=text)


class AddRival(kit.Command):
    """Adds a rival faction."""

    type = "rival.add"

    name: kit.Name
    text: kit.Remark = ""

    def apply(self, table: kit.Table) -> kit.Record:
        if rival_called(table, self.name):
            raise kit.Refusal("conflict", tr("A rival faction has that name already."))
        return add_rival(table, self.name, self.text)


class SetTie(kit.Command):
    """Sets how a crew stands with an `other`: a rival, or another crew. This starts or ends war."""

    type = "tie.set"

    faction: kit.Id
    other: kit.Id
    attitude: Attitude
    reason: kit.Remark = ""

    def apply(self, table: kit.Table) -> None:
        faction = table.named(Faction, self.faction)
        # A tie outlives a rival whose arrival was undone, and a war must still be able to end.
        tie = table.find(Tie, f"{faction.id} {self.other}")
        other = table.find(Faction, self.other) or table.find(Rival, self.other)
        if other is None and tie:
            table.remove(tie)
            table.say(
                tie.audience,
                tr("{crew} hear no more of {rival}.", crew=faction.name, rival=tie.name),
            )
            return
        other = other or table.named(Rival, self.other)
        if other.id == faction.id:
            raise kit.Refusal("conflict", tr("A crew cannot fall out with itself. Choose another."))
        if attitude_of(table, faction.id, other) == self.attitude:
            raise kit.Refusal("conflict", _ARE_ALREADY[self.attitude])
        set_tie(table, faction.id, other, self.attitude, self.reason)
