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
        self.holders: dict[int, Occupant] = {}
        """By a person's index."""
        self.unclaimed = {holder.seat.id: holder for holder in existing.holders}
        self._people = people
        self._options: dict[int, list[Occupant]] = {}

        self._pair_twins(self._strangers(), existing.listed)
        # A player can rename their seat, so the last sheet's name comes first.
        self._by_name(lambda holder: holder.row.name if holder.is_from_a_sheet else None)
        # Once a game is under way, a seat with the same name may be a walk-in's.
        self._by_name(lambda holder: holder.seat.name if existing.in_lobby else None)
        self._by_name(lambda holder: holder.seat.name if holder.is_handed_on else None)
        self._by_name(lambda holder: holder.row.name if holder.is_handed_on else None)
        self._by_likeness()
        self.questions = self._answered()

    def _strangers(self) -> list[int]:
        settled = self.holders.keys() | self._options.keys()
        return [index for index in range(len(self._people)) if index not in settled]

    def _pair(self, index: int, holder: Occupant) -> None:
        self.holders[index] = self.unclaimed.pop(holder.seat.id)

    def _by_name(self, name_of: Callable[[Occupant], str | None]) -> None:
        groups: defaultdict[str, tuple[list[int], list[Occupant]]] = defaultdict(lambda: ([], []))
        for index in self._strangers():
            groups[key(self._people[index].name)][0].append(index)
        for holder in self.unclaimed.values():
            groups[key(name_of(holder))][1].append(holder)
        for indexes, holders in groups.values():
            if indexes and holders:
                self._tell_namesakes_apart(indexes, holders)

    def _pair_twins(self, indexes: list[int], holders: list[Occupant]) -> None:
        twins: defaultdict[object, tuple[list[int], list[Occupant]]] = defaultdict(lambda: ([], []))
        for index in indexes:
            twins[details(self._people[index])][0].append(index)
        for holder in holders:
            twins[details(holder.row)][1].append(holder)
        for rows, seats in twins.values():
            # Rows that are alike in every way can go to any of their seats, if none is to lose it.
            if len(rows) >= len(seats):
                for index, holder in zip(rows, seats, strict=False):
                    self._pair(index, holder)

    def _tell_namesakes_apart(self, indexes: list[int], holders: list[Occupant]) -> None:
        self._pair_twins(indexes, holders)
        indexes = [index for index in indexes if index not in self.holders]
        holders = [holder for holder in holders if holder.seat.id in self.unclaimed]
        if len(indexes) == len(holders) == 1:
            self._pair(indexes[0], holders[0])
        elif holders:
            self._options |= dict.fromkeys(indexes, holders[:_MOST_OPTIONS])

    def _by_likeness(self) -> None:
        strangers, holders = self._strangers(), list(self.unclaimed.values())
        if len(strangers) * len(holders) > _MOST_COMPARISONS:
            return
        for index in strangers:
            name = self._people[index].name
            if alike := [each for each in holders if _is_alike(name, each.row.name)]:
                self._options[index] = alike[:_MOST_OPTIONS]

    def _answered(self) -> list[Question]:
        options = {
            index: [holder for holder in holders if holder.seat.id in self.unclaimed]
            for index, holders in sorted(self._options.items())
        }
        for index, person in enumerate(self._people):
            if index not in self.holders and person.same_as in self.unclaimed:
                self._pair(index, self.unclaimed[person.same_as or ""])
        return [
            Question(
                person=index,
                seats=tuple(shown(holder.seat) for holder in holders),
                answer=self._answer(index, holders),
            )
            for index, holders in options.items()
            if holders
        ]

    def _answer(self, index: int, options: list[Occupant]) -> str | None:
        if index in self.holders:
            return self.holders[index].seat.id
        any_left = any(holder.seat.id in self.unclaimed for holder in options)
        return None if any_left and self._people[index].same_as != NOBODY else NOBODY


def _is_alike(one: str, other: str) -> bool:
    """Respelt, turned round, or with a name added or dropped."""
    ours, theirs = set(words_in(one)), set(words_in(other))
    if ours and theirs and (ours <= theirs or theirs <= ours):
        return True
    if len(set(key(one)) ^ set(key(other))) > 5:
        return False  # Far quicker to find than the ratio.
    return SequenceMatcher(None, key(one), key(other)).ratio() >= _ALIKE
