"""Writes a scenario as TOML the way a person would: a heading for each thing, no defaults."""

from typing import Any

import tomlkit

from roundkeeper.common.values import Json
from roundkeeper.editing.form import Form
from roundkeeper.editing.shapes import without_defaults

WIDTH = 100
INDENT = "    "


def write(form: Form, settings: Json) -> str:
    """Mistakes are written too, so that unfinished work can go to another computer."""
    top: Json = without_defaults(form.table, settings)
    order = dict.fromkeys((*(key for each in form.sections() for key in each["keys"]), *top))
    loose: Json = {}
    headed = []
    for key, value in ((key, top[key]) for key in order if key in top):
        if isinstance(value, dict):
            headed.append(f"[{_key(key)}]\n{_lines(value)}")
        elif _is_tables(value):
            headed += [f"[[{_key(key)}]]\n{_lines(each)}" for each in value]
        else:
            loose[key] = value
    return "\n".join((_lines(loose), *headed))


def _lines(table: Json) -> str:
    return "".join(f"{_key(key)} = {_value(each, outermost=True)}\n" for key, each in table.items())


def _value(value: Any, *, outermost: bool = False) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_value(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        entries = [_value(each) for each in value]
        line = f"[{', '.join(entries)}]"
        if outermost and len(line) > WIDTH - 20:
            return "[\n" + "".join(f"{INDENT}{each},\n" for each in entries) + "]"
        return line
    # Between triple quotes, a reader would drop the return from a Windows line end.
    paragraphs = outermost and isinstance(value, str) and "\n" in value and "\r" not in value
    item = tomlkit.string(value, multiline=True) if paragraphs else tomlkit.item(value)
    return item.as_string()


def _key(key: str) -> str:
    return tomlkit.key(key).as_string()


def _is_tables(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, dict) for each in value)
