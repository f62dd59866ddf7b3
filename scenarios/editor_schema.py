"""The JSON Schema of scenario files."""

from __future__ import annotations

from pydantic.json_schema import GenerateJsonSchema


class FieldsOnly(GenerateJsonSchema):
    # A formula is no JSON default, and reading a file needs no defaults.
    ignored_warning_kinds = GenerateJsonSchema.ignored_warning_kinds | {"non-serializable-default"}
