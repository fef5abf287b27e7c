"""Reads a sign-up sheet in this process. For a file from outside, use `apart.read_apart`."""

from dataclasses import replace

from roundkeeper.engine.refusal import Refusal
from roundkeeper.engine.words import listed
from roundkeeper.roster import limits
from roundkeeper.roster.decoding import ENCODINGS
from roundkeeper.roster.files import grids_in
from roundkeeper.roster.grid import Grid, Row, letter_of
from roundkeeper.roster.guessing import by_contents
from roundkeeper.roster.headings import heading_of
from roundkeeper.roster.layout import NAMING, Layout, by_headings, heading_row
from roundkeeper.roster.reading import Choices, Column, Reading
from roundkeeper.roster.rows import Roll, gist

_SAMPLES = 3
_TOP_ROWS = 12


def read(content: bytes, choices: Choices) -> Reading:
    grids = [grid for grid in grids_in(content, choices) if grid.rows]
    if not grids:
        raise Refusal("malformed", "There is nothing in that. Choose the file with the names.")
    grid = _chosen(grids, choices.sheet)
    layout = _layout(grid.rows, choices)
    if _is_one_line_of_names(grid, layout, choices):
        names = [Row(number, (name,)) for number, name in enumerate(grid.rows[0].filled, 1)]
        doubt = "There is only one line, so each part of it was read as a person."
        grid = replace(grid, rows=names, warnings=(*grid.warnings, doubt))
        layout = _layout(names, choices)
    if len(layout.body) > limits.ROWS:
        raise limits.too_many(limits.ROWS, "rows")
    roll = Roll(grid, layout)
    warnings = [*grid.warnings, *layout.warnings, *roll.warnings()]
    if not roll.people:
        warnings.append(
            "Nobody is listed under the headings."
            if not layout.body
            else "No names were found. Choose the column that has them."
        )
    return Reading(
        people=tuple(roll.people),
        skipped=tuple(roll.skipped),
        warnings=tuple(warnings),
        columns=tuple(_column(layout, at) for at in range(layout.width)),
        headings=layout.headings.number if layout.headings else 0,
        top_rows=tuple(
            (row.number, gist(row))
            for place, row in enumerate(grid.rows)
            if place < _TOP_ROWS or row == layout.headings
        ),
        sheet=grid.name,
        sheets=tuple(each.name for each in grids),
        encoding=grid.encoding,
        encodings=ENCODINGS,
        separator=grid.separator,
    )


def _chosen(grids: list[Grid], name: str | None) -> Grid:
    if name is not None:
        if grid := next((each for each in grids if each.name == name), None):
            return grid
        sheets = listed(f"“{each.name}”" for each in grids if each.name)
        raise Refusal("not_found", f"The file has no such sheet. It has {sheets}.")
    if len(grids) == 1:
        return grids[0]

    def merit(grid: Grid) -> tuple[bool, int, int]:
        layout = _layout(grid.rows, Choices())
        return not grid.hidden, -1 if layout.rank is None else layout.rank, len(layout.body)

    best, *others = sorted(grids, key=merit, reverse=True)
    doubt = (
        f"The people were taken from “{best.name}”, and none from"
        f" {listed(f'“{each.name}”' for each in others)}. Choose another sheet if that is wrong."
    )
    return replace(best, warnings=(doubt, *best.warnings))


def _layout(rows: list[Row], choices: Choices) -> Layout:
    headings = heading_row(rows) if choices.headings is None else _row(rows, choices.headings)
    body = [row for row in rows if not headings or row.number > headings.number]
    layout = Layout(headings, body)
    if choices.columns is not None:
        layout.meanings = dict(enumerate(choices.columns))
        return layout
    by_headings(layout)
    if not layout.columns(*NAMING):
        by_contents(layout)
    return layout


def _row(rows: list[Row], number: int) -> Row | None:
    row = next((row for row in rows if row.number == number), None)
    if number and not row:
        raise Refusal("malformed", f"Row {number} is empty. Choose another for the headings.")
    return row


def _is_one_line_of_names(grid: Grid, layout: Layout, choices: Choices) -> bool:
    cells = grid.rows[0].filled
    is_alone = len(grid.rows) == 1 and not layout.headings and choices.columns is None
    return is_alone and len(cells) > 2 and not any(map(heading_of, cells))


def _column(layout: Layout, at: int) -> Column:
    samples = list(dict.fromkeys(value[:40] for value in layout.values(at)))
    return Column(
        letter=letter_of(at),
        heading=layout.heading(at)[:80],
        meaning=layout.meanings.get(at, "unused"),
        samples=tuple(samples[:_SAMPLES]),
    )
