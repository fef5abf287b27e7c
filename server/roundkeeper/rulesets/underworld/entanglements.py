"""Trouble that finds a crew between jobs, and the ways out of it."""

from typing import Literal, get_args

from roundkeeper import kit
from roundkeeper.kit.words import because, listed
from roundkeeper.rulesets.underworld.crews import tell_move

from .crews import Faction, OfCrew, name_of, new, own, tell
from .lore import ENTANGLEMENTS
from .purse import pay, price
from .scenario import Rules, rules_of
from .terms import EntanglementType, title

Choice = Literal["accept", "hide", "other", "ignore", "fight", "pay", "let_go", "hire"]

_TYPES: tuple[EntanglementType, ...] = get_args(EntanglementType)
_PLAYED_OUT: tuple[Choice, ...] = ("accept", "other", "fight", "let_go")


class Way(kit.Value):
    choice: Choice
    words: str
    coin: int = 0
    rep: int = 0

    @property
    def cost(self) -> str:
        """To follow its words."""
        return f", for {price(self.coin, self.rep)}" if self.coin or self.rep else ""


class Entanglement(OfCrew):
    """Trouble, with the `ways` out of it. With no `trouble` yet, a GM has to pick or roll it."""

    kind = "entanglement"

    at: int
    trouble: EntanglementType | None = None
    text: str = ""
    ways: tuple[Way, ...] = ()
    chosen: Choice | None = None

    @property
    def is_open(self) -> bool:
        return self.chosen is None

    @property
    def is_request(self) -> bool:
        return self.trouble is None


def ways_out(trouble: EntanglementType, rules: Rules) -> tuple[Way, ...]:
    return {
        "dark_bargain": (
            Way(choice="accept", words="Take the bargain"),
            Way(choice="hide", words="Lie low until it passes", rep=3),
            Way(choice="other", words="Find another way"),
        ),
        "rival_trouble": (
            Way(choice="ignore", words="Shrug it off", rep=rules.rival_trouble_rep),
            Way(choice="fight", words="Teach one of them a lesson"),
        ),
        "hostile_faction": (
            Way(choice="pay", words="Buy them off", coin=2, rep=2),
            Way(choice="let_go", words="Let it go"),
            Way(choice="fight", words="Hit back"),
        ),
        "unquiet_dead": (
            Way(choice="fight", words="Face it ourselves"),
            Way(choice="hire", words="Hire a banisher", coin=rules.hired_help_coin),
        ),
    }[trouble]


def entangle(table: kit.Table, faction: str) -> Entanglement:
    return new(table, Entanglement, faction)


def name_trouble(
    table: kit.Table, entanglement: Entanglement, trouble: EntanglementType | None, text: str
) -> Entanglement:
    trouble = trouble or _TYPES[table.roll(1, sides=len(_TYPES))[0] - 1]
    text, crew = text or ENTANGLEMENTS[trouble], name_of(table, entanglement.faction)
    tell(table, entanglement.faction, because(f"{title(trouble)} for {crew}", text))
    ways = ways_out(trouble, rules_of(table))
    return table.change(entanglement, trouble=trouble, text=text, ways=ways)


def _unresolved(table: kit.Table, entanglement_id: str) -> Entanglement:
    entanglement = own(table, Entanglement, entanglement_id)
    if not entanglement.is_open:
        raise kit.Refusal("conflict", "The crew has made its choice already.")
    return entanglement


class _Naming(kit.Command):
    trouble: EntanglementType | None = None
    text: kit.Remark = ""


class StartEntanglement(_Naming):
    """Entangles a crew. With no `trouble`, it is rolled."""

    type = "entanglement.start"

    faction: kit.Id

    def apply(self, table: kit.Table) -> kit.Record:
        entanglement = entangle(table, table.named(Faction, self.faction).id)
        return name_trouble(table, entanglement, self.trouble, self.text)


class NameEntanglement(_Naming):
    """Says what came of overindulging. With no `trouble`, it is rolled."""

    type = "entanglement.name"

    entanglement: kit.Id

    def apply(self, table: kit.Table) -> None:
        entanglement = _unresolved(table, self.entanglement)
        if entanglement.trouble:
            raise kit.Refusal("conflict", f"That is {title(entanglement.trouble)} already.")
        name_trouble(table, entanglement, self.trouble, self.text)


class ChooseWayOut(kit.Command):
    """Takes one of an entanglement's `ways`, and pays. A GM can set another `coin` or `rep`."""

    type = "entanglement.choose"
    senders = kit.PLAYER_OR_GM

    entanglement: kit.Id
    choice: Choice
    coin: kit.Count | None = None
    rep: kit.Count | None = None

    def spending(self, table: kit.Table) -> str | None:
        _, way = self._way(table)
        return way.words.lower() + way.cost if way.cost else None

    def apply(self, table: kit.Table) -> None:
        entanglement, way = self._way(table)
        faction, trouble = entanglement.faction, title(entanglement.trouble or "")
        tell_move(table, faction, f"answers {trouble}: “{way.words}”{way.cost}.")
        pay(table, faction, "That", way.coin, way.rep)
        table.change(entanglement, chosen=way.choice)
        if way.choice in _PLAYED_OUT:
            advice = f"{entanglement.text} Play out their answer."
            kit.prompt(table, faction, "entanglement", f"{trouble}: “{way.words}”", advice)

    def _way(self, table: kit.Table) -> tuple[Entanglement, Way]:
        entanglement = _unresolved(table, self.entanglement)
        if entanglement.trouble is None:
            raise kit.Refusal("conflict", "A GM has not said what the trouble is yet.")
        way = next((way for way in entanglement.ways if way.choice == self.choice), None)
        if way is None:
            ways = listed(f"“{way.words}”" for way in entanglement.ways)
            raise kit.Refusal(
                "conflict", f"The ways out of {title(entanglement.trouble)} are {ways}."
            )
        cost = self.model_dump(include={"coin", "rep"}, exclude_none=True)
        if cost and not table.actor.is_gm:
            raise kit.Refusal("forbidden", "Only a GM can change a cost.")
        return entanglement, way.but(**cost)


class DropEntanglement(kit.Command):
    """Lets an entanglement come to nothing."""

    type = "entanglement.drop"

    entanglement: kit.Id

    def apply(self, table: kit.Table) -> None:
        entanglement = _unresolved(table, self.entanglement)
        table.remove(entanglement)
        crew = name_of(table, entanglement.faction)
        tell(table, entanglement.faction, f"The trouble for {crew} blows over.")
