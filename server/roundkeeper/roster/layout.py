"""Which row of a sheet has the headings, and what each column holds."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from roundkeeper.engine.words import bare, listed
from roundkeeper.roster import limits
from roundkeeper.roster import vocabulary as terms
from roundkeeper.roster.cells import is_yes_or_no, name_in, role_in, why_not_coming
from roundkeeper.roster.grid import Row, letter_of
from roundkeeper.roster.headings import Rank, heading_of, is_only_a_heading
from roundkeeper.roster.reading import Meaning
from roundkeeper.roster.vocabulary import words_in

NAMING: tuple[Meaning, ...] = ("name", "first", "last")
_SAMPLE_ROWS = 300


@dataclass
class Layout:
    headings: Row | None
    body: list[Row]
    meanings: dict[int, Meaning] = field(default_factory=dict)
    rank: Rank | None = None
    """Of the heading over the names, if there is one."""
    warnings: list[str] = field(default_factory=list)

    def heading(self, column: int) -> str:
        return self.headings.at(column) if self.headings else ""

    def called(self, *columns: int) -> str:
        return listed(
            f"“{self.heading(each)[:60]}”" if self.heading(each) else f"column {letter_of(each)}"
            for each in columns
        )

    def columns(self, *meanings: Meaning) -> list[int]:
        return [
            at for wanted in meanings for at in sorted(self.meanings) if self.meanings[at] == wanted
        ]

    def values(self, column: int) -> list[str]:
        return [row.at(column) for row in self.body[:_SAMPLE_ROWS] if row.at(column)]

    @cached_property
    def notes(self) -> list[int]:
        return [at for at in range(self.width) if terms.NOTES.occur_in(self.heading(at))]

    @cached_property
    def width(self) -> int:
        return max((len(row.cells) for row in (*self.body, self.headings) if row), default=0)


def heading_row(rows: list[Row]) -> Row | None:
    top = rows[: limits.TITLE_ROWS]
    is_a_list = sum(len(row.filled) > 1 for row in top) * 2 < len(top)
    merits = [_merit(row, top, rows[at + 1 : at + 4], is_a_list) for at, row in enumerate(top)]
    return top[merits.index(max(merits))] if any(merits) else None


def _merit(row: Row, top: list[Row], below: list[Row], is_a_list: bool) -> int:
    if len(row.filled) == 1:
        cell = row.filled[0]
        is_heading = is_only_a_heading(cell) and not cell.endswith(":")
        # Straight under other names, it heads only a part of the list.
        above = top[: top.index(row)]
        is_first = len(above) < 2 or (len(above) < 5 and above[-1].number < row.number - 1)
        return int(is_a_list and is_first and is_heading and _is_a_name(cell))
    opening = bare(row.filled[0])
    others = [each for each in top if bare(each.filled[0]) != opening]
    found = [
        heading
        for column, cell in enumerate(row.cells)
        if (heading := heading_of(cell)) and not _is_a_value(cell, column, others)
    ]
    if any("@" in cell and " " not in cell for cell in row.cells):
        return 0
    names = any(heading.meaning in NAMING for heading in found)
    if len(found) == 1 and not (names and any(map(is_only_a_heading, row.cells))):
        return 0
    # Above the table there can be pairs such as “Event name: Winter”, which are narrower.
    is_wide = len(row.cells) >= max((len(each.filled) for each in below), default=0)
    return 2 * len(found) + 2 * names + is_wide if found else 0


def _is_a_name(cell: str) -> bool:
    heading = heading_of(cell)
    return heading is not None and heading.meaning in NAMING


def _is_a_value(cell: str, column: int, others: list[Row]) -> bool:
    """“Player” and “Team Red” head no column that is full of their like."""
    values = [row.at(column) for row in others if row.at(column)]
    if role_in(cell):
        return 2 * sum(bool(role_in(each)) for each in values) > len(values)
    repeats = sum(bare(each) == bare(cell) for each in values)
    return repeats > 0 and not is_only_a_heading(cell)


def by_headings(layout: Layout) -> None:
    found: defaultdict[str, dict[int, Rank]] = defaultdict(dict)
    for column in range(layout.width):
        if heading := heading_of(layout.heading(column)):
            found[heading.meaning][column] = heading.rank
    _find_names(layout, found)
    for column in list(found["role"]):
        if not found["character"] and _holds_characters(layout.values(column)):
            found["character"][column] = found["role"].pop(column)
    if not found["role"]:
        sells_gm_seats = (c for c in found["ticket"] if "gm" in map(role_in, layout.values(c)))
        found["role"] = dict.fromkeys(sells_gm_seats, Rank.PLAIN)
    single: tuple[Meaning, ...] = ("faction", "character", "role")
    for meaning in single:
        _take_best(layout, found[meaning], meaning)
    for column in found["ticket"]:
        if any(why_not_coming("", value) for value in layout.values(column)):
            layout.meanings.setdefault(column, "status")
    layout.meanings |= dict.fromkeys(found["status"], "status")
    for column in found["quantity"]:
        if any(value.isdecimal() and value not in ("0", "1") for value in layout.values(column)):
            layout.warnings.append(
                f"{layout.called(column)} is over 1 in some rows, but each row gets one seat."
                " Export one row for each attendee, or add the others afterwards."
            )


def _find_names(layout: Layout, found: dict[str, dict[int, Rank]]) -> None:
    filled = {
        meaning: {c: rank for c, rank in found[meaning].items() if _holds_names(layout, c)}
        for meaning in NAMING
    }
    layout.rank = max((rank for each in filled.values() for rank in each.values()), default=None)
    whole, first, last = (
        {column: rank for column, rank in filled[meaning].items() if rank == layout.rank}
        for meaning in NAMING
    )
    if (
        whole
        and bool(first) != bool(last)
        and not _is_within(layout, min(first or last), min(whole))
    ):
        # Beside “Vorname”, “Name” is the surname. Beside “Apellidos”, “Nombre” is the first name.
        first, last, whole = first or whole, last or whole, {}
    if whole and first and last and len(layout.values(min(whole))) < len(layout.values(min(first))):
        whole = {}
    if whole:
        _take_best(layout, whole, "name")
    else:
        pieces = [c for c in last if terms.SURNAME_PART.occur_in(layout.heading(c))]
        layout.meanings |= dict.fromkeys(pieces, "last")
        _take_best(layout, first, "first")
        _take_best(layout, {c: rank for c, rank in last.items() if c not in pieces}, "last")
    if not whole and bool(first) != bool(last):
        called = layout.called(*layout.columns(*NAMING))
        layout.warnings.append(f"Only half of each name was found, in {called}. Check the columns.")
    if layout.rank == Rank.BUYER:
        layout.warnings.append(
            f"The names are from {layout.called(*layout.columns(*NAMING))}. Whoever bought a ticket"
            " may not be who plays: if not, export the attendees."
        )
    elif layout.rank == Rank.PASSING:
        called = layout.called(*layout.columns(*NAMING))
        layout.warnings.append(
            f"The names were taken from {called}. Choose another if that is wrong."
        )


def _holds_names(layout: Layout, column: int) -> bool:
    values = layout.values(column)
    return 2 * sum(any(map(str.isalpha, name_in(value))) for value in values) > len(values)


def _is_within(layout: Layout, part: int, whole: int) -> bool:
    rows = [row for row in layout.body[:_SAMPLE_ROWS] if row.at(part)]
    within = (set(words_in(row.at(part))) <= set(words_in(row.at(whole))) for row in rows)
    return 2 * sum(within) > len(rows)


def _holds_characters(values: list[str]) -> bool:
    """In most languages a role is also a part in a play."""
    others = [value for value in values if not role_in(value) and not is_yes_or_no(value)]
    named = "player" not in map(role_in, values) and len(others) > 1
    return named and len(set(others)) > 0.7 * len(others)


def _take_best(layout: Layout, ranks: dict[int, Rank], meaning: Meaning) -> None:
    def merit(column: int) -> tuple[bool, Rank]:
        return not all(map(is_yes_or_no, layout.values(column))), ranks[column]

    if not ranks:
        return
    best = max(ranks, key=merit)
    if ranks[best] == Rank.PASSING and not merit(best)[0]:
        return  # Such as “Have you played in a team before?”
    layout.meanings[best] = meaning
    rivals = [c for c in ranks if merit(c)[0] and layout.values(c) != layout.values(best)]
    if rivals:
        thing = {"first": "first name", "last": "last name"}.get(meaning, meaning)
        layout.warnings.append(
            f"The {thing} was taken from {layout.called(best)} ({letter_of(best)}), but"
            f" could also be in {layout.called(*rivals[:5])}"
            f" ({', '.join(map(letter_of, rivals[:5]))}). Change the columns if so."
        )
