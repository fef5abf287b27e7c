"""Turns pydantic's errors into a key and plain words about it."""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import ValidationError
from pydantic_core import ErrorDetails

_PLAIN = {
    "missing": "is missing. Add it.",
    "string_type": "should be text, in quotation marks.",
    "string_unicode": "holds broken characters. Type it again.",
    "string_too_short": "is empty. Write something.",
    "string_too_long": "is too long. Keep it to {max_length:,} characters.",
    "int_type": "should be a whole number, without quotation marks.",
    "float_type": "should be a number.",
    "bool_type": "should be true or false.",
    "tuple_type": "should be a list.",
    "dict_type": "should be a table of keys and values.",
    "model_type": "should be a table of keys and values.",
    "model_attributes_type": "should be a table of keys and values.",
    "too_short": "has too few entries. Give at least {min_length}.",
    "too_long": "has too many entries. Keep it to {max_length:,}.",
    "greater_than": "should be more than {gt:,.15g}.",
    "greater_than_equal": "should be {ge:,.15g} or more.",
    "less_than": "should be less than {lt:,.15g}.",
    "less_than_equal": "should be {le:,.15g} or less.",
    "literal_error": "should be {expected}.",
    "union_tag_not_found": "needs a “type”.",
    "union_tag_invalid": "has an unknown type. Use one of {expected_tags}.",
    "string_pattern_mismatch": (
        "should be a short id: lower-case letters, digits, - and _, starting with a letter."
    ),
}


def complaints(
    error: ValidationError, given: object, own_words: Mapping[str, str] | None = None
) -> Iterator[tuple[str, str]]:
    """Each fault as a key such as `sites[3].position` (counted from 1) and what to do about it.

    `own_words`, by pydantic's type of error, are for mends that depend on the notation.
    """
    plain = {**_PLAIN, **(own_words or {})}
    faults = error.errors(include_url=False)
    parents = {fault["loc"][:end] for fault in faults for end in range(len(fault["loc"]))}
    for fault in faults:
        # A list whose entries were all rejected is also reported as too short.
        if fault["type"] != "too_short" or fault["loc"] not in parents:
            yield _key(_path(fault), given), _words(fault, plain)


def _path(fault: ErrorDetails) -> Sequence[int | str]:
    if fault["type"] == "unknown_key":
        return (*fault["loc"], fault["ctx"]["key"])
    return fault["loc"]


def _key(path: Sequence[int | str], given: object) -> str:
    key = ""
    for step in path:
        if isinstance(step, int):
            key += f"[{step + 1}]"
            given = given[step] if isinstance(given, list | tuple) and step < len(given) else None
        elif step == "[key]" or (
            isinstance(given, dict) and given.get("type") == step and step not in given
        ):
            continue  # pydantic names a union's member, or a key's own fault, as though a key
        else:
            key += f".{excerpt(step)}"
            given = given.get(step) if isinstance(given, dict) else None
    return key.lstrip(".")


def excerpt(given: str) -> str:
    """Someone's own text, cut to fit in a one-line message, with nothing in it to hide."""
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in given[:60])
    return f"{shown}…" if len(given) > 60 else shown


def _words(fault: ErrorDetails, plain: Mapping[str, str]) -> str:
    if fault["type"] in plain:
        return plain[fault["type"]].format(**fault.get("ctx", {}))
    words = fault["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return words if words.endswith((".", "?")) else f"{words}."
