"""The manual's page of a ruleset's scenario keys, from its model and the editor's words."""

import json
from collections.abc import Iterator

from roundkeeper.common.values import Json
from roundkeeper.editing.form import WithLineage
from roundkeeper.editing.wording import FieldWords, VariantWords, in_words, wording_of
from roundkeeper.kit.ruleset import Ruleset

_KINDS = {"string": "text", "integer": "whole number", "boolean": "true or false"}
_LONGEST_DEFAULT = 200


def scenario_reference(ruleset: Ruleset) -> str:
    return "\n".join(_Page(ruleset).lines()) + "\n"


class _Page:
    def __init__(self, ruleset: Ruleset) -> None:
        self.id, self.wording = ruleset.id, wording_of(ruleset)
        self.schema = ruleset.scenario_type.model_json_schema(schema_generator=WithLineage)
        self.paths: dict[str, str] = {}
        """By reference, the key under which each table was first met, which is its heading."""
        self.results: dict[str, str] = {}

    def lines(self) -> Iterator[str]:
        yield f"# Scenario keys of `{self.id}`\n"
        yield "Written from the server's models by `python -m scripts.generate`."
        yield "[Scenarios](scenarios.md) explains the format. A key that holds the same table as an"
        yield "earlier one links to that one's heading."
        yield from self._section("Top level", self.schema, "")
        yield "\n## Results\n\nEach is a table with a `type`, and the keys below."
        for name, reference in sorted(self.results.items()):
            words = self.wording.variants.get(name, VariantWords())
            about = _sentences(words.label, words.help)
            yield f"\n### Result `{name}`\n"
            yield about or "The reward of a roll, which a scenario cannot use."
            if about:
                yield from self._rows(self._model(reference), f"{name}.", tag="type")

    def _model(self, reference: str) -> Json:
        model: Json = self.schema["$defs"][reference.rpartition("/")[2]]
        return model

    def _section(self, heading: str, model: Json, prefix: str) -> Iterator[str]:
        known = len(self.paths)
        yield f"\n## {heading}"
        yield from self._rows(model, prefix)
        for reference, path in list(self.paths.items())[known:]:
            yield from self._section(f"`{path}`", self._model(reference), f"{path}.")

    def _rows(self, model: Json, prefix: str, tag: str = "") -> Iterator[str]:
        fields = self.wording.table(model["lineage"]).fields
        keys = [key for key in model["properties"] if key != tag]
        if keys:
            yield "\n| Key | Default | Holds | In the editor |\n|---|---|---|---|"
        for key in keys:
            schema, words = model["properties"][key], fields.get(key, FieldWords())
            required = key in model.get("required", ()) or words.needed
            default = "required" if required else _default(schema.get("default"), words)
            holds = "id" if key == "id" else self._holds(schema, words, prefix + key)
            label = ": ".join(filter(None, (words.under, words.label or in_words(key))))
            yield f"| `{key}` | {default} | {holds} | {_sentences(f'**{label}**', words.help)} |"

    def _holds(self, schema: Json, words: FieldWords, path: str) -> str:
        match schema:
            case {"anyOf": members}:
                given = (each for each in members if each != {"type": "null"})
                return " or ".join(self._holds(each, words, path) for each in given)
            case {"$ref": reference}:
                heading = self.paths.setdefault(reference, path)
                return f"[table](#{heading.replace('.', '')})"
            case {"discriminator": {"mapping": mapping}}:
                self.results |= mapping
                return "[result](#results)"
            case {"enum": values}:
                return ", ".join(f"`{each}`" for each in values if each not in words.never)
            case {"items": item}:
                count = _range(schema.get("minItems") or None, schema.get("maxItems"))
                return f"list{count}: {self._holds(item, words, path)}"
            case {"patternProperties": patterns}:
                keys = f"one of `{words.keyed_by}`" if words.keyed_by else "id"
                return f"by {keys}, a {self._holds(next(iter(patterns.values())), words, path)}"
            case {"type": "string"} if words.names:
                things = f"one of `{words.names.replace(' or ', '` or `')}`"
                return ", ".join((*(f"`{each}`" for each in words.choices), things))
            case {"type": "string", "maxLength": most}:
                return f"text{_range(None, most)}"
        kind = _KINDS.get(schema["type"], str(schema["type"]))
        above = f" above {schema['exclusiveMinimum']}" if "exclusiveMinimum" in schema else ""
        return kind + above + _range(schema.get("minimum"), schema.get("maximum"))


def _range(least: float | None, most: float | None) -> str:
    if most is None:
        return "" if least is None else f" ({least:,} or more)"
    if least is None:
        return f" (up to {most:,})"
    return f" ({most:,})" if least == most else f" ({least:,} to {most:,})"


def _default(value: object, words: FieldWords) -> str:
    if value is None or value in ("", []):
        return words.unset.removesuffix("Choose…") or "none"
    text = _toml(value)
    return f"`{text}`" if len(text) <= _LONGEST_DEFAULT else "the usual"


def _toml(value: object) -> str:
    match value:
        case dict():
            given = {key: each for key, each in value.items() if each not in (None, "", [])}
            return "{" + ", ".join(f"{key} = {_toml(each)}" for key, each in given.items()) + "}"
        case list():
            return f"[{', '.join(map(_toml, value))}]"
        case float():
            return f"{value:g}"
    return json.dumps(value, ensure_ascii=False)


def _sentences(*parts: str) -> str:
    return " ".join(part.removesuffix(".") + "." for part in parts if part)
