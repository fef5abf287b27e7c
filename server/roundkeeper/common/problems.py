"""Ways to say what is wrong between a scenario's keys."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from typing import Protocol, TypeVar

from roundkeeper.common.rewording import reworded
from roundkeeper.common.validation import excerpt
from roundkeeper.i18n import marked, tr, translated

T = TypeVar("T")

Problem = tuple[str, str]
"""A key, and what to do about it. Those words stand after the key and a colon."""


_NO_SUCH = {
    "action": marked("there is no action “{id}”."),
    "clock": marked("there is no clock “{id}”."),
    "counter": marked("there is no counter “{id}”."),
    "counter or clock": marked("there is no counter or clock “{id}”."),
    "ending": marked("there is no ending “{id}”."),
    "faction": marked("there is no faction “{id}”."),
    "group": marked("there is no group “{id}”."),
    "item": marked("there is no item “{id}”."),
    "part": marked("there is no part “{id}”."),
    "passage": marked("there is no passage “{id}”."),
    "phase": marked("there is no phase “{id}”."),
    "project": marked("there is no project “{id}”."),
    "prop": marked("there is no prop “{id}”."),
    "puzzle": marked("there is no puzzle “{id}”."),
    "ruleset": marked("there is no ruleset “{id}”."),
    "scene": marked("there is no scene “{id}”."),
    "site": marked("there is no site “{id}”."),
    "tradable counter": marked("there is no tradable counter “{id}”."),
    "vote": marked("there is no vote “{id}”."),
}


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
            yield (
                f"{place}.id",
                reworded(
                    tr(
                        "“{id}” is already the id of {key}. Change one.",
                        id=thing.id,
                        key=first[thing.id],
                    ),
                    tr("Another of these has the same id in the file."),
                ),
            )


def unknown(key: str, given: str | None, noun: str, known: Collection[str]) -> Iterator[Problem]:
    """A problem, if `given` is not among the `known` ids. A ruleset translates its own `noun`."""
    if given is not None and given not in known:
        choices, shown = list(known), excerpt(given)
        if guess := get_close_matches(given[:40].casefold(), choices, n=1):
            mend = tr("Did you mean “{guess}”?", guess=guess[0])
        else:
            mend = tr("Use one of: {choices}.", choices=", ".join(choices[:20]))
        if noun in _NO_SUCH:
            fault = translated(_NO_SUCH[noun], id=shown)
        else:
            fault = tr("there is no {noun} “{id}”.", noun=noun, id=shown)
        mend = mend if choices else tr("Add it first.")
        # A form shows which field it is, and what is missing from it.
        yield key, reworded(f"{fault} {mend}", tr("This is not in the scenario. Choose another."))


def ids_of(things: Sequence[HasId]) -> Collection[str]:
    return dict.fromkeys(thing.id for thing in things)
