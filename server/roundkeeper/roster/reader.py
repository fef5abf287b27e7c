"""Reads a sign-up sheet in this process. A file from outside goes through `job.py`."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.validation import validated
from roundkeeper.common.words import labelled, listed, quoted, some
from roundkeeper.i18n import tr, translated
from roundkeeper.roster import limits
from roundkeeper.roster.columns import find_the_rest
from roundkeeper.roster.decisions import as_decided
from roundkeeper.roster.encodings import ENCODINGS
from roundkeeper.roster.files import grids_in
from roundkeeper.roster.grid import Grid, Row, letter_of
from roundkeeper.roster.layout import Column, Layout, heading_row
from roundkeeper.roster.naming import find_names, rank_of, team_columns
from roundkeeper.roster.reading import NAMES, Choices, ColumnShown, Known, Person, Reading
from roundkeeper.roster.rows import RowReader, gist, with_row
from roundkeeper.roster.vocabulary import heading_of, key, stem

_SAMPLES = 3
_TOP_ROWS = 12
_MOST_ALIKE = 20


def read(content: bytes, choices: Choices, known: Known) -> Reading:
    grids = grids_in(content, Choices())
    opening = [(each.name, each.encoding, each.separator, each.rows[0]) for each in grids]
    form = hashlib.blake2b(ascii(opening).encode(), digest_size=8).hexdigest()
    # Answers hold for any sheet, and the other choices for one of the same form.
    earlier = known.choices if form == known.form else {}
    answers = {"answers": known.answers | choices.answers}
    choices = validated(Choices, earlier | choices.model_dump(exclude_none=True) | answers)
    if choices.encoding or choices.separator:
        grids = grids_in(content, choices)
    grid = _chosen(grids, choices.sheet)
    if _is_one_line_of_names(grid, choices):
        names = [Row(number, (name,)) for number, name in enumerate(grid.rows[0].filled, 1)]
        doubt = tr("There is only one line, so each part of it was read as a person.")
        grid = replace(grid, rows=names, warnings=(*grid.warnings, doubt))
    layout = _layout(grid.rows, choices, known)
    rows = RowReader(grid, layout, set(map(stem, known.factions)), known.language)
    limits.require(max(len(layout.body), len(rows.people)), limits.ROWS, "rows")
    people, skipped = as_decided(rows.people, rows.skipped, known)
    doubts = (labelled(some(whom), doubt) for doubt, whom in rows.doubts.items())
    warnings = [*grid.warnings, *islice(doubts, _MOST_ALIKE), *_namesakes(people)]
    if not layout.body:
        warnings.append(tr("Nobody is listed under the headings."))
    elif not people and not any(each.person for each in skipped):
        warnings.append(tr("No names were found. Choose the column that has them."))
    top_rows = (e for at, e in enumerate(grid.rows) if at < _TOP_ROWS or e == layout.headings)
    return Reading(
        people=tuple(people),
        skipped=tuple(skipped),
        warnings=(*(question.text for question in layout.questions), *warnings),
        questions=tuple(layout.questions),
        columns=tuple(map(_shown, layout.columns)),
        headings=layout.headings.number if layout.headings else 0,
        top_rows=tuple((row.number, gist(row)) for row in top_rows),
        sheet=grid.name,
        sheets=tuple(each.name for each in grids),
        encoding=grid.encoding,
        encodings={name: translated(words) for name, words in ENCODINGS.items()},
        separator=grid.separator,
        form=form,
        choices=choices,
    )


def _chosen(grids: list[Grid], name: str | None) -> Grid:
    if name is not None:
        if grid := next((each for each in grids if each.name == name), None):
            return grid
        sheets = listed(quoted(each.name) for each in grids if each.name)
        raise Refusal(
            "not_found", tr("The file has no such sheet. It has {sheets}.", sheets=sheets)
        )
    if len(grids) == 1:
        return grids[0]

    def score(grid: Grid) -> tuple[bool, bool, int, int]:
        is_other = heading_of(grid.name).is_about("cancelled", "waiting", "character", "plainly_gm")
        rank = max(map(rank_of, Layout(grid.rows, heading_row(grid.rows)).columns))
        return not grid.hidden, bool(rank) and not is_other, rank, len(grid.rows)

    best, *others = sorted(grids, key=score, reverse=True)
    doubt = tr(
        "The people were taken from “{sheet}”, and none from {others}. Choose another sheet if that"
        " is wrong.",
        sheet=best.name,
        others=listed(quoted(each.name) for each in others),
    )
    return replace(best, warnings=(doubt, *best.warnings))


def _is_one_line_of_names(grid: Grid, choices: Choices) -> bool:
    cells = grid.rows[0].filled
    is_alone = len(grid.rows) == 1 and not choices.headings and choices.columns is None
    return is_alone and len(cells) > 2 and not any(heading_of(cell).topics for cell in cells)


def _layout(rows: list[Row], choices: Choices, known: Known) -> Layout:
    factions, parts = set(map(stem, known.factions)), set(map(stem, known.parts))
    headings = next((row for row in rows if row.number == choices.headings), None)
    if choices.headings and not headings:
        raise Refusal(
            "malformed",
            tr("Row {row} is empty, and so has no headings.", row=str(choices.headings)),
        )
    if choices.headings is None and not (headings := heading_row(rows)):
        first = max(rows[: limits.TITLE_ROWS], key=lambda row: len(row.filled))
        headings = first if team_columns(Layout(rows, first), factions) else None
    layout = Layout(rows, headings)
    given = dict(enumerate(choices.columns or ()))
    for each in layout.columns:
        each.meaning = given.get(each.at, "unused") if given else choices.answers.get(each.key)
    if not layout.holding(*NAMES):
        find_names(layout, factions)
    find_the_rest(layout, factions, parts)
    return layout


def _namesakes(people: list[Person]) -> Iterator[str]:
    counts = Counter(key(person.name) for person in people)
    twice = (with_row(each.name, each.row) for each in people if counts[key(each.name)] > 1)
    if whom := some(twice):
        yield tr(
            "{people}: a name is there twice. Each gets a seat, so leave out any duplicate.",
            people=whom,
        )


def _shown(column: Column) -> ColumnShown:
    return ColumnShown(
        letter=letter_of(column.at),
        key=column.key,
        heading=column.title[:80],
        meaning=column.meaning or "unused",
        samples=tuple(dict.fromkeys(value[:40] for value in column.values))[:_SAMPLES],
    )
