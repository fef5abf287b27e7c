"""Reading a request's query."""

from collections.abc import Collection
from typing import TypeVar, get_args

from flask import request

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.words import listed
from roundkeeper.i18n import tr
from roundkeeper.printing.orders import Paper

T = TypeVar("T", bound=str)
U = TypeVar("U")

_SEPARATORS = {"comma": ",", "semicolon": ";"}


def all_of(name: str, choices: Collection[T]) -> list[T]:
    """The choices that are asked for under this name. Any other value is refused."""
    asked = {each.lower() for each in request.args.getlist(name)}
    if not asked.issubset(choices):
        known = listed(choices, either=True)
        raise Refusal("malformed", tr("“{name}” should be {choices}.", name=name, choices=known))
    return [each for each in choices if each in asked]


def one_of(name: str, choices: Collection[T], usual: U) -> T | U:
    return next(iter(all_of(name, choices)), usual)


def number(name: str, least: int, most: int, usual: int) -> int:
    asked = request.args.get(name, str(usual))
    if asked not in map(str, range(least, most + 1)):
        words = tr("“{name}” should be from {least} to {most}.", name=name, least=least, most=most)
        raise Refusal("malformed", words)
    return int(asked)


def paper() -> Paper:
    return one_of("paper", get_args(Paper), "a4")


def separator() -> str:
    return _SEPARATORS[one_of("separator", _SEPARATORS, "comma")]
