"""Seeded ways to make up JSON that fits a schema, and to spoil JSON and bytes."""

import copy
from contextlib import suppress

from pydantic import ValidationError

ODD_VALUES = (
    *(None, True, False, 0, 1, -1, 7, 10**6, 2**63, -(10**30), 0.5, 1e-9, 1e308, float("nan")),
    *("", " ", "x", "0", "\0", "\ud800", "é" * 3_000, "a\nb", "../..", "{}", "=1+1", "<b>", "#"),
    *([], [[]], [None], [1] * 300, ["x"] * 30, {}, {"": {}}, {"type": "x"}),
)
WORDS = ("Dig", "Wanda", "Who goes there?", "“Quoted.”", "疫病", "two\nlines", "a", "dawn")
TRIES_TO_FIT = 200


class Inventor:
    """Makes up commands for any ruleset, about the records in a view."""

    def __init__(self, luck, view):
        self._luck = luck
        self._schemas = {}
        self.look_at(view)

    def look_at(self, view):
        self._ids = {}
        for record in view:
            self._ids.setdefault(record["kind"], []).append(record["id"])

    def fields(self, command):
        """They pass the command's validation, so that it is the rules that they meet."""
        if command not in self._schemas:
            self._schemas[command] = command.model_json_schema()
        schema = self._schemas[command]
        for _ in range(TRIES_TO_FIT):
            fields = self._value(schema, "", schema.get("$defs", {}))
            with suppress(ValidationError):
                command.model_validate(fields)
                return fields
        raise AssertionError(f"Nothing could be made up for {command.type}.")

    def _value(self, schema, name, shapes):
        luck = self._luck
        if "$ref" in schema:
            return self._value(shapes[schema["$ref"].rpartition("/")[2]], name, shapes)
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self._value(luck.choice(options), name, shapes)
        if "const" in schema or "enum" in schema:
            return luck.choice(schema.get("enum") or [schema["const"]])
        match schema.get("type"):
            case "object":
                return {
                    key: self._value(inner, key, shapes)
                    for key, inner in schema.get("properties", {}).items()
                    if key in schema.get("required", ()) or "const" in inner or luck.random() < 0.3
                }
            case "array":
                count = min(
                    schema.get("minItems", 0) + luck.randrange(3), schema.get("maxItems", 9)
                )
                items = schema.get("prefixItems") or [schema.get("items", {})] * count
                return [self._value(inner, name.removesuffix("s"), shapes) for inner in items]
            case "integer" | "number":
                least, most = schema.get("minimum", -9), schema.get("maximum", 9)
                return luck.choice((least, most, *(min(max(n, least), most) for n in range(-1, 7))))
            case "boolean":
                return luck.random() < 0.5
            case "string":
                anything = luck.choice(list(self._ids.values()))
                return luck.choice(self._ids.get(name) or luck.choice((WORDS, anything)))
        return None


def spoilt(value, luck):
    """A copy with a part or two removed, doubled, or swapped for another part or an odd value."""
    whole = copy.deepcopy(value)
    for _ in range(luck.choice((1, 1, 2, 3))):
        if not (places := list(_places(whole))):
            break
        holder, key = luck.choice(places)
        way = luck.random()
        if way < 0.15:
            del holder[key]
        elif way < 0.25 and isinstance(holder, list):
            holder.append(copy.deepcopy(holder[key]))
        elif way < 0.6:
            # One of its own sort gets past validation, and on to whatever trusts it.
            alike = [h[k] for h, k in places if type(h[k]) is type(holder[key])]
            holder[key] = copy.deepcopy(luck.choice(alike))
        else:
            holder[key] = copy.deepcopy(luck.choice(ODD_VALUES))
    return whole


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def mangled(content, luck):
    """With a few stretches cut out, repeated or overwritten."""
    for _ in range(luck.choice((1, 1, 2, 8))):
        start = luck.randrange(len(content) + 1)
        end = start + luck.choice((0, 1, 1, 4, 60, len(content)))
        marks = luck.choice((b'"', b"\n", b"\0", b"[", b",", b"\xff\xff\xff\x7f", b"\xe2\x80"))
        piece = luck.choice((b"", marks, luck.randbytes(end - start), content[start:end][:99] * 50))
        content = content[:start] + piece + content[end:]
    return content
