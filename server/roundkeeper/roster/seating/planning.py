"""From a sheet's people and a game's seats to the one command that seats them."""

from roundkeeper.common import limits
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import validated
from roundkeeper.features.seats.roster import Decided, ImportRoster, SheetRow
from roundkeeper.i18n import tr
from roundkeeper.kernel.commands import as_body
from roundkeeper.roster.seating.assignment import Assignment
from roundkeeper.roster.seating.cautions import cards_to_pull, cautions
from roundkeeper.roster.seating.entrants import Entrant
from roundkeeper.roster.seating.existing import ExistingSeats
from roundkeeper.roster.seating.recognising import Recognition
from roundkeeper.roster.seating.shapes import Plan, PlanRequest, SeatShown
from roundkeeper.roster.seating.sides import faction_names
from roundkeeper.roster.vocabulary import key


def require_room(seats: int) -> None:
    if seats > limits.SEATS:
        raise Refusal(
            "limit",
            tr(
                "That needs {seats} seats, and a game holds {most} at most. Split the sheet between"
                " games.",
                seats=seats,
                most=limits.SEATS,
            ),
        )


def plan(existing: ExistingSeats, asked: PlanRequest) -> Plan:
    names = faction_names(existing, asked)
    known = Recognition(existing, asked.people)
    sides = (names[key(each.faction)].side if each.faction else None for each in asked.people)
    entrants = [Entrant(asked.people[at], s, known.owners.get(at)) for at, s in enumerate(sides)]
    missing = [owner.seat for owner in known.unclaimed.values() if owner.is_from_a_sheet]
    # A sheet with few of the old names is more likely an addition than a replacement.
    is_an_update = existing.in_lobby and len(known.owners) >= len(missing)
    # The last sheet again settles nothing new: whoever stayed then stays now.
    listed = {owner.seat.id for owner in existing.listed}
    is_an_update &= not missing or listed != {owner.seat.id for owner in known.owners.values()}
    free_missing = is_an_update if asked.free_missing is None else asked.free_missing
    # Once a game has started, a card with only a part's name on it may be in somebody's hand.
    use_spares = existing.in_lobby if asked.use_spares is None else asked.use_spares

    vacated = [each.owner.seat for each in entrants if each.owner and not each.seat]
    vacated += missing if free_missing else []
    opened = [seat for seat in existing.spares if seat.id in existing.opened] if use_spares else []
    spares = [
        seat for seat in existing.spares if asked.use_opened or seat.id not in existing.opened
    ]
    assignment = Assignment(existing, entrants, spares if use_spares else [], vacated)
    seats, revoke = assignment.changes(remove_spares=asked.remove_spares)
    require_room(len(existing.seats) + sum(not each.seat for each in seats) - len(revoke))
    unlisted = {owner.seat.id for owner in known.unclaimed.values() if owner.signup}
    decided = _decided(existing, asked, unlisted - {seat.id for seat in vacated})
    command = ImportRoster(
        seats=tuple(seats),
        revoke=tuple(revoke),
        decided=None if decided == existing.decided else decided,
        as_of=existing.as_of,
    )
    people = tuple(assignment.placed())
    return Plan(
        people=people,
        factions=tuple(names.values()),
        questions=tuple(known.questions),
        missing=tuple(map(SeatShown.copied_from, missing)),
        free_missing=free_missing,
        use_spares=use_spares,
        spares=len(assignment.left_over),
        opened=tuple(map(SeatShown.copied_from, opened)),
        cards=tuple(cards_to_pull(existing, seats, revoke)),
        added=assignment.added(),
        warnings=tuple(cautions(existing, entrants, people, assignment.left_over)),
        command=as_body(command) if all(each.answer for each in known.questions) else None,
    )


def _decided(existing: ExistingSeats, asked: PlanRequest, kept: set[str]) -> Decided:
    """What earlier imports settled still holds for the people and columns that this sheet lacks."""
    listed = {key(each.name) for each in (*asked.people, *asked.left_out)}
    left_out = [row for row in existing.decided.left_out if key(row.name) not in listed]
    left_out += map(SheetRow.copied_from, asked.left_out)
    decided = dict(existing.decided) | {"left_out": left_out, "kept": sorted(kept)}
    if asked.choices:
        choices = asked.choices.model_dump(exclude={"columns", "answers"}, exclude_none=True)
        answers = existing.decided.answers | asked.choices.answers
        decided |= {"form": asked.form, "choices": choices, "answers": answers}
    return validated(Decided, decided)


def require_no_shared_code(existing: ExistingSeats, command: ImportRoster) -> None:
    """Refuses a plan that gives away a card which has been printed or opened since it was made."""
    out = {seat.id for seat in existing.spares} & existing.out
    if command.as_of and any(each.seat in out and not each.new_card for each in command.seats):
        raise Refusal("conflict", tr("Cards have gone out since this preview. Check it again."))
