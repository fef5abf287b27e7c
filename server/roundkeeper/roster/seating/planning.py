"""From a sheet's people and a game's seats to the one command that seats them."""

from roundkeeper.engine import limits
from roundkeeper.engine.commands import as_body
from roundkeeper.engine.parts.roster import ImportRoster
from roundkeeper.engine.refusal import Refusal
from roundkeeper.roster.seating.cautions import cautions
from roundkeeper.roster.seating.entrants import Entrant
from roundkeeper.roster.seating.recognising import Recognition
from roundkeeper.roster.seating.room import Room, key, shown
from roundkeeper.roster.seating.shapes import Plan, Wishes
from roundkeeper.roster.seating.shuffling import Shuffle
from roundkeeper.roster.seating.sides import faction_names


def require_room(seats: int) -> None:
    if seats > limits.SEATS:
        raise Refusal(
            "limit",
            f"That needs {seats:,} seats, and a game holds {limits.SEATS:,} at most."
            " Split the sheet between games.",
        )


def plan(room: Room, wishes: Wishes) -> Plan:
    names = faction_names(room, wishes)
    known = Recognition(room, wishes.people)
    entrants = [
        Entrant(
            each, names[key(each.faction)].side if each.faction else None, known.holders.get(at)
        )
        for at, each in enumerate(wishes.people)
    ]
    missing = [holder.seat for holder in known.unclaimed.values() if holder.is_from_a_sheet]
    # A sheet with few of the old names is more likely an addition than a replacement.
    is_an_update = room.in_lobby and len(known.holders) >= len(missing)
    free_missing = is_an_update if wishes.free_missing is None else wishes.free_missing
    # Once a game has started, a card with only a part's name on it may be in somebody's hand.
    use_spares = room.in_lobby if wishes.use_spares is None else wishes.use_spares

    vacated = [each.holder.seat for each in entrants if each.holder and not each.seat]
    vacated += missing if free_missing else []
    shuffle = Shuffle(room, entrants, room.spares if use_spares else [], vacated)
    seats, revoke = shuffle.changes(remove_spares=wishes.remove_spares)
    require_room(len(room.seats) + sum(not each.seat for each in seats) - len(revoke))
    command = ImportRoster(seats=tuple(seats), revoke=tuple(revoke), as_of=room.as_of)
    people = tuple(shuffle.placed())
    return Plan(
        people=people,
        factions=tuple(names.values()),
        questions=tuple(known.questions),
        missing=tuple(map(shown, missing)),
        free_missing=free_missing,
        use_spares=use_spares,
        spares=len(shuffle.left_over),
        added=shuffle.added(),
        warnings=tuple(cautions(room, entrants, people, shuffle.left_over)),
        command=as_body(command) if all(each.answer for each in known.questions) else None,
    )
