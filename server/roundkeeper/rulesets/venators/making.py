"""Making a hunter."""

from roundkeeper import kit
from roundkeeper.kit.characters import has_left, new_for

from .creation import HunterSheet
from .edge import Fortune
from .hunters import Hunter, OnSheet, has_seen_play, put_hunter, ready_hunter, tell
from .i18n import marked, tr
from .profiles import Rating
from .scenario import rules_of


class ReadyHunter(kit.Record):
    """A hunter that a player can take as it is, or start from."""

    kind = "ready_hunter"
    no_such = marked("There is no such ready hunter.")

    order: int
    sheet: HunterSheet
    ratings: tuple[Rating, ...]


def _write(
    table: kit.Table, seat: kit.Seat, sheet: HunterSheet, *, draft: bool, overrule: bool
) -> Hunter:
    old, rules = ready_hunter(table, seat.id), rules_of(table)
    played = old is not None and has_seen_play(table, old)
    if old and played and (draft or not table.actor.is_gm):
        raise kit.Refusal(
            "conflict",
            tr("{hunter} has seen play, so they cannot be a draft again.", hunter=old.name)
            if table.actor.is_gm
            else tr("{hunter} has seen play, so only a GM can rewrite them.", hunter=old.name),
        )
    later = old.later if old else ()
    to_do = [*sheet.gaps(later)]
    if not overrule:
        # Gear gained in play is outside the budget.
        budget = max(rules.creds, old.creds) if old and played else rules.creds
        to_do += sheet.breaches(budget, rules.advance_creds, later)
    if draft:
        hunter = put_hunter(table, seat, sheet, ready=False, to_do=to_do)
        tell(table, hunter, marked("{player} is working on {hunter}."), player=seat.name)
        return hunter
    if to_do:
        raise kit.Refusal("conflict", to_do[0], tuple(to_do[1:]))
    hunter = put_hunter(table, seat, sheet, later, veteran=bool(old and old.veteran))
    if table.find(Fortune, seat.id) is None:
        new_for(table, Fortune, seat, id=seat.id, earned=rules.edge)
    if old:
        tell(table, hunter, marked("{name} rewrites the sheet of {hunter}."), name=table.actor.name)
    else:
        tell(table, hunter, marked("{player} hunts as {hunter}."), player=seat.name)
    return hunter


class WriteHunter(OnSheet):
    """Writes a hunter's whole `sheet`. A `draft` may break rules, and lists them in `to_do`.

    A player can write theirs again until the game starts. A GM always can, and with `overrule`
    sets aside the budget and the skill slots. Refused if the sheet is no longer what it `was`.
    """

    type = "hunter.write"

    sheet: HunterSheet
    was: HunterSheet | None = None
    draft: kit.Flag = False
    overrule: kit.Flag = False

    def apply(self, table: kit.Table) -> kit.Record:
        if self.overrule and not table.actor.is_gm:
            raise kit.Refusal("forbidden", tr("Only a GM can set the rules of creation aside."))
        seat = kit.acting_seat(table, self.seat)
        old = table.find(Hunter, seat.id)
        if old and self.was not in (None, old.sheet):
            raise kit.Refusal(
                "conflict",
                tr("{hunter}’s sheet has just changed. Look it over first.", hunter=old.name),
            )
        return _write(table, seat, self.sheet, draft=self.draft, overrule=self.overrule)


def _taken(table: kit.Table, seat: kit.Seat) -> dict[str | None, Hunter]:
    """The seat's bandmates, by the ready hunter that each was taken from."""
    band = (each for each in table.open(Hunter) if each.faction == seat.faction)
    others = (each for each in band if each.id != seat.id and not has_left(table, each.id))
    return {each.ready_hunter: each for each in others}


class TakenHunter(kit.Record):
    """A ready hunter, whose id it has, that a seat cannot take. It comes only in a preview."""

    kind = "taken_hunter"


class AskWhoIsTaken(OnSheet):
    """For previews alone. Gives a `taken_hunter` for each that is in the seat's band already."""

    type = "hunter.taken"
    only_asks = True

    def apply(self, table: kit.Table) -> None:
        seat = kit.acting_seat(table, self.seat)
        for ready in filter(None, _taken(table, seat)):
            table.new(TakenHunter, kit.for_seat(seat.id), id=ready)


class TakeHunter(OnSheet):
    """Takes one of the scenario's ready hunters."""

    type = "hunter.take"

    ready_hunter: kit.Id

    def apply(self, table: kit.Table) -> kit.Record:
        seat = kit.acting_seat(table, self.seat)
        sheet = table.named(ReadyHunter, self.ready_hunter).sheet
        if other := _taken(table, seat).get(self.ready_hunter):
            raise kit.Refusal(
                "conflict", tr("{hunter} is in the band already. Take another.", hunter=other.name)
            )
        hunter = _write(table, seat, sheet, draft=False, overrule=False)
        return table.change(hunter, ready_hunter=self.ready_hunter)
