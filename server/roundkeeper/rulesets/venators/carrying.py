"""Hunters go on from one game to the next."""

from collections.abc import Iterator

from roundkeeper import kit
from roundkeeper.kit.characters import new_for, places

from .creation import Advances, HunterSheet
from .edge import Fortune
from .hunters import Hunter, put_hunter, ready_hunter, tell
from .i18n import marked, tr


class CarriedHunter(HunterSheet):
    later: Advances = ()
    xp: kit.Count = 0
    earned_edge: kit.Count = 0
    permanent_edge: kit.Count = 0


def every(table: kit.Table) -> Iterator[kit.Sheet]:
    def made(seat: kit.Seat) -> tuple[str, str] | None:
        hunter = ready_hunter(table, seat.id)
        return (hunter.name, tr("Played by {player}", player=seat.name)) if hunter else None

    return places(table, made)


def pack(table: kit.Table, seat: str) -> CarriedHunter:
    hunter, fortune = table.get(Hunter, seat), table.get(Fortune, seat)
    return CarriedHunter.copied_from(
        hunter.sheet,
        later=hunter.later,
        xp=fortune.xp,
        earned_edge=fortune.earned,
        permanent_edge=fortune.permanent,
    )


def unpack(table: kit.Table, seat_id: str, carried: CarriedHunter) -> None:
    """A new game is a new evening, so permanent Edge arrives full."""
    if gap := next(carried.gaps(carried.later), None):
        raise kit.Refusal("malformed", tr("That file breaks a rule. {rule}", rule=gap))
    seat = table.get(kit.Seat, seat_id)
    hunter = put_hunter(table, seat, HunterSheet.copied_from(carried), carried.later, veteran=True)
    new_for(
        table,
        Fortune,
        seat,
        id=seat.id,
        xp=carried.xp,
        earned=carried.earned_edge,
        permanent=carried.permanent_edge,
        fresh=carried.permanent_edge,
    )
    back = marked("{hunter} is back from another hunt, played by {player}.")
    tell(table, hunter, back, player=seat.name)
