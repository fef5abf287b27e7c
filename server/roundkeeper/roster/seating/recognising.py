"""Finds the people on a sheet who have a seat already. Where that is in doubt, it asks."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from roundkeeper.common.grouping import grouped
from roundkeeper.roster.decisions import details
from roundkeeper.roster.seating.existing import ExistingSeats, SeatOwner
from roundkeeper.roster.seating.shapes import NOBODY, Listed, Question, SeatShown
from roundkeeper.roster.vocabulary import key, words_in

_ALIKE = 0.8
_MOST_OPTIONS = 8
_MOST_COMPARISONS = 10_000
"""Past this, most of the sheet is new, and nobody is taken to be respelt."""


class Recognition:
    def __init__(self, existing: ExistingSeats, people: Sequence[Listed]) -> None:
        self.owners: dict[int, SeatOwner] = {}
        """By a person's index."""
        self.unclaimed = {owner.seat.id: owner for owner in existing.owners}
        self._people = people
        self._options: dict[int, list[SeatOwner]] = {}

        self._pair_twins(self._unmatched(), existing.listed)
        # A player can rename their seat, so the last sheet's name comes first.
        self._by_name(lambda owner: owner.row.name if owner.is_from_a_sheet else None)
        # Once a game is under way, a seat with the same name may be a walk-in's.
        self._by_name(lambda owner: owner.seat.name if existing.in_lobby else None)
        self._by_name(lambda owner: owner.seat.name if owner.is_handed_on else None)
        self._by_name(lambda owner: owner.row.name if owner.is_handed_on else None)
        self._by_likeness()
        self.questions = self._answered()

    def _unmatched(self) -> list[int]:
        settled = self.owners.keys() | self._options.keys()
        return [index for index in range(len(self._people)) if index not in settled]

    def _pair(self, index: int, owner: SeatOwner) -> None:
        self.owners[index] = self.unclaimed.pop(owner.seat.id)

    def _by_name(self, name_of: Callable[[SeatOwner], str | None]) -> None:
        owners = grouped(self.unclaimed.values(), lambda owner: key(name_of(owner)))
        rows = grouped(self._unmatched(), lambda index: key(self._people[index].name))
        for name, indexes in rows.items():
            self._match_namesakes(indexes, owners[name])

    def _pair_twins(self, indexes: list[int], owners: list[SeatOwner]) -> None:
        seats = grouped(owners, lambda owner: details(owner.row))
        for alike, rows in grouped(indexes, lambda index: details(self._people[index])).items():
            # Rows that are alike in every way can go to any of their seats, if none is to lose it.
            if len(rows) >= len(seats[alike]):
                for index, owner in zip(rows, seats[alike], strict=False):
                    self._pair(index, owner)

    def _match_namesakes(self, indexes: list[int], owners: list[SeatOwner]) -> None:
        self._pair_twins(indexes, owners)
        indexes = [index for index in indexes if index not in self.owners]
        owners = [owner for owner in owners if owner.seat.id in self.unclaimed]
        if len(indexes) == len(owners) == 1:
            self._pair(indexes[0], owners[0])
        elif owners:
            self._options |= dict.fromkeys(indexes, owners[:_MOST_OPTIONS])

    def _by_likeness(self) -> None:
        unmatched, owners = self._unmatched(), list(self.unclaimed.values())
        if len(unmatched) * len(owners) > _MOST_COMPARISONS:
            return
        for index in unmatched:
            name = self._people[index].name
            if alike := [each for each in owners if _is_alike(name, each.row.name)]:
                self._options[index] = alike[:_MOST_OPTIONS]

    def _answered(self) -> list[Question]:
        options = {
            index: [owner for owner in owners if owner.seat.id in self.unclaimed]
            for index, owners in sorted(self._options.items())
        }
        for index, person in enumerate(self._people):
            if index not in self.owners and person.same_as in self.unclaimed:
                self._pair(index, self.unclaimed[person.same_as or ""])
        return [
            Question(
                person=index,
                seats=tuple(SeatShown.copied_from(owner.seat) for owner in owners),
                answer=self._answer(index, owners),
            )
            for index, owners in options.items()
            if owners
        ]

    def _answer(self, index: int, options: list[SeatOwner]) -> str | None:
        if index in self.owners:
            return self.owners[index].seat.id
        any_left = any(owner.seat.id in self.unclaimed for owner in options)
        return None if any_left and self._people[index].same_as != NOBODY else NOBODY


def _is_alike(one: str, other: str) -> bool:
    """Respelt, turned round, or with a name added or dropped."""
    ours, theirs = set(words_in(one)), set(words_in(other))
    if ours and theirs and (ours <= theirs or theirs <= ours):
        return True
    if len(set(key(one)) ^ set(key(other))) > 5:
        return False  # Far quicker to find than the ratio.
    return SequenceMatcher(None, key(one), key(other)).ratio() >= _ALIKE
