"""What is worth a second look in a row that has been read as a person."""

import re
from collections.abc import Iterator

from roundkeeper.roster import cells
from roundkeeper.roster import vocabulary as terms
from roundkeeper.roster.grid import Grid, Row
from roundkeeper.roster.layout import Layout
from roundkeeper.roster.reading import Person

_MORE_THAN_A_NAME = re.compile(r" (&|\+|/|-|–|and|und) |[;,(]|^\d")


def doubts_about(person: Person, row: Row, grid: Grid, layout: Layout) -> Iterator[str]:
    for column in layout.columns("status"):
        if not cells.is_settled(layout.heading(column), cell := row.at(column)):
            yield f"marked “{_short(cell)}”, and kept. Leave out anyone who is not coming."
    if any(terms.CANCELLED.occur_in(row.at(column)) for column in layout.notes):
        yield "a note speaks of cancelling. Leave out anyone who is not coming."
    for column in layout.columns("role"):
        heading, cell = layout.heading(column), row.at(column)
        is_plain = heading in terms.GM or terms.TICKET.occur_in(heading)
        if not cells.role_in(cell) and cells.label_in(cell) and not is_plain:
            yield f"“{_short(cell)}” is neither player nor GM, and was read as a player."
    if "\ufffd" in person.name or "?" in person.name:
        yield "the name may have lost letters. Check it, or save the sheet as UTF-8 or XLSX."
    if _MORE_THAN_A_NAME.search(person.name):
        yield "the name was kept as written. Check that it is one person’s, and nothing more."
    if layout.headings and grid.separator and len(row.cells) > len(layout.headings.cells):
        yield "there are more cells than headings, so some may be in the wrong column."
    if len(row.filled) == 1 and _stands_apart(row, layout):
        yield f"“{person.name}” stands alone. Leave it out if it is a title or a note."


def _stands_apart(row: Row, layout: Layout) -> bool:
    """Whether it is the first or last row, and set off from the rest by a gap or by its shape."""
    body = layout.body
    if len(body) < 3 or row not in (body[0], body[-1]):
        return False
    near, next_near = (body[1], body[2]) if row == body[0] else (body[-2], body[-3])
    is_narrower = not layout.headings and len(near.filled) > 1
    return is_narrower or abs(row.number - near.number) > abs(near.number - next_near.number)


def _short(cell: str) -> str:
    return cells.without_contacts(cell)[:40]
