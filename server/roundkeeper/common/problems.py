"""Ways to say what is wrong between a scenario's keys."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from typing import Protocol, TypeVar

from roundkeeper.common.validation import excerpt

T = TypeVar("T")

Problem = tuple[str, str]
"""A key, and what to do about it."""


class HasId(Protocol):
    @property
    def id(self) -> str: ...


def numbered(key: str, things: Sequence[T]) -> Iterator[tuple[str, T]]:
    """Each with its key, such as `sites[1]`."""
    return ((f"{key}[{number}]", thing) for number, thing in enumerate(things, 1))


def repeated_ids(key: str, things: Sequence[HasId]) -> Iterator[Problem]:
    first: dict[str, str] = {}
    for place, thing in numbered(key, things):
        if first.setdefault(thing.id, place) != place:
            yield f"{place}.id", f"“{thing.id}” is already the id of {first[thing.id]}. Change one."


def unknown(key: str, given: str | None, noun: str, known: Collection[str]) -> Iterator[Problem]:
    """A problem, if `given` is not among the `known` ids."""
    if given is not None and given not in known:
        choices = list(known)
        guess = get_close_matches(given[:40].casefold(), choices, n=1)
        mend = f"Did you mean “{guess[0]}”?" if guess else f"Use one of: {', '.join(choices[:20])}."
        yield key, f"there is no {noun} “{excerpt(given)}”. {mend if choices else 'Add it first.'}"


def ids_of(things: Sequence[HasId]) -> Collection[str]:
    return dict.fromkeys(thing.id for thing in things)
