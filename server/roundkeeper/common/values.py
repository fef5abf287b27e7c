"""The base of every immutable value, and the field types that commands and scenarios share."""

import re
from difflib import get_close_matches
from functools import cache, partial
from typing import Annotated, Any, Self, TypeVar, cast

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

from roundkeeper.common import limits
from roundkeeper.i18n import tr

Json = dict[str, Any]
V = TypeVar("V", bound="Value")
D = TypeVar("D")

# Control characters and direction overrides, which could garble the words around a name.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Value(BaseModel):
    # Built on first use, since no process needs more than a share of the models.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def copied_from(cls, *sources: object, **given: object) -> Self:
        """Takes each field that is not `given` from the last source that has one of that name."""
        found = {name: value for each in sources for name, value in vars(each).items()}
        return cls.model_validate({n: found[n] for n in cls.model_fields if n in found} | given)

    def but(self, **fields: object) -> Self:
        return self.model_validate({**self.__dict__, **fields})


class Input(Value):
    """A value that a person wrote, so a misspelt key gets a suggestion."""

    @model_validator(mode="before")
    @classmethod
    def _name_unknown_keys(cls, given: object) -> object:
        known = _keys_of(cls)
        for key in given if isinstance(given, dict) else ():
            if key not in known:
                guess = get_close_matches(str(key)[:40], known, n=1)
                if guess:
                    mend = tr("Did you mean “{guess}”?", guess=guess[0])
                else:
                    mend = (
                        tr("Use: {keys}.", keys=", ".join(known)) if known else tr("Leave it out.")
                    )
                raise PydanticCustomError(
                    "unknown_key",
                    tr("is not known here. {mend}", mend=mend),
                    {"key": ascii(key)[1:-1][:40]},
                )
        return given


@cache
def _keys_of(model: type[Input]) -> tuple[str, ...]:
    return tuple(field.alias or name for name, field in model.model_fields.items())


def pick(shape: type[D], source: object, /, **given: object) -> D:
    """A TypedDict of this shape. Each key that is not `given` is read from the object or dict."""
    read = source.__getitem__ if isinstance(source, dict) else partial(getattr, source)
    return cast(
        D, {key: given[key] if key in given else read(key) for key in shape.__annotations__}
    )


def _tidy_text(given: object) -> object:
    return _UNPRINTABLE.sub("", given).strip() if isinstance(given, str) else given


def _tidy_name(given: object) -> object:
    return _tidy_text(" ".join(given.split())) if isinstance(given, str) else given


def _not_boolean(given: object) -> object:
    if isinstance(given, bool | str):
        raise PydanticCustomError(
            "not_a_number", tr("should be a number, without quotation marks.")
        )
    return given


Remark = Annotated[str, Field(max_length=limits.TEXT_CHARACTERS), BeforeValidator(_tidy_text)]
"""Text that may be left empty."""
Text = Annotated[
    str, Field(min_length=1, max_length=limits.TEXT_CHARACTERS), BeforeValidator(_tidy_text)
]
"""Up to 2,000 characters."""
Name = Annotated[
    str, Field(min_length=1, max_length=limits.NAME_CHARACTERS), BeforeValidator(_tidy_name)
]
"""One line of up to 80 characters."""
Id = Annotated[str, Field(min_length=1, max_length=200)]
Slug = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]{0,39}$")]
"""A short id, as a scenario writes one."""
Flag = Annotated[bool, Field(strict=True)]
Count = Annotated[int, Field(strict=True, ge=0, le=1_000_000)]
"""A whole number from 0."""
Amount = Annotated[int, Field(strict=True, ge=1, le=1_000_000)]
"""A whole number from 1."""
Difference = Annotated[int, Field(strict=True, ge=-1_000_000, le=1_000_000)]
"""A whole number, up or down."""
GameTime = Annotated[int, Field(strict=True, ge=0, le=2**50)]
Minutes = Annotated[
    float, Field(gt=0, le=limits.COUNTDOWN_SECONDS // 60), BeforeValidator(_not_boolean)
]
Seconds = Annotated[float, Field(gt=0, le=limits.COUNTDOWN_SECONDS), BeforeValidator(_not_boolean)]
SecondsMoreOrLess = Annotated[
    float,
    Field(ge=-limits.COUNTDOWN_SECONDS, le=limits.COUNTDOWN_SECONDS),
    BeforeValidator(_not_boolean),
]


def milliseconds(*, minutes: float = 0, seconds: float = 0) -> int:
    return round(minutes * 60_000 + seconds * 1_000)
