"""Derives a ruleset's form from its scenario model's JSON schema, and adds its wording."""

from dataclasses import dataclass, replace
from functools import cache

from pydantic import ValidationError
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import ModelSchema
from typing_extensions import TypedDict

from roundkeeper.common import limits
from roundkeeper.common.values import Json, pick
from roundkeeper.editing import shapes
from roundkeeper.editing.documents import plain
from roundkeeper.editing.shapes import Shape, without_defaults
from roundkeeper.editing.wording import (
    FieldWords,
    SectionWords,
    VariantWords,
    Wording,
    in_words,
    wording_of,
)
from roundkeeper.features.standard import Scenario
from roundkeeper.i18n import ENGLISH, SHARED
from roundkeeper.kernel.scenario import SCENARIO_FORMAT
from roundkeeper.kit.ruleset import Ruleset

CONTEXT = "form"
"""The gettext context of every form's words."""

STAND_INS: Json = {
    "format": SCENARIO_FORMAT,
    "title": "Untitled",
    "factions": [{"id": "all", "name": "All", "colour": "#ffffff", "emblem": "key"}],
}
"""The least that a scenario must say."""

_LOOKUP = {"of", "times", "table"}


class Section(TypedDict):
    id: str
    label: str
    help: str
    keys: tuple[str, ...]


@dataclass(frozen=True)
class Form:
    ruleset: Ruleset
    model: type[Scenario]
    wording: Wording
    table: shapes.Table
    written_in: str = ENGLISH
    """The language of the scenarios that it is for."""

    def say(self, words: str) -> str:
        """Some of its words in the current language, from the ruleset's catalogue or the shared."""
        own = (self.ruleset.catalogue or SHARED).trc(CONTEXT, words)
        return SHARED.trc(CONTEXT, words) if own == words else own

    def label_of(self, key: str | int) -> str:
        """Of one of the scenario's own keys, in the current language."""
        labels = (field.label for field in self.table.fields if field.key == key)
        return self.say(next(labels, in_words(str(key))))

    def sections(self) -> list[Section]:
        """A key that the wording does not place gets a section of its own, at the end."""
        sections = dict(self.wording.sections)
        placed = {key for section in sections.values() for key in section.keys}
        for field in self.table.fields:
            if field.key not in placed:
                sections[field.key] = SectionWords(
                    place=1_000, label=field.label, keys=(field.key,)
                )
        ordered = sorted(sections.items(), key=lambda each: each[1].place)
        return [pick(Section, section, id=name) for name, section in ordered]


def form_of(ruleset: Ruleset, written_in: object = None) -> Form:
    """For a scenario in that language, which some defaults follow. Its labels are in English."""
    if isinstance(written_in, str) and written_in != ENGLISH and ruleset.speaks(written_in):
        return _with_defaults_in(written_in, ruleset)
    return _derived(ruleset)


@cache
def _with_defaults_in(language: str, ruleset: Ruleset) -> Form:
    form, least = _derived(ruleset), STAND_INS | {"ruleset": ruleset.id}
    try:
        english, own = (
            form.model.model_validate(least | {"language": each}).model_dump(mode="json")
            for each in (ENGLISH, language)
        )
    except ValidationError:  # It needs more keys, so its defaults cannot be found this way.
        return replace(form, written_in=language)
    changed = {key for key in own if own[key] != english[key]} - {"language"}
    fields = [
        each.but(default=without_defaults(each.shape, plain(own[each.key])))
        if each.key in changed
        else each
        for each in form.table.fields
    ]
    return replace(form, table=form.table.but(fields=fields), written_in=language)


@cache
def _derived(ruleset: Ruleset) -> Form:
    model = ruleset.scenario_type
    schema, wording = model.model_json_schema(schema_generator=WithLineage), wording_of(ruleset)
    schema["properties"] |= {"format": {"const": SCENARIO_FORMAT}, "ruleset": {"const": ruleset.id}}
    table = _ShapeBuilder(schema.get("$defs", {}), wording).table(schema)
    return Form(ruleset, model, wording, table)


class WithLineage(GenerateJsonSchema):
    """Names each model's base classes, so that it inherits their words with their fields."""

    def model_schema(self, schema: ModelSchema) -> Json:
        lineage = [each.__name__ for each in reversed(schema["cls"].__mro__)]
        return super().model_schema(schema) | {"lineage": lineage}


