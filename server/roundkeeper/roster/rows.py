"""Turns each row into a person, or says why it is left out. No two rows are ever merged."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from roundkeeper.common import limits
from roundkeeper.common.words import bare, capitalised
from roundkeeper.i18n import ENGLISH, InLanguage, tr
from roundkeeper.roster import cells
from roundkeeper.roster.grid import Grid, Row
from roundkeeper.roster.layout import SECTIONS, Column, Layout
from roundkeeper.roster.reading import FACTIONS, NAMES, Meaning, Person, Skipped
from roundkeeper.roster.vocabulary import is_only_a_heading, mentions, says, stem, words_in

_MORE_THAN_A_NAME = re.compile(r" (&|/|-|–|and|und) |[;,(+]|^\d|\d{4}")
_NOTE = re.compile(r": |\b20\d\d\b")


def gist(row: Row) -> str:
    """Enough to know a row by."""
    return ", ".join(filter(None, map(cells.without_contacts, row.filled[:4])))[:80]


def with_row(name: str, row: int) -> str:
    return tr("{name} (row {row})", name=name, row=str(row))


class RowReader:
    """The people in a sheet, the rows left out, and each doubt with whom it is about."""

    def __init__(self, grid: Grid, layout: Layout, factions: set[str], language: str) -> None:
        self._language = language
        self.people: list[Person] = []
        self.skipped: list[Skipped] = []
        self.doubts: defaultdict[str, list[str]] = defaultdict(list)
        self._grid, self._layout, self._holding = grid, layout, cache(layout.holding)
        self._factions, self._section, self._block = factions, "", ""
        # A list that opens with a lone word, and has a few more, may be in sections.
        lone = [row for row in layout.body if not row.filled[1:] and " " not in row.filled[0]]
        is_parted = 2 < 2 * len(lone) <= len(layout.body) and lone[0] == layout.body[0]
        self._openers = set(lone if is_parted else ())
        for row in grid.rows:
            if row != layout.headings:
                self._take(row)
        usual: dict[tuple[str, ...], str | None] = {}
        spellings = Counter(person.faction or "" for person in self.people)
        for spelling, _ in sorted(spellings.most_common(), key=lambda each: each[0].islower()):
            usual.setdefault(words_in(spelling), spelling or None)
        self.people = [e.but(faction=usual[words_in(e.faction or "")]) for e in self.people]

    def _skip(self, row: Row, reason: str, person: Person | None = None) -> None:
        text = person.name if person else gist(row)
        self.skipped.append(Skipped(row=row.number, text=text, reason=reason, person=person))

    def _cells(self, row: Row, *meanings: Meaning) -> list[tuple[Column, str]]:
        return [(each, cell) for each in self._holding(*meanings) if (cell := row.at(each.at))]

    def _take(self, row: Row) -> None:
        headings, naming = self._layout.headings, self._cells(row, *NAMES)
        label, *others = row.filled
        is_a_faction = stem(label) in self._factions or words_in(label)[:-1] == ("team",)
        if headings and row.number < headings.number:
            self._skip(row, tr("It is above the headings."))
        elif naming and headings and all(bare(each.title) == bare(cell) for each, cell in naming):
            self._skip(row, tr("It repeats the headings."))
        elif not others and (label.endswith(":") or says(label, *SECTIONS) or is_a_faction):
            self._section = label.rstrip(": ")
            self._skip(row, tr("It heads the rows under it."))
        elif any(says(cell, "name") for cell in row.filled[:10]) and others:
            doubt = tr("new headings start here, and are not followed.")
            self.doubts[doubt].append(tr("Row {row}", row=str(row.number)))
            self._skip(row, tr("It looks like other headings."))
        else:
            self._block = next((cell for _, cell in self._cells(row, "blocks")), self._block)
            members = [(cells.name_in(cell), c.title) for c, cell in self._cells(row, "members")]
            for place, (name, side) in enumerate(members or [(self._layout.name_in(row), "")]):
                self._take_one(row, place, name, side)

    def _take_one(self, row: Row, place: int, name: str, side: str) -> None:
        if not any(map(str.isalpha, name)) or row.filled[0].startswith("```"):
            return self._skip(row, tr("It has no name."))
        if len(name) > limits.NAME_CHARACTERS:
            return self._skip(
                row,
                tr(
                    "Its name is over {most} characters long.",
                    most=limits.NAME_CHARACTERS,
                ),
            )
        person = self._person(row, name, side).but(place=place)
        if reason := next(self._reasons_to_skip(row, name, side or self._section), None):
            with InLanguage(ENGLISH):  # Its digest is stored, and must not depend on who reads.
                english = next(self._reasons_to_skip(row, name, side or self._section))
            despite = hashlib.blake2b(bare(english).encode(), digest_size=4).hexdigest()
            return self._skip(row, reason, person.but(despite=despite))
        for doubt in self._doubts_about(row, name):
            self.doubts[doubt].append(with_row(name, row.number))
        self.people.append(person)
        for nth, guest in enumerate(filter(None, self._guests(row, name)), place + 1):
            name = guest[: limits.NAME_CHARACTERS]
            self.people.append(person.but(place=nth, name=name, character=None, role="player"))
        return None

    def _guests(self, row: Row, host: str) -> Iterator[str]:
        for column, cell in self._cells(row, "guests", "tickets"):
            count = cells.guests_in(cell) - (column.meaning == "tickets")
            with InLanguage(self._language):
                names = [
                    tr("Guest {number} of {host}", number=n + 1, host=host) for n in range(count)
                ]
            yield from names
            if cells.could_be_a_name(cell) and not cells.answers(cell):
                yield from map(cells.name_in, cells.choices_in(cell))

    def _faction(self, column: Column, cell: str) -> str:
        if self._holding("faction")[1:] and (cells.answers(cell) or cell.isdigit()):
            return cells.ticked(column.title, cell)
        return cells.choices_in(cell)[0] if column.meaning == "ranked" else cell

    def _person(self, row: Row, name: str, side: str) -> Person:
        written = [self._faction(column, cell) for column, cell in self._cells(row, *FACTIONS)]
        written += [self._block, *(e for e in (side, self._section) if not is_only_a_heading(e))]
        parts = [" ".join(cell for _, cell in self._cells(row, "character"))]
        labels = [next(filter(None, map(cells.label_in, each)), "") for each in (written, parts)]
        is_gm = any(cells.makes_a_gm(each.title, cell) for each, cell in self._cells(row, "role"))
        is_gm |= any(says(each, "plainly_gm") for each in (*labels, side, self._section))
        faction, character = (None if says(each, "plainly_gm") else each or None for each in labels)
        person = Person(row=row.number, name=name, faction=faction, character=character)
        return person.but(role="gm") if is_gm else person

    def _reasons_to_skip(self, row: Row, name: str, under: str) -> Iterator[str]:
        opening = row.filled[0].rstrip("0123456789:=() ")
        if says(opening, "total") and (opening != name or len(name) > 3 or row.filled[1:]):
            yield tr("It is a total.")
        if name.startswith(("#", "//")):
            yield tr("It is a comment.")
        at_an_end = not self.people or row.number == self._grid.rows[-1].number
        is_wordy = mentions(name, "title") or _NOTE.search(name) or is_only_a_heading(name)
        if len(row.filled) == 1 and at_an_end and is_wordy and (" " in name or not self.people):
            yield tr("It looks like a title or a note.")
        if cells.says_not_coming(under):
            yield tr("It is under “{heading}”.", heading=under[:40])
        for column, cell in self._cells(row, "status"):
            if cells.is_coming(column.title, cell) is False:
                yield capitalised(_said(column, cell))

    def _doubts_about(self, row: Row, name: str) -> Iterator[str]:
        headings, body = self._layout.headings, self._layout.body
        for column in self._holding("status", "character", *FACTIONS):
            cell, is_status = row.at(column.at), column.meaning == "status"
            is_unclear = is_status and cells.is_coming(column.title, cell) is None
            is_unclear |= not cell and is_status and column.heading.is_about("coming")
            if is_unclear or (not is_status and says(cell, "cancelled", "waiting")):
                mend = tr("Leave out anyone who is not coming.")
                yield f"{_said(column, cell)} {mend}"
        for column, cell in self._cells(row, "role"):
            is_plain = column.heading.is_about("plainly_gm", "ticket") or cells.role_in(cell)
            if cells.label_in(cell) and not is_plain:
                upshot = tr("That is neither player nor GM, so they are a player.")
                yield f"{_said(column, cell)} {upshot}"
        if "\ufffd" in name or "?" in name:
            yield tr(
                "the name may have lost letters. Check it, or save the sheet as UTF-8 or XLSX."
            )
        if _MORE_THAN_A_NAME.search(name):
            yield tr(
                "the name was kept as written. Check that it is one person’s, and nothing more."
            )
        if headings and self._grid.separator and len(row.cells) > len(headings.cells):
            yield tr("there are more cells than headings, so some may be in the wrong column.")
        if row in self._openers:
            yield tr("it may head the rows under it. If it is a faction, put a colon after it.")
        elif len(row.filled) == 1 and len(body) > 2 and row in (body[0], body[-1]):
            near, further = (body[1], body[2]) if row == body[0] else (body[-2], body[-3])
            is_set_off = abs(row.number - near.number) > abs(near.number - further.number)
            if is_set_off or (not headings and len(near.filled) > 1):
                yield tr("it stands alone. Leave it out if it is a title or a note.")


def _said(column: Column, cell: str) -> str:
    if not cell:
        return tr("{column} is empty.", column=column)
    return tr("{column} says “{cell}”.", column=column, cell=cells.shown(cell))
