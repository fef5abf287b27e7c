"""Carries over to an updated sheet whom the organiser left out, and whom they seated anyway."""

from collections import Counter

from roundkeeper.features.seats.roster import Listing
from roundkeeper.i18n import marked, translated
from roundkeeper.roster.reading import Known, Person, Skipped
from roundkeeper.roster.vocabulary import key

_LEFT_OUT = marked("You left them out of an earlier import, or revoked their card.")


def details(row: Listing) -> tuple[str | None, ...]:
    return key(row.name), key(row.faction), key(row.character), row.role, row.despite


def as_decided(
    people: list[Person], skipped: list[Skipped], known: Known
) -> tuple[list[Person], list[Skipped]]:
    """A row whose reason has changed, as from “waiting list” to “cancelled”, is decided afresh."""
    rows = sorted([*people, *filter(None, (e.person for e in skipped))], key=lambda each: each.row)
    seats, outs = Counter(map(details, known.seated)), Counter(map(details, known.left_out))
    names = Counter(key(row.name) for row in rows)
    # Whoever is alone with their name is known by it, whatever else in their row has changed.
    excused = {(key(row.name), row.despite) for row in known.seated}
    absent = {key(row.name) for row in known.left_out} - {key(row.name) for row in known.seated}
    seated, rest = [], [each for each in skipped if not each.person]
    reasons = {each.person: each.reason for each in skipped}
    for row in rows:
        name, is_alone = key(row.name), names[key(row.name)] == 1
        if seats[details(row)] > 0 or (is_alone and (name, row.despite) in excused):
            seats[details(row)] -= 1
            seated.append(row)
        elif row.despite or outs[details(row)] > 0 or (is_alone and name in absent):
            outs[details(row)] -= 1
            reason = reasons.get(row, translated(_LEFT_OUT))
            rest.append(Skipped(row=row.row, text=row.name, reason=reason, person=row))
        else:
            seated.append(row)
    return seated, sorted(rest, key=lambda each: each.row)
