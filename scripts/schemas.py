"""JSON schemas in which a generic model has its plain name."""

from pydantic.json_schema import GenerateJsonSchema


class PlainNames(GenerateJsonSchema):
    def normalize_name(self, name: str) -> str:
        return super().normalize_name(name).partition("_Annotated")[0]
