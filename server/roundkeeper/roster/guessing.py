"""What the columns hold, going by their cells, where no heading says which has the names."""

from roundkeeper.roster import vocabulary as terms
from roundkeeper.roster.cells import is_yes_or_no, name_in, role_in, why_not_coming
from roundkeeper.roster.headings import heading_of
from roundkeeper.roster.layout import NAMING, Layout

_MOST_WORDS = 6


def by_contents(layout: Layout) -> None:
    unknown = [
        column
        for column in range(layout.width)
        if layout.values(column) and not heading_of(layout.heading(column))
    ]
    wordy = []
    for column in unknown:
        values = layout.values(column)
        if len(unknown) > 1 and 2 * sum(bool(role_in(value)) for value in values) > len(values):
            layout.meanings[column] = "role"
        elif len(unknown) > 1 and all(map(_is_a_status, values)):
            layout.meanings[column] = "status"
        elif 2 * sum(map(_could_be_a_name, values)) > len(values) or len(unknown) == 1:
            wordy.append(column)
    if not wordy:
        return
    fullest = max(_variety(layout, column) for column in wordy)
    name = next(column for column in wordy if _variety(layout, column) >= 0.7 * fullest)
    if name + 1 in wordy and _are_halves(layout, name, name + 1):
        layout.meanings |= {name: "first", name + 1: "last"}
    else:
        layout.meanings[name] = "name"
    rest = [column for column in wordy if column not in layout.meanings]
    if not layout.headings and (repeating := [c for c in rest if _repeats(layout, c)]):
        layout.meanings[repeating[0]] = "faction"
    if layout.headings or len(unknown) > 1:
        layout.warnings.append(
            "No heading says which column has the names, so they were taken from"
            f" {layout.called(*layout.columns(*NAMING))}. Check what each column holds."
        )


def _is_a_status(value: str) -> bool:
    return value in terms.SETTLED or bool(why_not_coming("", value))


def _could_be_a_name(value: str) -> bool:
    name = name_in(value)
    is_wordy = any(map(str.isalpha, name)) and not any(map(str.isdigit, name.split()[0]))
    return is_wordy and not is_yes_or_no(name) and len(name.split()) <= _MOST_WORDS


def _variety(layout: Layout, column: int) -> int:
    return len({value.casefold() for value in layout.values(column)})


def _repeats(layout: Layout, column: int) -> bool:
    return _variety(layout, column) <= 0.7 * len(layout.values(column))


def _are_halves(layout: Layout, first: int, second: int) -> bool:
    values = layout.values(first)
    single_words = sum(" " not in value for value in values)
    return 2 * single_words > len(values) and not _repeats(layout, second)
