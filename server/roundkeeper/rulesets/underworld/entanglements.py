"""Trouble that finds a crew between jobs, and the ways out of it."""

from typing import Literal, get_args

from pydantic import computed_field

from roundkeeper import kit
from roundkeeper.kit.words import because, labelled, listed, quoted, translated

from .crews import Faction, OfCrew, name_of, new, own, tell, tell_move, tell_news
from .i18n import marked, tr
from .lore import ENTANGLEMENTS
from .names import trouble_name
from .purse import pay, price
from .scenario import Rules, rules_of
from .terms import EntanglementType

Choice = Literal["accept", "hide", "other", "ignore", "fight", "pay", "let_go", "hire"]

_TYPES: tuple[EntanglementType, ...] = get_args(EntanglementType)
_PLAYED_OUT: tuple[Choice, ...] = ("accept", "other", "fight", "let_go")


_SPENDING: dict[Choice, str] = {
    # Translators: These four follow "wants to".
    "hide": marked("lie low until it passes, for {price}"),
    "ignore": marked("shrug it off, for {price}"),
    "pay": marked("buy them off, for {price}"),
    "hire": marked("hire a banisher, for {price}"),
}


class Way(kit.Value):
    choice: Choice
    words: str
    coin: int = 0
    rep: int = 0

    @property
    def price(self) -> str:
        return price(self.coin, self.rep) if self.coin or self.rep else ""

    def with_price(self, words: str) -> str:
        return tr("{way}, for {price}", way=words, price=self.price) if self.price else words


class Entanglement(OfCrew):
    """Trouble, with the `ways` out of it. With no `trouble` yet, a GM has to pick or roll it."""

    kind = "entanglement"
    no_such = marked("There is no such entanglement.")

    at: int
    trouble: EntanglementType | None = None
    text: str = ""
    ways: tuple[Way, ...] = ()
    chosen: Choice | None = None

    @property
    def is_open(self) -> bool:
        return self.chosen is None

    @computed_field
    @property
    def is_request(self) -> bool:
        return self.trouble is None


def ways_out(trouble: EntanglementType, rules: Rules) -> tuple[Way, ...]:
    return {
        "dark_bargain": (
            Way(choice="accept", words=tr("Take the bargain")),
            Way(choice="hide", words=tr("Lie low until it passes"), rep=3),
            Way(choice="other", words=tr("Find another way")),
        ),
        "rival_trouble": (
            Way(choice="ignore", words=tr("Shrug it off"), rep=rules.rival_trouble_rep),
            Way(choice="fight", words=tr("Teach one of them a lesson")),
        ),
        "hostile_faction": (
            Way(choice="pay", words=tr("Buy them off"), coin=2, rep=2),
            Way(choice="let_go", words=tr("Let it go")),
            Way(choice="fight", words=tr("Hit back")),
        ),
        "unquiet_dead": (
            Way(choice="fight", words=tr("Face it ourselves")),
            Way(choice="hire", words=tr("Hire a banisher"), coin=rules.hired_help_coin),
        ),
    }[trouble]


def entangle(table: kit.Table, faction: str) -> Entanglement:
    return new(table, Entanglement, faction)


def name_trouble(
    table: kit.Table, entanglement: Entanglement, trouble: EntanglementType | None, text: str
) -> Entanglement:
    trouble = trouble or _TYPES[table.roll(1, sides=len(_TYPES))[0] - 1]
    text, crew = text or translated(ENTANGLEMENTS[trouble]), name_of(table, entanglement.faction)
    found = tr("{entanglement} for {crew}", entanglement=trouble_name(trouble), crew=crew)
    tell(table, entanglement.faction, because(found, text))
    ways = ways_out(trouble, rules_of(table))
    return table.change(entanglement, trouble=trouble, text=text, ways=ways)


def _unresolved(table: kit.Table, entanglement_id: str) -> Entanglement:
    entanglement = own(table, Entanglement, entanglement_id)
    if not entanglement.is_open:
        raise kit.Refusal("conflict", tr("The crew has made its choice already."))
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
            raise kit.Refusal(
                "conflict",
                tr(
                    "That is {entanglement} already.",
                    entanglement=trouble_name(entanglement.trouble),
                ),
            )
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
        words = _SPENDING.get(way.choice)
        return translated(words, price=way.price) if words and way.price else None

    def apply(self, table: kit.Table) -> None:
        entanglement, way = self._way(table)
        faction, trouble = entanglement.faction, trouble_name(entanglement.trouble)
        tell_move(
            table,
            faction,
            marked("{player} answers {entanglement}: {way}."),
            entanglement=trouble,
            way=way.with_price(quoted(way.words)),
        )
        pay(table, faction, way.coin, way.rep)
        table.change(entanglement, chosen=way.choice)
        if way.choice in _PLAYED_OUT:
            advice = tr("{trouble} Play out their answer.", trouble=entanglement.text)
            kit.prompt(table, faction, "entanglement", labelled(trouble, quoted(way.words)), advice)

    def _way(self, table: kit.Table) -> tuple[Entanglement, Way]:
        entanglement = _unresolved(table, self.entanglement)
        if entanglement.trouble is None:
            raise kit.Refusal("conflict", tr("A GM has not said what the trouble is yet."))
        way = next((way for way in entanglement.ways if way.choice == self.choice), None)
        if way is None:
            ways = listed(quoted(way.words) for way in entanglement.ways)
            raise kit.Refusal(
                "conflict",
                tr(
                    "The ways out of {entanglement} are {ways}.",
                    entanglement=trouble_name(entanglement.trouble),
                    ways=ways,
                ),
            )
        cost = self.model_dump(include={"coin", "rep"}, exclude_none=True)
        if cost and not table.actor.is_gm:
            raise kit.Refusal("forbidden", tr("Only a GM can change a cost."))
        return entanglement, way.but(**cost)


class DropEntanglement(kit.Command):
    """Lets an entanglement come to nothing."""

    type = "entanglement.drop"

    entanglement: kit.Id

    def apply(self, table: kit.Table) -> None:
        entanglement = _unresolved(table, self.entanglement)
        table.remove(entanglement)
        tell_news(table, entanglement.faction, marked("The trouble for {crew} blows over."))
