"""The named places of a message, such as `{faction}`, and the tags of one that has emphasis."""

import re
from collections.abc import Mapping

from roundkeeper.i18n.language import number

_PLACE = re.compile(r"\{(\w+)\}")
_PLACE_OR_TAG = re.compile(r"(\{[^{}]*\}|</?\w+>)")
_PSEUDO_LETTERS = str.maketrans(
    dict(zip("bcdfghjklmnpqrstvwxyz", "ƀçðƒĝĥĵķļɱñþǫŕšţṽŵẋýž", strict=True))
    | dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ", strict=True))
    | {"a": "áá", "e": "éé", "i": "îî", "o": "öö", "u": "ûû"}
)


def filled(message: str, places: Mapping[str, object]) -> str:
    """What goes in a place is never read for places itself."""

    def text_for(found: re.Match[str]) -> str:
        value = places.get(found[1], found[0])
        return number(value) if isinstance(value, int | float) else str(value)

    return _PLACE.sub(text_for, message) if places else message


def places_in(message: str) -> set[str]:
    return set(_PLACE_OR_TAG.findall(message))


def pseudo(message: str) -> str:
    """About a third longer, and with no plain letter left but in its places and tags."""
    parts = _PLACE_OR_TAG.split(message)
    parts[::2] = (words.translate(_PSEUDO_LETTERS) for words in parts[::2])
    return "".join(parts)
