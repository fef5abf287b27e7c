"""The screens' types for records and commands."""

import json
from collections.abc import Iterable, Mapping

from pydantic import BaseModel

from roundkeeper.engine.emblems import EMBLEMS
from roundkeeper.engine.ruleset import Ruleset
from roundkeeper.engine.values import Json

_PLAIN = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean"}


def protocol(rulesets: Iterable[Ruleset]) -> str:
    shared: dict[str, Json] = {}
    records: dict[str, str] = {}
    commands: dict[str, str] = {}
    for ruleset in rulesets:
        for kind, record in ruleset.kinds.items():
            fields = _fields(_schema(record, shared), all_present=True)
            records[kind] = "; ".join([f'kind: "{kind}"', *fields])
        for name, command in ruleset.command_types.items():
            if not command.senders <= {"timekeeper", "walk_in"}:
                fields = _fields(_schema(command, shared), all_present=False)
                commands[name] = "; ".join([f'type: "{name}"', *fields])
    return "\n".join(
        [
            "// Written by `python -m scripts.generate` from the server's models. Do not edit.",
            "",
            *(_shared(name, shared[name]) for name in sorted(shared)),
            "",
            "export interface Kinds {",
            *(f"  {kind}: {{ {fields} }};" for kind, fields in records.items()),
            "}",
            "",
            "export type Command =",
            *(f"  | {{ {fields} }}" for fields in commands.values()),
            "",
            f"export const EMBLEMS: Record<string, string> = {json.dumps(EMBLEMS, indent=2)};",
            "",
        ]
    )


def _schema(model: type[BaseModel], shared: dict[str, Json]) -> Json:
    schema = model.model_json_schema()
    shared.update(schema.get("$defs", {}))
    return schema


def _shared(name: str, schema: Json) -> str:
    # A union's members are written by the screens too, which may leave their defaults out.
    fields = _fields(schema, all_present="type" not in schema["properties"])
    return f"export type {name} = {{ {'; '.join(fields)} }};"


def _fields(schema: Json, *, all_present: bool) -> list[str]:
    required = {"type", *schema.get("required", ())}
    return [
        f"{name}{'' if all_present or name in required else '?'}: {_type(field)}"
        for name, field in schema["properties"].items()
        if name != "audience"
    ]


def _type(schema: Mapping[str, object] | object) -> str:
    match schema:
        case {"$ref": str(ref)}:
            return ref.rpartition("/")[2]
        case {"const": value}:
            return json.dumps(value)
        case {"enum": list(values)}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": list(members)} | {"oneOf": list(members)}:
            return " | ".join(map(_type, members))
        case {"type": "array", "items": items}:
            return f"Array<{_type(items)}>"
        case {"type": "object", "additionalProperties": values}:
            return f"Record<string, {_type(values)}>"
        case {"type": str(name)}:
            return _PLAIN.get(name, name)
    return "unknown"
