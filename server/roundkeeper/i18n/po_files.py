"""Reads a `.po` file, and says what is wrong with any translation in it."""

from collections.abc import Callable, Iterator
from functools import cache
from gettext import c2py
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, NamedTuple

from roundkeeper.i18n.places import places_in

if TYPE_CHECKING:
    from babel.messages import Message


class Translations(NamedTuple):
    """`forms` holds only the sound ones, by context and English text. The rest are `faults`."""

    forms: dict[tuple[str | None, str], tuple[str, ...]]
    plural_form: Callable[[int], int]
    faults: list[str]


def read_translations(file: Traversable) -> Translations:
    from babel.messages.pofile import read_po  # It is slow to import, and English never needs it.

    with file.open("r", encoding="utf-8-sig") as stream:
        catalog = read_po(stream, ignore_obsolete=True, abort_invalid=True)
    read = Translations({}, c2py(catalog.plural_expr), [])
    for message in filter(lambda each: each.id, catalog):
        english = _as_tuple(message.id)[0]
        if fault := next(_faults(message, catalog.num_plurals, read.plural_form), None):
            read.faults.append(f"“{english}” {fault}")
        else:
            read.forms[message.context, english] = _as_tuple(message.string)
    return read


def _faults(message: "Message", plurals: int, plural_form: Callable[[int], int]) -> Iterator[str]:
    english, forms = _as_tuple(message.id), _as_tuple(message.string)
    if not all(forms) or len(forms) != (plurals if message.pluralizable else 1):
        yield "is not translated"
    if message.fuzzy:
        yield "is marked as needing work"
    wanted = places_in(english[-1])
    allowed = wanted | ({"{count}"} if message.pluralizable else set())
    for index, form in enumerate(forms):
        given = places_in(form)
        if message.pluralizable and _is_for_one_number(plural_form, index):
            given.add("{count}")  # It can be spelt out, as in "one die".
        yield from (f"has no place {place}" for place in sorted(given - allowed))
        yield from (f"has lost {place}" for place in sorted(wanted - given))


@cache
def _is_for_one_number(plural_form: Callable[[int], int], index: int) -> bool:
    return sum(plural_form(count) == index for count in range(200)) == 1


def _as_tuple(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)
