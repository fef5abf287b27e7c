"""The words and numbers that features and rulesets put on paper. `printing` sets them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Literal

from roundkeeper.common.values import Value
from roundkeeper.common.words import labelled, no_stop, one_stop
from roundkeeper.i18n import tr
from roundkeeper.kernel.feature import Hook
from roundkeeper.kernel.table import Table


class Para(Value):
    """A paragraph that opens with its `lead` in bold."""

    kind: Literal["para"] = "para"
    lead: str = ""
    text: str = ""


class Blank(Value):
    """A number as it stands, with room beside it for a pencil."""

    kind: Literal["blank"] = "blank"
    now: str = ""
    lines: int = 1


class Boxes(Value):
    """Boxes to fill in. Those `marked`, counting from 1, are drawn heavily."""

    kind: Literal["boxes"] = "boxes"
    filled: int = 0
    of: int
    marked: tuple[int, ...] = ()
    label: str = ""


Cell = str | Para | Blank | Boxes


class Grid(Value):
    """A table: each column's heading and share of the width. `spare` rows are left empty."""

    kind: Literal["grid"] = "grid"
    columns: dict[str, float]
    rows: tuple[tuple[Cell, ...], ...]
    spare: int = 0


Block = str | Para | Boxes | Grid


class Section(Value):
    """A `wide` one spans the page, where others take a column. A `secret` one is framed as such.

    One that `runs_on` follows a one-page handout, on as many pages as it needs.
    """

    title: str
    blocks: tuple[Block, ...]
    wide: bool = False
    secret: bool = False
    runs_on: bool = False


def _none(*_: object) -> Iterable[Section]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Handouts:
    """A feature's or a ruleset's sections of the print pack. Empty ones are left out."""

    for_players: Callable[[Table], Iterable[Section]] = _none
    """After the primer's topics, on one page that anyone may read."""
    for_gms: Callable[[Table], Iterable[Section]] = _none
    """On one page. Players may see it lying about, so it gives nothing away."""
    for_faction: Callable[[Table, str], Iterable[Section]] = _none
    """On the brief of the faction or crew with this id."""
    for_player: Callable[[Table, str], Iterable[Section]] = _none
    """In the packet of the seat with this id, with its items."""
    for_group: Callable[[Table, str], Iterable[Block]] = lambda table, group: ()
    """In the packets of the members of the group with this id, and as secret as the group."""
    ledger: Callable[[Table], Iterable[Section]] = _none
    """On the state sheets: what GMs must keep up to date with a pencil."""
    reference: Callable[[Table], Iterable[Section]] = _none
    """On the state sheets: what is still to come, and how to rule with no server."""
    clock_marks: Callable[[Table, str], Iterable[int]] = lambda table, clock: ()
    """The segments of a clock at which something is still to happen."""


def section(
    title: str, blocks: Iterable[Block], *, wide: bool = False, secret: bool = False
) -> Section:
    return Section(title=title, blocks=tuple(filter(None, blocks)), wide=wide, secret=secret)


def grid(columns: Mapping[str, float], rows: Iterable[Sequence[Cell]], spare: int = 0) -> Grid:
    return Grid(columns=dict(columns), rows=tuple(map(tuple, rows)), spare=spare)


def para(lead: str, *phrases: str | None) -> Para:
    return Para(lead=sentences(lead), text=sentences(*phrases))


def sentences(*phrases: str | None) -> str:
    """Each with a stop of its own. Empty ones are left out."""
    return " ".join(one_stop(f"{phrase}.") for phrase in phrases if phrase)


def one_phrase(label: str, results: Iterable[str]) -> str:
    """Results as one phrase, or nothing if there are none."""
    phrases = [*map(no_stop, results)] or [""]
    text = reduce(
        lambda first, second: tr("{first}; {second}", first=first, second=second), phrases
    )
    return labelled(label, text) if text and label else text


def boxes_up_to(most: int, filled: int, of: int) -> Boxes | Blank:
    """A scenario can ask for a million of something."""
    return (
        Boxes(filled=filled, of=of)
        if 0 < of <= most
        else Blank(now=tr("{filled} of {segments}", filled=filled, segments=of))
    )


HANDOUTS = Hook[Handouts]()
