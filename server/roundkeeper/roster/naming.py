"""Which columns have the people's names."""

from roundkeeper.common.words import listed
from roundkeeper.i18n import marked, tr
from roundkeeper.roster.cells import could_be_a_name, role_in
from roundkeeper.roster.layout import NAMING, SECTIONS, Column, Layout
from roundkeeper.roster.reading import NAMES, Meaning
from roundkeeper.roster.vocabulary import says, stem

_BUYER, _GUEST, _ANYONE, _ATTENDEE = 1, 2, 3, 4
_MOST_OPTIONS = 5


def rank_of(column: Column) -> int:
    """Among columns that are plainly names, the highest is read. The others are 0."""
    heading = column.heading
    # “Team member name” is a person's, and “Team name” is not.
    beside = ("faction", "ticket") * (heading.is_about("person") and heading.is_about(*NAMING))
    beside += ("ticket",) * heading.is_about("full_name", "first", "last")
    ranks = {"buyer": _BUYER, "guest": _GUEST, "person": _ATTENDEE, "real": _ATTENDEE}
    if heading.is_plainly(*NAMING, *ranks, beside=beside) and column.is_mostly(could_be_a_name):
        return next((rank for whose, rank in ranks.items() if heading.is_about(whose)), _ANYONE)
    return 0


def find_names(layout: Layout, factions: set[str]) -> None:
    ranks = {column: rank_of(column) for column in layout.holding(None)}
    is_lists = len(ranks) > 1 and all(says(each.title, *SECTIONS) for each in ranks)
    if (best := max(ranks.values(), default=0)) and not is_lists:
        _by_headings(layout, [column for column in ranks if ranks[column] == best], best)
    elif teams := team_columns(layout, factions):
        as_lists = marked("Are {columns} lists, each with its own people under it?")
        as_factions = marked("Are {columns} factions, each with its players under it?")
        layout.ask_of_all(teams, "members", as_lists if is_lists else as_factions)
    else:
        _by_cells(layout)


def _by_headings(layout: Layout, columns: list[Column], rank: int) -> None:
    first = [each for each in columns if each.heading.is_about("first")]
    last = [each for each in columns if each.heading.is_about("last", "particle")]
    whole = [c for c in columns if (c in first) == (c in last) or c.heading.is_about("full_name")]
    first, last = ([each for each in half if each not in whole] for half in (first, last))
    if whole and bool(first) != bool(last) and not (first and _has_full_names(whole[0])):
        # Beside “Vorname”, “Name” is the surname. Beside “Apellidos”, “Nombre” is the first name.
        first, last, whole = first or whole, last or whole, []
    last = [each for each in last if each == last[0] or each.title != last[0].title]
    pieces: dict[Meaning, list[Column]] = {"name": whole[:1], "first": first[:1], "last": last}
    for meaning, some in pieces.items():
        for column in some:
            column.meaning = meaning
    # A cast list calls its characters “Name”, and gives their players by address or number.
    players = [each for each in layout.columns if each.heading.is_plainly("person")]
    if rank == _BUYER:
        _confirm(layout, tr("Whoever bought a ticket may not be who plays."), [])
    elif players and rank == _ANYONE and not (first or last):
        _confirm(
            layout,
            tr("{column} has no names, so this may be a list of characters.", column=players[0]),
            [],
        )
    elif rivals := [each for each in whole if each.values != whole[0].values]:
        _confirm(layout, tr("{column} has names too.", column=rivals[0]), rivals)
    elif not (whole or (first and last) or _has_full_names(columns[0])):
        _confirm(layout, tr("Only half of each name was found."), [])


def _by_cells(layout: Layout) -> None:
    def is_named(column: Column) -> bool:
        is_other = column.heading.is_about("other", "character", "faction", "event")
        return column.heading.is_about(*NAMING, "nickname") and not is_other

    columns = [c for c in layout.holding(None) if c.is_mostly(could_be_a_name)]
    columns = [c for c in columns if is_named(c) or not (c.heading.topics and c.heading.is_plain)]
    columns = [c for c in columns if not c.is_mostly(role_in)]
    columns.sort(key=lambda each: (not is_named(each), each.repeats()))
    if len(layout.columns) == 1:
        layout.columns[0].meaning = layout.columns[0].meaning or "name"
    elif columns:
        name, *others = columns
        name.meaning = "name"
        beside = next((c for c in others if c.at == name.at + 1 and not c.repeats()), None)
        if beside and not (is_named(name) or _has_full_names(name)):
            name.meaning, beside.meaning = "first", "last"
        others = columns if name.meaning == "first" else others
        _confirm(layout, tr("No heading plainly says where the names are."), others)


def _confirm(layout: Layout, doubt: str, others: list[Column]) -> None:
    taken = layout.holding(*NAMES)
    name = next(filter(None, map(layout.name_in, layout.body)), "")
    none: dict[Column, Meaning] = dict.fromkeys(taken, "unused")
    options = {tr("Yes"): {each: each.meaning or "name" for each in taken}}
    for each in others[:_MOST_OPTIONS]:
        label = tr("No, take {column}: {name}", column=each, name=each.values[0][:40])
        options[label] = none | {each: "name"}
    question = tr(
        "Is “{name}”, from {column}, the name of a player?",
        name=name,
        column=listed(map(str, taken)),
    )
    layout.ask(f"{doubt} {question}", options | {tr("No"): none})


def _has_full_names(column: Column) -> bool:
    return column.is_mostly(lambda cell: " " in cell)


def team_columns(layout: Layout, factions: set[str]) -> list[Column]:
    """The lists of names, if each is under a faction of the game, “Team Red”, or a single word."""

    def is_a_team(column: Column) -> bool:
        title = column.title.removeprefix("The ")
        is_named = stem(title) in factions or says(title, *SECTIONS)
        is_named |= column.heading.topics == {"faction"} and " " in title
        return is_named or (title.isalpha() and any(" " in cell for cell in column.values))

    lists = [each for each in layout.holding(None) if each.is_mostly(could_be_a_name)]
    lists = [each for each in lists if not each.heading.is_plainly("other")]
    return lists if len(lists) > 1 and all(map(is_a_team, lists)) else []