@dataclass(frozen=True)
class _ShapeBuilder:
    models: Json
    wording: Wording
    within: tuple[str, ...] = ()
    """The models on the way here, since one may hold itself."""

    def table(self, schema: Json, tag: str = "", fills_in: str = "") -> shapes.Table:
        words = self.wording.table(schema.get("lineage", ()))
        required = schema.get("required", ())
        ordered = dict.fromkeys(words.order) | schema["properties"]
        fields = tuple(
            self._field(key, each, words.fields.get(key, FieldWords()), key in required, fills_in)
            for key, each in ordered.items()
            if key != tag
        )
        name = next((key for key in ("name", "title") if key in schema["properties"]), None)
        title = words.title or (f"{{{name}}}" if name else "")
        return shapes.Table(
            fields=fields, title=title, **words.model_dump(exclude={"fields", "title", "order"})
        )

    def _field(
        self, key: str, schema: Json, words: FieldWords, required: bool, fills_in: str
    ) -> shapes.Field:
        shape = shapes.Plain(kind="id") if key == "id" else self._shape(schema, words)
        default = schema.get("default")
        return shapes.Field(
            key=key,
            shape=shape,
            label=words.label or in_words(key),
            required=required or (words.needed and not fills_in),
            default=None if default is None else without_defaults(shape, plain(default)),
            unset=fills_in if words.needed else words.unset,
            **words.model_dump(include={"help", "under", "only_if", "brings", "also_in"}),
        )

    def _shape(self, schema: Json, words: FieldWords) -> Shape:
        members = [each for each in schema.get("anyOf", ()) if each != {"type": "null"}]
        if len(members) == 1:
            return self._shape(members[0], words)
        if [each.get("type") for each in members] == ["integer", None]:
            lookup = self._shape(members[1], FieldWords())
            if isinstance(lookup, shapes.Table) and {f.key for f in lookup.fields} == _LOOKUP:
                return shapes.Amount(lookup=lookup)
        if "$ref" in schema and schema["$ref"] not in self.within:
            inner, model = self._follow(schema["$ref"])
            return inner._shape(model, words)
        match schema:
            case {"discriminator": {"propertyName": tag, "mapping": mapping}}:
                return self._variants(tag, mapping, words)
            case {"const": value}:
                return shapes.Fixed(value=value)
            case {"enum": values}:
                return shapes.Choice(options=tuple(_option(each, words) for each in values))
            case {"properties": _}:
                return self.table(schema)
            case {"items": items}:
                return self._many("list", items, schema, words)
            case {"patternProperties": patterns}:
                return self._many("named", next(iter(patterns.values())), schema, words)
            case {"additionalProperties": dict(entries)}:
                return self._many("named", entries, schema, words)
            case {"type": "boolean"}:
                return shapes.Plain(kind="flag")
            case {"type": "integer" | "number"}:
                bounded = "exclusiveMinimum" in schema
                return shapes.Number(signed=not bounded and schema.get("minimum", -1) < 0)
            case {"type": "string"} if words.names:
                return _reference(words.names, words)
            case {"type": "string"}:
                long = schema.get("maxLength", 0) >= limits.TEXT_CHARACTERS
                kind = words.picker or ("prose" if long else "text")
                return shapes.Plain(kind=kind, swatches=words.choices or None)
        return shapes.Plain(kind="other")

    def _follow(self, reference: str) -> tuple["_ShapeBuilder", Json]:
        inner = _ShapeBuilder(self.models, self.wording, (*self.within, reference))
        return inner, self.models[reference.rpartition("/")[2]]

    def _many(self, kind: str, entry: Json, schema: Json, words: FieldWords) -> shapes.Many:
        of = self._shape(entry, words)
        usual = "result" if isinstance(of, shapes.Variants) else getattr(of, "noun", "")
        noun = words.noun or usual or "entry"
        return shapes.Many.model_validate(
            words.model_dump(include={"kept", "kept_if", "reserved", "apart_from", "ticks", "own"})
            | {"keyed_by": _reference(words.keyed_by, words) if words.keyed_by else None}
            | {"kind": kind, "of": of, "noun": noun, "add": self.wording.add.get(noun, "")}
            | {"least": schema.get("minItems", 0), "most": schema.get("maxItems")}
        )

    def _variants(self, tag: str, mapping: dict[str, str], words: FieldWords) -> shapes.Variants:
        variants = []
        leading = (value for value, own in self.wording.variants.items() if own.leads)
        for value in dict.fromkeys((*leading, *self.wording.variants, *mapping)):
            if value in mapping and mapping[value] not in self.within:
                own = self.wording.variants.get(value, VariantWords())
                label = own.label or in_words(value)
                inner, model = self._follow(mapping[value])
                variants.append(
                    shapes.Variant(
                        value=value,
                        label=label,
                        help=own.help,
                        under=own.under,
                        offered=own.offered or value in words.also,
                        table=inner.table(model, tag, words.fills_in).but(title=own.title or label),
                    )
                )
        return shapes.Variants(tag=tag, variants=tuple(variants))


def _option(value: str | int, words: FieldWords) -> shapes.Option:
    label = words.choices.get(str(value)) or in_words(str(value))
    offered, if_set = value not in words.never, value in words.if_set
    not_in = words.not_in.get(str(value), ())
    return shapes.Option(value=value, label=label, offered=offered, if_set=if_set, not_in=not_in)


def _reference(names: str, words: FieldWords) -> shapes.Reference:
    options = tuple(_option(each, words) for each in words.choices)
    return shapes.Reference(to=tuple(names.split(" or ")), where=words.where, options=options)
