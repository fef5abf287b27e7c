"""Where a plan does other than the sheet asks, leaves the plot short, or voids a card."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from roundkeeper.common.words import quoted, some
from roundkeeper.features.seats.places import Seat
from roundkeeper.features.seats.roster import Seating
from roundkeeper.i18n import marked, tr, translated
from roundkeeper.roster.seating.entrants import Entrant
from roundkeeper.roster.seating.existing import ExistingSeats
from roundkeeper.roster.seating.shapes import CardChange, Placed, SeatShown
from roundkeeper.roster.vocabulary import key

_LEADING = 3
"""How many of a faction's first parts are worth a word if they go unplayed."""


def cautions(
    existing: ExistingSeats,
    entrants: Sequence[Entrant],
    people: Sequence[Placed],
    left_over: Sequence[Seat],
) -> Iterator[str]:
    found: defaultdict[str, list[str]] = defaultdict(list)
    for entrant, placed in zip(entrants, people, strict=True):
        for caution, who in _about(existing, entrant, placed):
            found[caution].append(who)
    for caution, whom in found.items():
        yield translated(caution, names=some(whom))
    if existing.in_lobby:
        yield from _gaps(existing, people, left_over)


def cards_to_pull(
    existing: ExistingSeats, seatings: list[Seating], revoked: list[str]
) -> Iterator[CardChange]:
    """The cards that are on paper or on a phone, and that the import stops or makes untrue."""
    parts: dict[str | None, str | None] = {seat.id: seat.part for seat in existing.seats}
    faces = {each.seat: (each.name, each.faction, parts.get(each.part_of)) for each in seatings}
    stopped = {*revoked, *(each.seat for each in seatings if each.new_card)}
    for seat in existing.seats:
        face, stops = (seat.name, seat.faction, seat.part), seat.id in stopped
        if seat.id in existing.out and (stops or faces.get(seat.id, face) != face):
            yield CardChange(
                seat=SeatShown.copied_from(seat), stops=stops, opened=seat.id in existing.opened
            )


def _about(existing: ExistingSeats, entrant: Entrant, placed: Placed) -> Iterator[tuple[str, str]]:
    name, character = entrant.person.name, entrant.new_character
    if entrant.is_replaced:
        yield (
            marked("Seats that have been handed on stay as they are: {names}."),
            tr("{name}’s, now {other}’s", name=name, other=placed.name),
        )
    if entrant.owner and not entrant.seat:
        yield (
            marked("Between player and GM, the old card stops and a new one is needed: {names}."),
            name,
        )
    if not entrant.owner and key(name) in existing.revoked_names:
        yield (
            marked("A card that was revoked stays so, but these would get a new one: {names}."),
            name,
        )
    if not character or not placed.faction:
        return
    if key(character) not in existing.part_names:
        yield (
            marked("The scenario has no such parts, so others are dealt: {names}."),
            quoted(character),
        )
    elif key(character) != key(placed.part):
        taken = marked("The part that the sheet names is taken, or in another faction: {names}.")
        in_play = marked("The part that the sheet names may be in play already: {names}.")
        yield (
            taken if existing.in_lobby else in_play,
            tr("{part} for {name}", part=character, name=name),
        )
    elif entrant.side and placed.faction not in existing.crews_of(entrant.side):
        crew = existing.crews[placed.faction].name
        yield (
            marked("The part decides, where it is not of the sheet’s faction: {names}."),
            tr("{name} joins {faction}", name=name, faction=crew),
        )


def _gaps(
    existing: ExistingSeats, people: Sequence[Placed], left_over: Sequence[Seat]
) -> Iterator[str]:
    spare = {seat.id for seat in left_over}
    last_played: defaultdict[str | None, int] = defaultdict(int)
    for seat in existing.seats:
        if seat.id not in spare:
            side = seat.banner or seat.faction
            last_played[side] = max(last_played[side], existing.part_rank(seat))
    skipped = [
        seat.part or ""
        for seat in left_over
        if existing.part_rank(seat) < min(_LEADING, last_played[seat.banner or seat.faction])
    ]
    if skipped:
        yield tr(
            "Nobody has these leading parts, so their cards are unused: {parts}.",
            parts=some(skipped),
        )
    peopled = {each.faction for each in people}
    peopled |= {seat.faction for seat in existing.seats if seat.id not in spare}
    if empty := [crew.name for crew in existing.crews.values() if crew.id not in peopled]:
        yield tr(
            "Nobody is in {factions}. A smaller scenario may suit this many people better.",
            factions=some(empty),
        )
