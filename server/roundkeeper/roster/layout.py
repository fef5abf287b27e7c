"""A sheet as a table: which row has the headings, and the columns under it."""

import re
from collections import Counter
from collections.abc import Callable

from roundkeeper.common.words import bare, listed, quoted
from roundkeeper.i18n import tr, translated
from roundkeeper.roster import limits
from roundkeeper.roster.cells import is_a_status, name_in, role_in
from roundkeeper.roster.grid import Row, letter_of
from roundkeeper.roster.reading import Meaning, Question
from roundkeeper.roster.vocabulary import heading_of, is_only_a_heading

NAMING = ("name", "full_name", "first", "last", "particle")
SECTIONS = ("cancelled", "waiting", "plainly_gm", "players")
_DATA = re.compile(r"@|^\d")
_SAMPLE_ROWS = 300


class Column:
    def __init__(self, at: int, title: str, key: str, body: list[Row]) -> None:
        self.at, self.title, self.heading = at, title, heading_of(title)
        self.key = key
        """What an answer about it is remembered by, wherever it stands in the next sheet."""
        self.values = [cell for row in body if (cell := row.at(at))]
        self.meaning: Meaning | None = None

    def __str__(self) -> str:
        return (
            quoted(self.title[:80])
            if self.title
            else tr("column {letter}", letter=letter_of(self.at))
        )

    def is_mostly(self, test: Callable[[str], object]) -> bool:
        sample = self.values[:_SAMPLE_ROWS]
        return 2 * sum(map(bool, map(test, sample))) > len(sample)

    def repeats(self) -> bool:
        return len(set(self.values)) <= 0.7 * len(self.values)


class Layout:
    def __init__(self, rows: list[Row], headings: Row | None) -> None:
        self.headings = headings
        self.body = [row for row in rows if not headings or row.number > headings.number]
        self.questions: list[Question] = []
        self.columns: list[Column] = []
        width, seen = max(len(row.cells) for row in rows), Counter[str]()
        for at in range(width):
            title = headings.at(at) if headings else ""
            key = bare(title)[:60] or f"{letter_of(at)}/{width}"
            self.columns.append(Column(at, title, key + "+" * min(seen[key], 99), self.body))
            seen[key] += 1

    def holding(self, *meanings: Meaning | None) -> list[Column]:
        """With None, those that are not settled yet."""
        return [c for each in meanings for c in self.columns if c.meaning == each and c.values]

    def name_in(self, row: Row) -> str:
        """The whole name if there is one, and else its halves."""
        for columns in (self.holding("name"), self.holding("first", "last")):
            if name := " ".join(filter(None, (name_in(row.at(each.at)) for each in columns))):
                return name
        return ""

    def ask(self, text: str, options: dict[str, dict[Column, Meaning]]) -> None:
        """Each option has its label, and what it makes of some columns."""
        keyed = {label: {c.key: some[c] for c in some} for label, some in options.items()}
        self.questions.append(Question(text=text, options=keyed))

    def ask_of_all(self, columns: list[Column], meaning: Meaning, question: str) -> None:
        no: dict[Column, Meaning] = dict.fromkeys(columns, "unused")
        yes = dict.fromkeys(columns, meaning)
        self.ask(
            translated(question, columns=listed(map(str, columns))), {tr("Yes"): yes, tr("No"): no}
        )
        for column in columns:
            column.meaning = meaning if meaning == "members" else "unused"


def heading_row(rows: list[Row]) -> Row | None:
    top = rows[: limits.TITLE_ROWS]
    scores = [_score(top, at) for at in range(len(top))]
    return top[scores.index(max(scores))] if any(scores) else None


def _score(top: list[Row], at: int) -> int:
    row, above, below = top[at], top[:at], top[at + 1 : at + 4]
    if any("@" in cell and " " not in cell for cell in row.cells):
        return 0
    others = [each for each in top if bare(each.filled[0]) != bare(row.filled[0])]
    # “Player” and “Confirmed” head no column that is full of their like.
    found = [
        cell
        for column, cell in enumerate(row.cells)
        if is_only_a_heading(cell) and not cell.endswith(":")
        if not (_is_a_value(cell) and any(_is_a_value(each.at(column)) for each in others))
    ]
    names = any(heading_of(cell).is_about(*NAMING, "person", "guest") for cell in found)
    # Above the table there can be pairs such as “Event name: Winter”, which are narrower.
    is_wide = len(row.cells) >= max((len(each.filled) for each in below), default=0)
    if len(row.filled) == 1:
        # Straight under other names, it heads only a part of the list.
        is_first = at < 2 or (at < 5 and above[-1].number < row.number - 1)
        return names and is_first and 2 * sum(len(each.filled) > 1 for each in top) < len(top)
    if names or len(found) > 1:
        return 2 * len(found) + 2 * names + is_wide
    # In any language, a row of words over a column of dates or addresses is the headings.
    is_words = is_wide and not any(map(_DATA.search, row.filled))
    is_over_data = below and any(
        cell and all(_DATA.search(each.at(column)) for each in below)
        for column, cell in enumerate(row.cells)
    )
    return bool(is_words and is_over_data) and all(len(e.filled) < len(row.filled) for e in above)


def _is_a_value(cell: str) -> bool:
    return bool(role_in(cell)) or is_a_status(cell)
