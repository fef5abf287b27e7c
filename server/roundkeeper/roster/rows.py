"""Turns each row into a person, or says why it is left out. No two rows are ever merged."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from roundkeeper.engine import limits
from roundkeeper.engine.parts.roster import PersonRole
from roundkeeper.engine.words import bare, capitalised, listed
from roundkeeper.roster import cells
from roundkeeper.roster import vocabulary as terms
from roundkeeper.roster.doubts import doubts_about
from roundkeeper.roster.grid import Grid, Row
from roundkeeper.roster.headings import is_only_a_heading
from roundkeeper.roster.layout import NAMING, Layout
from roundkeeper.roster.reading import Meaning, Person, Skipped
from roundkeeper.roster.vocabulary import words_in

_MOST_NAMED = 6
_MOST_ALIKE = 10


def gist(row: Row) -> str:
    """Enough to know a row by."""
    return ", ".join(filter(None, map(cells.without_contacts, row.filled[:4])))[:80]


class Roll:
    """The people in a sheet, the rows left out, and what is doubtful about either."""

    def __init__(self, grid: Grid, layout: Layout) -> None:
        self.people: list[Person] = []
        self.skipped: list[Skipped] = []
        self._grid, self._layout = grid, layout
        self._columns = {
            meaning: layout.columns(meaning) for meaning in set(layout.meanings.values())
        }
        self._section = ""
        self._doubts: defaultdict[str, list[int]] = defaultdict(list)
        for row in grid.rows:
            if layout.headings and row.number < layout.headings.number:
                self._skip(row, "It is above the headings.")
            elif row != layout.headings:
                self._take(row)
        self._spell_factions_alike()

    def warnings(self) -> Iterator[str]:
        rows_by_name = defaultdict(list)
        for person in self.people:
            rows_by_name[bare(person.name) or person.name].append(person)
        namesakes = {
            f"“{alike[0].name}” is there {len(alike)} times. Each gets a seat, so leave one out if"
            " they are the same person.": [person.row for person in alike]
            for alike in rows_by_name.values()
            if len(alike) > 1
        }
        for doubts in (self._doubts, namesakes):
            for doubt, rows in list(doubts.items())[:_MOST_ALIKE]:
                yield f"{capitalised(_rows_named(rows))}: {doubt}"
            if rest := sorted({n for rows in list(doubts.values())[_MOST_ALIKE:] for n in rows}):
                yield f"There is more of that kind in {_rows_named(rest)}."

    def _spell_factions_alike(self) -> None:
        usual: dict[tuple[str, ...], str] = {}
        spellings = Counter(person.faction for person in self.people if person.faction)
        for spelling, _ in sorted(spellings.most_common(), key=lambda each: each[0].islower()):
            usual.setdefault(words_in(spelling), spelling)
        self.people = [
            person.but(faction=usual[words_in(person.faction)]) if person.faction else person
            for person in self.people
        ]

    def _skip(self, row: Row, reason: str, person: Person | None = None) -> None:
        text = person.name if person else gist(row)
        self.skipped.append(Skipped(row=row.number, text=text, reason=reason, person=person))

    def _cells(self, row: Row, meaning: Meaning) -> list[tuple[str, str]]:
        """Each with its heading."""
        columns = self._columns.get(meaning, ())
        return [(self._layout.heading(at), row.at(at)) for at in columns if row.at(at)]

    def _take(self, row: Row) -> None:
        if self._repeats_headings(row):
            return self._skip(row, "It repeats the headings.")
        if _heads_a_section(row):
            self._section = row.filled[0].rstrip(": ")
            return self._skip(row, "It heads the rows under it.")
        if _is_other_headings(row):
            self._doubts["new headings start here, and are not followed."].append(row.number)
            return self._skip(row, "It looks like other headings.")
        name = self._name(row)
        if not any(map(str.isalpha, name)) or row.filled[0].startswith("```"):
            return self._skip(row, "It has no name.")
        if len(name) > limits.NAME_CHARACTERS:
            return self._skip(row, f"Its name is over {limits.NAME_CHARACTERS} characters long.")
        person = self._person(row, name)
        if reason := self._why_no_person(row, name) or self._why_not_coming(row):
            return self._skip(row, reason, person)
        for doubt in doubts_about(person, row, self._grid, self._layout):
            self._doubts[doubt].append(row.number)
        return self.people.append(person)

    def _repeats_headings(self, row: Row) -> bool:
        naming = [cell for meaning in NAMING for cell in self._cells(row, meaning)]
        return bool(naming and self._layout.headings) and all(
            bare(cell) == bare(heading) or cell in terms.NAME for heading, cell in naming
        )

    def _name(self, row: Row) -> str:
        def joined(*meanings: Meaning) -> str:
            parts = (cells.name_in(cell) for each in meanings for _, cell in self._cells(row, each))
            return " ".join(filter(None, parts))

        return joined("name") or joined("first", "last")

    def _person(self, row: Row, name: str) -> Person:
        factions = [
            row.at(at) or self._grid.merged.get((row.number, at), "")
            for at in self._columns.get("faction", ())
        ]
        faction = (
            next(filter(None, map(cells.label_in, factions)), None) or self._sections_faction()
        )
        parts = (cells.label_in(cell) for _, cell in self._cells(row, "character"))
        character = next(filter(None, parts), None)
        role: PersonRole = "player"
        for heading, cell in self._cells(row, "role"):
            if cells.role_in(cell) == "gm" or (heading in terms.GM and cell in terms.YES):
                role = "gm"
        for heading, cell in self._cells(row, "character"):
            if cell in (terms.GM if heading in terms.ROLE else terms.PLAINLY_GM):
                character, role = None, "gm"
        if faction and faction in terms.PLAINLY_GM:
            faction, role = None, "gm"
        return Person(row=row.number, name=name, faction=faction, character=character, role=role)

    def _sections_faction(self) -> str | None:
        is_other = is_only_a_heading(self._section) or cells.why_not_coming("", self._section)
        return None if is_other else cells.label_in(self._section)

    def _why_no_person(self, row: Row, name: str) -> str | None:
        opening = row.filled[0].rstrip("0123456789:=() ")
        if opening in terms.TOTAL and (opening != name or len(name) > 3 or row.filled[1:]):
            return "It is a total."
        if name.startswith(("#", "//")):
            return "It is a comment."
        is_alone = len(row.filled) == 1
        at_an_end = not self.people or row.number == self._grid.rows[-1].number
        is_wordy = terms.TITLE.occur_in(name) or ": " in name or is_only_a_heading(name)
        if is_alone and at_an_end and is_wordy and (" " in name or not self.people):
            return "It looks like a title or a note."
        return None

    def _why_not_coming(self, row: Row) -> str | None:
        if cells.why_not_coming("", self._section):
            return f"It is under “{self._section[:40]}”."
        reasons = (cells.why_not_coming(*each) for each in self._cells(row, "status"))
        return next(filter(None, reasons), None)


def _is_other_headings(row: Row) -> bool:
    has_name = any(cell in terms.NAME for cell in row.filled[:10])
    return has_name and sum(map(is_only_a_heading, row.filled)) > 1


def _heads_a_section(row: Row) -> bool:
    label, *others = row.filled
    usual = (terms.CANCELLED, terms.WAITING, terms.PLAINLY_GM, terms.PLAYERS)
    return not others and (label.endswith(":") or any(label in each for each in usual))


def _rows_named(rows: Sequence[int]) -> str:
    more = [f"{len(rows) - _MOST_NAMED:,} more"] if len(rows) > _MOST_NAMED else []
    return f"row{'s' * (len(rows) > 1)} {listed([*map(str, rows[:_MOST_NAMED]), *more])}"
