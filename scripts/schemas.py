"""How the scripts have pydantic write JSON schemas."""

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import DataclassField, ModelField, TypedDictField


class PlainNames(GenerateJsonSchema):
    """A generic model has its plain name."""

    def normalize_name(self, name: str) -> str:
        return super().normalize_name(name).partition("_Annotated")[0]


class AsSent(GenerateJsonSchema):
    """A model is sent with its defaults, so only a TypedDict's `NotRequired` key can be missing."""

    def field_is_required(
        self, field: ModelField | DataclassField | TypedDictField, total: bool
    ) -> bool:
        return field["type"] != "typed-dict-field" or super().field_is_required(field, total)
