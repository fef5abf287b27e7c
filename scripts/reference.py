"""The manual's page of commands and records."""

import inspect
from collections.abc import Iterator, Mapping

from pydantic import BaseModel

from roundkeeper.common.values import Json
from roundkeeper.kernel.records import Record
from roundkeeper.kit.ruleset import Ruleset
from scripts.schemas import PlainNames

_SENDERS = {"player": "player", "waiting": "waiting newcomer", "gm": "GM", "organiser": "organiser"}
_PLAIN = {"string": "text", "integer": "whole number", "boolean": "true or false"}


def reference(ruleset: Ruleset) -> str:
    return "\n".join(_lines(ruleset)) + "\n"


def _lines(ruleset: Ruleset) -> Iterator[str]:
    shared: dict[str, Json] = {}
    yield f"# Commands and records of `{ruleset.id}`\n"
    yield "Written from the server's models by `python -m scripts.generate`."
    yield "[The API](api.md) says how to send them. A `?` marks a field that can be left out."
    yield "\n## Commands\n\n| Type | Who | Fields | Does |\n|---|---|---|---|"
    for name, command in sorted(ruleset.command_types.items()):
        if who := [word for sender, word in _SENDERS.items() if sender in command.senders]:
            does = _about(command) + (" Cannot be undone." if command.final else "")
            yield f"| `{name}` | {', '.join(who)} | {_fields(_schema(command, shared))} | {does} |"
    yield "\n## Records\n\nEach has a `kind` and an `id`. Times are milliseconds of game time.\n"
    yield "| Kind | Fields | Is |\n|---|---|---|"
    for kind, record in sorted(ruleset.kinds.items()):
        fields = _fields(_schema(record, shared), ("id", "audience"), all_present=True)
        yield f"| `{kind}` | {fields} | {_about(record)} |"
    yield "\n## Shapes\n\n[The scenario format](scenarios.md) says what each *result* does.\n"
    yield "| Shape | Fields |\n|---|---|"
    for name, schema in sorted(shared.items()):
        if "type" not in schema["properties"]:
            yield f"| {name} | {_fields(schema, all_present=True)} |"


def _schema(model: type[BaseModel], shared: dict[str, Json]) -> Json:
    schema = model.model_json_schema(
        schema_generator=PlainNames,
        mode="serialization" if issubclass(model, Record) else "validation",
    )
    shared.update(schema.get("$defs", {}))
    return schema


def _about(model: type[BaseModel]) -> str:
    return " ".join((inspect.getdoc(model) or "").split())


def _fields(schema: Json, skipped: tuple[str, ...] = (), *, all_present: bool = False) -> str:
    required = schema["properties"] if all_present else schema.get("required", ())
    return "<br>".join(
        f"`{name}`{'' if name in required else '?'}: {_type(field)}"
        for name, field in schema["properties"].items()
        if name not in skipped
    )


def _type(schema: Mapping[str, object] | object) -> str:
    match schema:
        case {"$ref": str(ref)}:
            return ref.rpartition("/")[2]
        case {"discriminator": _}:
            return "result"
        case {"const": value}:
            return f"`{value}`"
        case {"enum": list(values)}:
            return ", ".join(f"`{value}`" for value in values)
        case {"anyOf": list(members)}:
            return " or ".join(map(_type, members))
        case {"type": "array", "items": items}:
            return f"list of {_type(items)}"
        case {"type": str(name)}:
            return _PLAIN.get(name, name)
    return "anything"
