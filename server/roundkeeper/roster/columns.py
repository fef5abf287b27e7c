"""What the columns beside the names hold.

A column is read if its heading plainly says what it is, and its cells agree. One that only may be
something becomes a question, and is not read until that is answered.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from roundkeeper.common.words import listed, quoted, some
from roundkeeper.i18n import marked, tr, translated
from roundkeeper.roster import cells
from roundkeeper.roster.layout import NAMING, Column, Layout
from roundkeeper.roster.reading import FACTIONS, Meaning
from roundkeeper.roster.vocabulary import mentions, says, stem, words_in

_ATTENDING = ("status", "coming", "cancelled", "waiting")
_MOST_OPTIONS = 6

_YES = marked("Yes")
_IT_HAS = marked("It has {people}.")
# For each meaning: the question, what a yes would do, and the answers if not a plain yes.
_QUESTIONS: dict[Meaning, tuple[str, str, dict[str, Meaning]]] = {
    "status": (
        marked("Does {column} say who is not coming?"),
        marked("That would leave out {people}."),
        {},
    ),
    "role": (
        marked("Does {column} say who is a GM?"),
        marked("{people} would see every secret."),
        {},
    ),
    "character": (marked("Does {column} say which character each plays?"), _IT_HAS, {}),
    "faction": (marked("Does {column} say which faction each joins?"), _IT_HAS, {}),
    "ranked": (marked("Does each join the first faction that {column} gives?"), _IT_HAS, {}),
    "blocks": (
        marked("Does {column} give each faction once, for a block of rows?"),
        marked("{people} would join the faction above them."),
        {_YES: "blocks", marked("No, they have no faction"): "faction"},
    ),
    "guests": (
        marked("Does {column} mean more people to seat?"),
        _IT_HAS,
        {
            marked("Yes, besides themselves"): "guests",
            marked("Yes, counting themselves"): "tickets",
        },
    ),
}


def find_the_rest(layout: Layout, factions: set[str], parts: set[str]) -> None:
    _find_statuses(layout)
    if not layout.holding("role"):
        _find_roles(layout, parts)
    if not layout.holding(*FACTIONS):
        _find_factions(layout, factions)
    if not layout.holding("character"):
        _find_characters(layout, parts)
    if not layout.holding("guests", "tickets"):
        _find_guests(layout)
    _doubt_answers_of_no(layout)


def _whom(layout: Layout, column: Column, test: Callable[[str], object] = bool) -> str:
    """Those whose cell passes the test, each with what it says."""
    passing = set(filter(test, set(column.values)))
    rows = [row for row in layout.body if row.at(column.at) in passing] if passing else []
    named = ((layout.name_in(row), cells.shown(row.at(column.at))) for row in rows)
    return some(f"{name} ({quoted(cell)})" if cell else name for name, cell in named if name)


def _doubt(layout: Layout, meaning: Meaning, whom: dict[Column, str]) -> None:
    """One question about all the columns that could mean this, and whom each would affect."""
    question, outcome, yes = _QUESTIONS[meaning]
    yes = yes or {_YES: meaning}
    doubted = [*filter(whom.get, whom)][:_MOST_OPTIONS]
    none: dict[Column, Meaning] = dict.fromkeys(doubted, "unused")
    text = translated(question, column=listed(map(str, none), either=True))
    effects = {each: translated(outcome, people=whom[each]) for each in none}
    options = {f"{each}. {effects[each]}": none | {each: meaning} for each in none}
    for column in none:
        column.meaning = column.meaning or "unused"
        if len(none) == 1:
            text += " " + effects[column]
            options = {translated(label): {column: each} for label, each in yes.items()}
    if none:
        layout.ask(text, options | {tr("No, ignore it"): none})


def _find_statuses(layout: Layout) -> None:
    for column in layout.holding(None):
        # Only over dates is “Cancellation date” a status.
        is_dated = column.heading.is_about("cancelled") and column.is_mostly(cells.is_a_date)
        beside = ("person", "guest", "buyer", "ticket", "event", *["other"] * is_dated)
        if column.heading.is_plainly(*_ATTENDING, beside=beside):
            column.meaning = "status"
        elif not _is_a_label(column) and (whom := _whom(layout, column, cells.says_not_coming)):
            # Under a mere label, “withdrawn” is taken at its word until the question is answered.
            if column.is_mostly(cells.is_a_status) and len(words_in(column.title)) < 4:
                column.meaning = "status"
            _doubt(layout, "status", {column: whom})


def _is_a_label(column: Column) -> bool:
    return column.heading.is_plainly("faction", "character", beside=NAMING)


def _doubt_answers_of_no(layout: Layout) -> None:
    """Any column of yes and no could say who is coming, unless it is known to be something else."""
    whom, has_status = {}, bool(layout.holding("status"))
    for column in layout.holding(None):
        is_other = column.heading.is_about("other", "faction", "character", "role", "guest")
        may_be = column.heading.is_about(*_ATTENDING) or not (is_other or has_status)
        if column.heading.is_about("cancelled", "waiting") or (may_be and _is_yes_or_no(column)):
            out = [each for each in column.values if cells.is_coming(column.title, each) is False]
            if len(out) < len(layout.body):
                whom[column] = _whom(layout, column, set(out).__contains__)
    _doubt(layout, "status", whom)


def _find_roles(layout: Layout, parts: set[str]) -> None:
    for column in layout.holding(None):
        heading, is_gm = column.heading, partial(cells.makes_a_gm, column.title)
        gms = set(filter(is_gm, set(column.values)))
        is_roles = column.is_mostly(lambda cell: cells.role_in(cell) or cells.answers(cell))
        is_plain = heading.is_plainly("role", "plainly_gm", beside=("person", "event"))
        is_sold = heading.is_plainly("ticket") and all(mentions(each, "plainly_gm") for each in gms)
        has_players = "player" in map(cells.role_in, column.values)
        is_a_wish = gms and mentions(column.title, "wish")
        if not is_a_wish and ((is_sold and gms) or (is_plain and (is_roles or has_players))):
            column.meaning = "role"
            return
        is_other = _is_a_label(column) or _is_among(parts, column)
        if (is_roles or heading.is_about("role", "plainly_gm", "ticket")) and not is_other:
            _doubt(layout, "role", {column: _whom(layout, column, is_gm)})


def _is_among(names: set[str], column: Column) -> bool:
    return column.is_mostly(lambda cell: stem(cells.choices_in(cell)[0]) in names)


def _is_yes_or_no(column: Column) -> bool:
    """A column of 1, 1 and 2 is not."""
    return column.is_mostly(cells.answers) and max(map(cells.count_in, column.values)) < 2


def _with_labels(layout: Layout) -> list[Column]:
    columns = (each for each in layout.holding(None) if not _is_yes_or_no(each))
    return [each for each in columns if any(map(cells.label_in, each.values))]


def _find_characters(layout: Layout, parts: set[str]) -> None:
    whom = {}
    for column in _with_labels(layout):
        heading, is_parts = column.heading, _is_among(parts, column)
        # In most languages a role is also a part in a play.
        if heading.is_plainly("character", *["role"] * is_parts, beside=NAMING):
            column.meaning = "character"
            if not heading.is_about("first"):
                return
        may_be = heading.is_about("character") or heading.is_plainly("role", "name")
        if is_parts or (may_be and not parts and column.is_mostly(cells.could_be_a_name)):
            whom[column] = _whom(layout, column)
    _doubt(layout, "character", {} if layout.holding("character") else whom)


def _find_factions(layout: Layout, factions: set[str]) -> None:
    def may_be(column: Column) -> bool:
        if column.heading.is_about("faction"):
            return not column.heading.is_about("other", "quantity")
        # With no game to go by, the signs are a “First choice”, or a few words that many share.
        is_shared = column.repeats() and len(set(column.values)) > 1
        is_shared = not column.heading.topics and (is_shared or mentions(column.title, "ranking"))
        is_words = column.is_mostly(lambda cell: len(cell) > 2 and cells.could_be_a_name(cell))
        return _is_among(factions, column) if factions else is_shared and is_words

    columns = _with_labels(layout)
    plain = [each for each in columns if each.heading.is_plainly("faction", beside=NAMING)]
    if not plain and len(ticks := _ticks(layout, factions)) > 1:
        layout.ask_of_all(ticks, "faction", marked("Do {columns} each mark a faction’s players?"))
        return
    if not (likely := plain or list(filter(may_be, columns))):
        return
    first = likely[0]
    empty = [row for row in layout.body if not row.at(first.at) and layout.name_in(row)]
    is_once_each = empty and len(set(first.values)) == len(first.values)
    is_in_blocks = is_once_each and (len(empty) >= len(first.values) or empty[0] != layout.body[-1])
    if _is_ranked(first):
        _doubt(layout, "ranked", {first: _whom(layout, first)})
    elif plain and is_in_blocks and layout.body[0].at(first.at):
        first.meaning = "faction"
        _doubt(layout, "blocks", {first: some(map(layout.name_in, empty))})
    elif plain and all(each.values == first.values for each in plain):
        first.meaning = "faction"
    else:
        _doubt(layout, "faction", {each: _whom(layout, each) for each in likely[:_MOST_OPTIONS]})


def _ticks(layout: Layout, factions: set[str]) -> list[Column]:
    """A column for each faction, with a tick or a rank in it."""

    def may_be(column: Column) -> bool:
        if stem(cells.ticked(column.title, "x")) in factions or column.heading.is_about("faction"):
            return all(says(cell, "yes", "no") or cells.count_in(cell) for cell in column.values)
        is_ticks = all(says(cell, "yes") for cell in column.values)
        return is_ticks and not (factions or column.heading.topics)

    ticks = list(filter(may_be, layout.holding(None)))
    is_one_each = all(sum(says(row.at(c.at), "yes") for c in ticks) < 2 for row in layout.body)
    return ticks if is_one_each or factions else []


def _is_ranked(column: Column) -> bool:
    """One option can have a comma in it, but only a list shares its items with other lists."""
    lists = [list(filter(None, cells.choices_in(cell))) for cell in set(column.values)]
    items = Counter(item for each in lists for item in set(each))
    return any(items[each[1]] > 1 for each in lists if each[1:]) or ";" in "".join(column.values)


def _find_guests(layout: Layout) -> None:
    for column in layout.holding(None):
        heading, title, counts = column.heading, column.title, [*map(cells.count_in, column.values)]
        # Small numbers may be people if most rows have 1 or none, and they do not number the rows.
        is_few = 2 * sum(count > 1 for count in counts) <= len(layout.body)
        is_few &= len(counts) < 2 or any(b != a + 1 for a, b in pairwise(counts))
        is_few &= column.is_mostly(lambda cell: len(cell.lstrip("+")) == 1)
        is_count = column.heading.is_about("quantity") or says(column.title, "counted")
        is_other = heading.is_about("other", "waiting") and not mentions(title, "counted")
        if column.heading.is_about("guest") or "+1" in column.title:
            whom = _whom(layout, column, lambda c: cells.guests_in(c) or cells.could_be_a_name(c))
            _doubt(layout, "guests", {column: whom})
        elif (is_few or is_count) and not is_other:
            whom = _whom(layout, column, lambda cell: cells.count_in(cell) > (cell[0] != "+"))
            _doubt(layout, "guests", {column: whom})
