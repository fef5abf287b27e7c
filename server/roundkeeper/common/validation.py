"""Turns pydantic's errors into a key and plain words about it."""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from roundkeeper.common.labels import label
from roundkeeper.common.refusal import Refusal
from roundkeeper.common.rewording import Reworded
from roundkeeper.common.values import Json, V
from roundkeeper.common.words import quoted
from roundkeeper.i18n import marked, tr, translated

_PLAIN = {
    # Translators: Words like these follow a field's name. Each can be a sentence of its own.
    "missing": marked("is missing. Add it."),
    "string_type": marked("should be text, in quotation marks."),
    "string_unicode": marked("holds broken characters. Type it again."),
    "string_too_short": marked("is empty. Write something."),
    "string_too_long": marked("is too long. Keep it to {max_length} characters."),
    "int_type": marked("should be a whole number, without quotation marks."),
    "float_type": marked("should be a number."),
    "bool_type": marked("should be true or false."),
    "tuple_type": marked("should be a list."),
    "dict_type": marked("should be a table of keys and values."),
    "model_type": marked("should be a table of keys and values."),
    "model_attributes_type": marked("should be a table of keys and values."),
    "too_short": marked("has too few entries. Give at least {min_length}."),
    "too_long": marked("has too many entries. Keep it to {max_length}."),
    "greater_than": marked("should be more than {gt}."),
    "greater_than_equal": marked("should be {ge} or more."),
    "less_than": marked("should be less than {lt}."),
    "less_than_equal": marked("should be {le} or less."),
    "literal_error": marked("should be {expected}."),
    "union_tag_not_found": marked("needs a “type”."),
    "union_tag_invalid": marked("has an unknown type. Use one of {expected_tags}."),
    "string_pattern_mismatch": marked(
        "should be a short id: lower-case letters, digits, - and _, starting with a letter."
    ),
}
_ON_A_FORM = {
    "too_short": marked("is too short. Give at least {min_length}."),
    "too_long": marked("is too long. Keep it to {max_length}."),
    "int_type": marked("should be a whole number."),
    "literal_error": marked("is not one of the choices."),
    "string_pattern_mismatch": marked(
        "should start with a to z, and hold only those, digits and dashes."
    ),
}
_WRONG_SHAPE = (
    "missing",
    "unknown_key",
    "union_tag_not_found",
    "union_tag_invalid",
    "not_a_number",
)


def validated(model: type[V], given: Json) -> V:
    """Refuses what does not fit the model."""
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise refusal_for(error, given) from None


def refusal_for(
    error: ValidationError, given: object, own_words: Mapping[str, str] | None = None
) -> Refusal:
    """The first fault of a request, with its key as the refusal's `field`.

    What someone may have filled in on a form is named as a form names it. A request of the wrong
    shape can come only from a script, whose author is better served by the key.
    """
    fault = next(_faults(error))
    path = _own_path(fault, given)
    key = _key(path)
    if _is_a_scripts(fault):
        subject, plain = quoted(key) if key else tr("This"), _PLAIN
    else:
        is_list = fault["type"] in ("too_short", "too_long")
        subject = label(path, is_list=is_list) if path else tr("This")
        plain = {**_PLAIN, **_ON_A_FORM, **(own_words or {})}
    # Translators: As in "The name" and "is empty." Put a colon between them, if they would inflect.
    words = tr("{field} {problem}", field=subject, problem=_words(fault, plain))
    return Refusal("malformed", words, field=key or None)


def _is_a_scripts(fault: ErrorDetails) -> bool:
    if fault["type"] in _WRONG_SHAPE or "[key]" in fault["loc"]:
        return True
    if fault["type"] == "literal_error":
        return bool(fault["input"])
    # A form's box can be left empty, or hold a fraction where a whole number belongs.
    return fault["type"].endswith("_type") and not isinstance(fault["input"], float | None)


def complaints(
    error: ValidationError, given: object, own_words: Mapping[str, str] | None = None
) -> Iterator[tuple[str, str]]:
    """Each fault as a key such as `sites[3].position` (counted from 1) and what to do about it.

    `own_words`, by pydantic's type of error, are for mends that depend on the notation.
    """
    plain = {**_PLAIN, **(own_words or {})}
    for fault in _faults(error):
        yield _key(_own_path(fault, given)), _words(fault, plain)


def _faults(error: ValidationError) -> Iterator[ErrorDetails]:
    faults = error.errors(include_url=False)
    parents = {fault["loc"][:end] for fault in faults for end in range(len(fault["loc"]))}
    # A list whose entries were all rejected is also reported as too short.
    return (each for each in faults if each["type"] != "too_short" or each["loc"] not in parents)


def _own_path(fault: ErrorDetails, given: object) -> Sequence[int | str]:
    """The way to a fault through what was given, without the steps that pydantic adds."""
    unknown = (fault["ctx"]["key"],) if fault["type"] == "unknown_key" else ()
    path: list[int | str] = []
    for step in (*fault["loc"], *unknown):
        if isinstance(step, int):
            path.append(step)
            given = given[step] if isinstance(given, list | tuple) and step < len(given) else None
        elif step == "[key]" or (
            isinstance(given, dict) and given.get("type") == step and step not in given
        ):
            continue  # pydantic names a union's member, or a key's own fault, as though a key
        else:
            path.append(excerpt(step))
            given = given.get(step) if isinstance(given, dict) else None
    return path


def _key(path: Sequence[int | str]) -> str:
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in path)
    return "".join(steps).lstrip(".")


def excerpt(given: str) -> str:
    """Someone's own text, cut to fit in a one-line message, with nothing in it to hide."""
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in given[:60])
    return f"{shown}…" if len(given) > 60 else shown


def _words(fault: ErrorDetails, plain: Mapping[str, str]) -> str:
    if fault["type"] in plain:
        return translated(plain[fault["type"]], **fault.get("ctx", {}))
    match fault.get("ctx"):
        case {"error": ValueError(args=(Reworded() as given,))}:
            return given
    words = fault["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return words if words.endswith((".", "?", "!")) else f"{words}."
