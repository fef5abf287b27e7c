"""The screens' types for records, commands and the API's replies."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping

from pydantic import BaseModel, TypeAdapter
from typing_extensions import TypeForm

from roundkeeper.common.values import Json
from roundkeeper.features.actions import ACTIONS
from roundkeeper.features.actions.flow import Decline, Share, Withdraw
from roundkeeper.features.factions.emblems import EMBLEMS
from roundkeeper.features.standard import FEATURES
from roundkeeper.features.tags import TAGS
from roundkeeper.kernel.commands import Command
from roundkeeper.kernel.feature import by_name, defined_by
from roundkeeper.kernel.records import Record
from roundkeeper.kit.ruleset import Ruleset
from scripts.schemas import AsSent, PlainNames

_PLAIN = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean"}
_HEADER = "// Written by `python -m scripts.generate` from the server's models. Do not edit."
# The screens share their types for every feature, but for the commands to which games add.
_FEATURES = (*FEATURES, TAGS)
_RECORDS = tuple(by_name(defined_by((*_FEATURES, ACTIONS), Record), "kind").values())
_COMMANDS: tuple[type[Command], ...] = (
    *by_name(defined_by(_FEATURES, Command), "type").values(),
    Withdraw,
    Decline,
    Share,
)

_JOINED = """
/** A ruleset's own `protocol.ts` fills these in, for the code that is checked with it. */
export interface OwnKinds {}
export interface OwnCommands {}

export type Kinds = Omit<CommonKinds, keyof OwnKinds> & OwnKinds;
type Commands = Omit<CommonCommands, keyof OwnCommands> & OwnCommands;
export type Command = Commands[keyof Commands];
"""
_ADDED = """
declare module "../../connection/protocol" {
  interface OwnKinds extends TheseKinds {}
  interface OwnCommands extends TheseCommands {}
}
"""


def common_protocol(*replies: TypeForm[object]) -> str:
    shapes, kinds, commands = _types(_RECORDS, _COMMANDS)
    return "\n".join(
        [
            _HEADER,
            "",
            *shapes,
            "",
            *_replies(replies),
            "",
            *_interface("CommonKinds", kinds),
            "",
            *_interface("CommonCommands", commands),
            _JOINED,
            f"export const EMBLEMS: Record<string, string> = {json.dumps(EMBLEMS, indent=2)};",
            "",
        ]
    )


def own_protocol(ruleset: Ruleset) -> str:
    shapes, kinds, commands = _types(
        (each for each in ruleset.kinds.values() if each not in _RECORDS),
        (each for each in ruleset.command_types.values() if each not in _COMMANDS),
    )
    return "\n".join(
        [
            _HEADER,
            "",
            *shapes,
            "",
            *_interface("TheseKinds", kinds),
            "",
            *_interface("TheseCommands", commands),
            _ADDED,
        ]
    )


def reply_protocol(*replies: TypeForm[object]) -> str:
    return "\n".join([_HEADER, "", *_replies(replies), ""])


def _replies(replies: Iterable[TypeForm[object]]) -> list[str]:
    """A type for each of these replies, and for each model or TypedDict within them."""
    _, schema = TypeAdapter.json_schemas(
        [(repr(each), "serialization", TypeAdapter(each)) for each in replies],
        schema_generator=AsSent,
    )
    return sorted(
        f"export type {_name(name)} = {_type(each)};" for name, each in schema["$defs"].items()
    )


def _name(reference: str) -> str:
    """Pydantic puts the module before a name that two models share. Only its last part is kept."""
    parts = reference.rpartition("/")[2].split("__")[-2:]
    return "".join(part[0].upper() + part[1:] for part in parts)


def _types(
    records: Iterable[type[Record]], commands: Iterable[type[Command]]
) -> tuple[list[str], dict[str, str], dict[str, str]]:
    shared: dict[str, Json] = {}
    kinds = {
        each.kind: "; ".join([f'kind: "{each.kind}"', *_fields(_schema(each, shared), whole=True)])
        for each in records
    }
    held = set(shared)
    types = {
        each.type: "; ".join([f'type: "{each.type}"', *_fields(_schema(each, shared), whole=False)])
        for each in commands
        if not each.senders <= {"timekeeper", "walk_in"}
    }
    return [_shared(name, shared[name], name in held) for name in sorted(shared)], kinds, types


def _interface(name: str, members: Mapping[str, str]) -> Iterator[str]:
    yield f"interface {name} {{"
    for key, fields in sorted(members.items()):
        yield f"  {key if re.fullmatch('[a-z_]+', key) else json.dumps(key)}: {{ {fields} }};"
    yield "}"


def _schema(model: type[BaseModel], shared: dict[str, Json]) -> Json:
    schema = model.model_json_schema(
        schema_generator=PlainNames,
        mode="serialization" if issubclass(model, Record) else "validation",
    )
    shared.update(schema.get("$defs", {}))
    return schema


def _shared(name: str, schema: Json, in_a_record: bool) -> str:
    # What the screens write, a union's members included, may leave its defaults out.
    fields = _fields(schema, whole=in_a_record and "type" not in schema["properties"])
    return f"export type {name} = {{ {'; '.join(fields)} }};"


def _fields(schema: Json, *, whole: bool) -> list[str]:
    is_tagged = "const" in schema["properties"].get("type", ())
    required = {*schema.get("required", ()), *(["type"] if is_tagged else [])}
    return [
        f"{name}{'' if whole or name in required else '?'}: {_type(field)}"
        for name, field in schema["properties"].items()
        if name != "audience"
    ]


def _type(schema: Mapping[str, object] | object) -> str:
    match schema:
        case {"$ref": str(ref)}:
            return _name(ref)
        case {"const": value}:
            return json.dumps(value)
        case {"enum": list(values)}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": list(members)} | {"oneOf": list(members)}:
            return " | ".join(map(_type, members))
        case dict({"properties": _}):
            return f"{{ {'; '.join(_fields(schema, whole=False))} }}"
        case {"prefixItems": list(items)}:
            return f"[{', '.join(map(_type, items))}]"
        case {"type": "array", "items": items}:
            return f"Array<{_type(items)}>"
        case {"type": "object", "propertyNames": {"enum": _} as keys, "additionalProperties": of}:
            return f"Record<{_type(keys)}, {_type(of)}>"
        case {"type": "object", "additionalProperties": values}:
            return f"Record<string, {_type(values)}>"
        case {"type": "object", "patternProperties": dict(patterns)}:
            return f"Record<string, {_type(next(iter(patterns.values())))}>"
        case {"type": str(name)}:
            return _PLAIN.get(name, name)
    return "unknown"
