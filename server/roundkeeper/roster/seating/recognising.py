"""Finds the people on a sheet who have a seat already. Where that is in doubt, it asks."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from roundkeeper.roster.decisions import details
from roundkeeper.roster.seating.existing import ExistingSeats, Occupant, shown
from roundkeeper.roster.seating.shapes import NOBODY, Listed, Question
from roundkeeper.roster.vocabulary import key, words_in

_ALIKE = 0.8
_MOST_OPTIONS = 8
_MOST_COMPARISONS = 10_000
"""Past this, most of the sheet is new, and nobody is taken to be respelt."""


class Recognition:
    def __init__(self, existing: ExistingSeats, people: Sequence[Listed]) -> None:
        self.occupants: dict[int, Occupant] = {}
        """By a person's index."""
        self.unclaimed = {occupant.seat.id: occupant for occupant in existing.occupants}
        self._people = people
        self._options: dict[int, list[Occupant]] = {}

        self._pair_twins(self._unmatched(), existing.listed)
        # A player can rename their seat, so the last sheet's name comes first.
        self._by_name(lambda occupant: occupant.row.name if occupant.is_from_a_sheet else None)
        # Once a game is under way, a seat with the same name may be a walk-in's.
        self._by_name(lambda occupant: occupant.seat.name if existing.in_lobby else None)
        self._by_name(lambda occupant: occupant.seat.name if occupant.is_handed_on else None)
        self._by_name(lambda occupant: occupant.row.name if occupant.is_handed_on else None)
        self._by_likeness()
        self.questions = self._answered()

    def _unmatched(self) -> list[int]:
        settled = self.occupants.keys() | self._options.keys()
        return [index for index in range(len(self._people)) if index not in settled]

    def _pair(self, index: int, occupant: Occupant) -> None:
        self.occupants[index] = self.unclaimed.pop(occupant.seat.id)

    def _by_name(self, name_of: Callable[[Occupant], str | None]) -> None:
        groups: defaultdict[str, tuple[list[int], list[Occupant]]] = defaultdict(lambda: ([], []))
        for index in self._unmatched():
            groups[key(self._people[index].name)][0].append(index)
        for occupant in self.unclaimed.values():
            groups[key(name_of(occupant))][1].append(occupant)
        for indexes, occupants in groups.values():
            if indexes and occupants:
                self._match_namesakes(indexes, occupants)

    def _pair_twins(self, indexes: list[int], occupants: list[Occupant]) -> None:
        twins: defaultdict[object, tuple[list[int], list[Occupant]]] = defaultdict(lambda: ([], []))
        for index in indexes:
            twins[details(self._people[index])][0].append(index)
        for occupant in occupants:
            twins[details(occupant.row)][1].append(occupant)
        for rows, seats in twins.values():
            # Rows that are alike in every way can go to any of their seats, if none is to lose it.
            if len(rows) >= len(seats):
                for index, occupant in zip(rows, seats, strict=False):
                    self._pair(index, occupant)

    def _match_namesakes(self, indexes: list[int], occupants: list[Occupant]) -> None:
        self._pair_twins(indexes, occupants)
        indexes = [index for index in indexes if index not in self.occupants]
        occupants = [occupant for occupant in occupants if occupant.seat.id in self.unclaimed]
        if len(indexes) == len(occupants) == 1:
            self._pair(indexes[0], occupants[0])
        elif occupants:
            self._options |= dict.fromkeys(indexes, occupants[:_MOST_OPTIONS])

    def _by_likeness(self) -> None:
        unmatched, occupants = self._unmatched(), list(self.unclaimed.values())
        if len(unmatched) * len(occupants) > _MOST_COMPARISONS:
            return
        for index in unmatched:
            name = self._people[index].name
            if alike := [each for each in occupants if _is_alike(name, each.row.name)]:
                self._options[index] = alike[:_MOST_OPTIONS]

    def _answered(self) -> list[Question]:
        options = {
            index: [occupant for occupant in occupants if occupant.seat.id in self.unclaimed]
            for index, occupants in sorted(self._options.items())
        }
        for index, person in enumerate(self._people):
            if index not in self.occupants and person.same_as in self.unclaimed:
                self._pair(index, self.unclaimed[person.same_as or ""])
        return [
            Question(
                person=index,
                seats=tuple(shown(occupant.seat) for occupant in occupants),
                answer=self._answer(index, occupants),
            )
            for index, occupants in options.items()
            if occupants
        ]

    def _answer(self, index: int, options: list[Occupant]) -> str | None:
        if index in self.occupants:
            return self.occupants[index].seat.id
        any_left = any(occupant.seat.id in self.unclaimed for occupant in options)
        return None if any_left and self._people[index].same_as != NOBODY else NOBODY


def _is_alike(one: str, other: str) -> bool:
    """Respelt, turned round, or with a name added or dropped."""
    ours, theirs = set(words_in(one)), set(words_in(other))
    if ours and theirs and (ours <= theirs or theirs <= ours):
        return True
    if len(set(key(one)) ^ set(key(other))) > 5:
        return False  # Far quicker to find than the ratio.
    return SequenceMatcher(None, key(one), key(other)).ratio() >= _ALIKE
