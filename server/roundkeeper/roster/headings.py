"""What one cell would mean, if it were a heading."""

from enum import IntEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from roundkeeper.roster import vocabulary as terms
from roundkeeper.roster.reading import Meaning
from roundkeeper.roster.vocabulary import words_in

_NAMING = (terms.NAME, terms.FULL_NAME, terms.FIRST_NAME, terms.LAST_NAME, terms.NICKNAME)
_OTHERS = (terms.PERSON, terms.FACTION, terms.CHARACTER, terms.ROLE, terms.STATUS)
_KNOWN = frozenset[str]().union(
    *(each.words for each in (*_NAMING, *_OTHERS, terms.BUYER, terms.SMALL_WORDS))
)
_LONGEST_LABEL = 3
"""In words. A longer heading is a question, which mentions things in passing."""


class Rank(IntEnum):
    """Among columns that mean the same, the highest is read."""

    BUYER = 0
    PASSING = 1
    PLAIN = 2
    ATTENDEE = 3


class Heading(NamedTuple):
    meaning: Meaning | Literal["ticket", "quantity"]
    rank: Rank = Rank.PLAIN


def is_heading_word(word: str) -> bool:
    return len(word) > 3 and any(word in each for each in (*_NAMING, *_OTHERS))


def is_only_a_heading(cell: str) -> bool:
    """True of “Player name”, and not of Gary Player."""
    return ("?" in cell or _KNOWN.issuperset(words_in(cell))) and bool(heading_of(cell))


@lru_cache(maxsize=4096)
def heading_of(cell: str) -> Heading | None:
    if "@" in cell or not words_in(cell):
        return None
    # A form's question is often followed by advice, which can mention anything.
    asked = cell.partition("?")[0].partition("(")[0]
    return (asked != cell and _heading_of(asked)) or _heading_of(cell)


def _heading_of(cell: str) -> Heading | None:
    words = words_in(cell)
    rank = Rank.PLAIN if len(words) <= _LONGEST_LABEL else Rank.PASSING
    if terms.STATUS.occur_in(cell) or cell in terms.CANCELLED or cell in terms.WAITING:
        return Heading("status", rank)
    if terms.SOMETHING_ELSE.occur_in(cell) and not terms.BUYER.occur_in(cell):
        return Heading("status" if _is_about_leaving(cell) else "unused")
    if terms.FACTION.occur_in(cell) and not _is_a_persons_name(cell):
        return Heading("faction", rank)
    if terms.CHARACTER.occur_in(cell) and not _is_a_persons_name(cell):
        return Heading("character", rank)
    if terms.ROLE.occur_in(cell) or (terms.PLAINLY_GM.occur_in(cell) and not _naming(cell)):
        return Heading("role", rank)
    if terms.QUANTITY.occur_in(cell):
        return Heading("quantity")
    if name := _naming(cell):
        return name
    if terms.TICKET.occur_in(cell):
        return Heading("ticket")
    if terms.COMING.occur_in(cell) or _is_about_leaving(cell):
        return Heading("status", rank)
    if terms.PERSON.occur_in(cell) and _KNOWN.issuperset(w for w in words if not w.isdigit()):
        return Heading("name")
    if cell in terms.BUYER:
        return Heading("name", Rank.BUYER)
    return Heading("unused") if terms.BUYER.occur_in(cell) else None


def _is_about_leaving(cell: str) -> bool:
    return terms.CANCELLED.occur_in(cell) and len(words_in(cell)) <= _LONGEST_LABEL


def _is_a_persons_name(cell: str) -> bool:
    """As in “Team member name”, or “Your real name, not your character's”."""
    whose = terms.PERSON.occur_in(cell) or {"real", "not", "out"} & set(words_in(cell))
    return bool(whose) and terms.NAME.occur_in(cell)


def _naming(cell: str) -> Heading | None:
    first = terms.FIRST_NAME.occur_in(cell) or words_in(cell) == ("first",)
    last = (
        terms.LAST_NAME.occur_in(cell) or words_in(cell) == ("last",) or cell in terms.SURNAME_PART
    )
    whole = terms.FULL_NAME.occur_in(cell) or (first and last)
    nickname = terms.NICKNAME.occur_in(cell)
    if not (first or last or whole or nickname or terms.NAME.occur_in(cell)):
        return None
    if terms.BUYER.occur_in(cell):
        rank = Rank.BUYER
    elif terms.PERSON.occur_in(cell) and not nickname:
        rank = Rank.ATTENDEE
    elif terms.TICKET.occur_in(cell) and not (first or last or "on" in words_in(cell)):
        return None
    elif nickname or not (first or last or whole or _KNOWN.issuperset(words_in(cell))):
        rank = Rank.PASSING
    else:
        rank = Rank.PLAIN
    if terms.SOMETHING_ELSE.occur_in(cell) and not {"address", "adresse"} & set(words_in(cell)):
        return None
    return Heading("name" if whole or not (first or last) else "first" if first else "last", rank)
