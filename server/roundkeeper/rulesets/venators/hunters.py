"""A player's hunter."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, computed_field

from roundkeeper import kit
from roundkeeper.kit.characters import OfSeat, new_for
from roundkeeper.kit.words import alphabetical, translated

from .creation import Advance, HunterSheet
from .i18n import tr
from .profiles import Rating, Stat, skill_slots


class Hunter(OfSeat):
    """A hunter, who plays once `ready`. Its id is the seat's.

    `later` is the advances bought with XP. The stats that are `dearer` were advanced at creation.
    A `veteran` came from another game. `to_do` is what stops the sheet from being finished.
    `ready_hunter` is the scenario's that they were taken from, for as long as they keep the name.
    """

    kind = "hunter"

    name: str
    sheet: HunterSheet
    later: tuple[Advance, ...]
    ratings: tuple[Rating, ...]
    dearer: tuple[Stat, ...]
    slots: int
    creds: int
    advance_creds: int
    ready: bool
    veteran: bool
    to_do: tuple[str, ...]
    ready_hunter: str | None = None

    @property
    def skills(self) -> tuple[str, ...]:
        return self.sheet.skills

    @computed_field
    @property
    def free_slots(self) -> int:
        return max(0, self.slots - len(self.skills))


def put_hunter(
    table: kit.Table,
    seat: kit.Seat,
    sheet: HunterSheet,
    later: Sequence[Advance] = (),
    *,
    ready: bool = True,
    veteran: bool = False,
    to_do: Sequence[str] = (),
) -> Hunter:
    ratings, old = sheet.ratings(later), table.find(Hunter, seat.id)
    return new_for(
        table,
        Hunter,
        seat,
        id=seat.id,
        name=sheet.name,
        sheet=sheet,
        later=later,
        ratings=ratings,
        dearer=[each.stat for each in sheet.advances if each.stat],
        slots=skill_slots(ratings),
        creds=sheet.creds,
        advance_creds=sheet.advance_creds,
        ready=ready,
        veteran=veteran,
        to_do=to_do,
        ready_hunter=old.ready_hunter if old and old.name == sheet.name else None,
    )


def rewrite(table: kit.Table, hunter: Hunter, *more: Advance, **fields: object) -> Hunter:
    seat, later = table.get(kit.Seat, hunter.id), (*hunter.later, *more)
    return put_hunter(table, seat, hunter.sheet.but(**fields), later, veteran=hunter.veteran)


def tell(table: kit.Table, hunter: Hunter, line: str, **places: object) -> None:
    """Tells their band a `marked` sentence about the `{hunter}`."""
    table.say(hunter.audience, translated(line, hunter=hunter.name, **places))


def has_seen_play(table: kit.Table, hunter: Hunter) -> bool:
    return hunter.veteran or bool(hunter.later) or table.get(kit.Play, kit.PLAY).status != "lobby"


def ready_hunter(table: kit.Table, seat: str) -> Hunter | None:
    hunter = table.find(Hunter, seat)
    return hunter if hunter and hunter.ready else None


def acting_hunter(table: kit.Table, named: str | None) -> Hunter:
    """A player's own hunter, or the one for whom a GM is acting."""
    seat = kit.acting_seat(table, named)
    if (hunter := ready_hunter(table, seat.id)) is None:
        raise kit.Refusal("conflict", tr("{player} has not made a hunter yet.", player=seat.name))
    return hunter


class OnSheet(kit.Command):
    """Changes a player's own sheet, even while play is stopped. A GM adds `seat`."""

    senders = kit.PLAYER_OR_GM
    while_stopped = True

    seat: kit.Id | None = None


def hunters_in_play(table: kit.Table, band: str | None = None) -> list[Hunter]:
    bands = {each.id for each in kit.crews_of(table, band)}
    hunters = (each for each in table.open(Hunter) if each.ready and each.faction in bands)
    playing = (each for each in hunters if table.get(kit.Seat, each.id).status == "playing")
    return sorted(playing, key=lambda each: (alphabetical(each.name), each.id))


class ForHunters(kit.Command):
    """For one `seat`, some `seats` or a `faction`. Only a GM can choose more than their own."""

    seat: kit.Id | None = None
    seats: Annotated[tuple[kit.Id, ...], Field(max_length=kit.limits.SEATS)] = ()
    faction: kit.Id | None = None

    def hunters(self, table: kit.Table) -> list[Hunter]:
        if (self.faction or self.seats) and not table.actor.is_gm:
            raise kit.Refusal("forbidden", tr("You can only act for your own character."))
        if sum(map(bool, (self.seat, self.faction, self.seats))) > 1:
            raise kit.Refusal(
                "malformed",
                tr("Choose one hunter, some hunters or a band, but only one of those."),
                field="seats" if self.seats else "faction",
            )
        if self.faction is None:
            return [acting_hunter(table, each) for each in dict.fromkeys(self.seats or [self.seat])]
        if hunters := hunters_in_play(table, self.faction):
            return hunters
        raise kit.Refusal("conflict", tr("Nobody in that band has a hunter yet."))
