"""The JSON Schema of scenario files. Run this module to write the shipped copy again."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from tablewright.referee.scenario import Scenario
from tablewright.referee.story.schema import Adventure, Campaign, Part, Party
from tablewright.scenarios.experiment import TELLING_FIELDS, Experiment

SHIPPED = Path(__file__).with_name("scenario.schema.json")
_DRAFT = "http://json-schema.org/draft-07/schema#"  # The latest that editors all know.


class FieldsOnly(GenerateJsonSchema):
    # A formula is no JSON default, and reading a file needs no defaults.
    ignored_warning_kinds = GenerateJsonSchema.ignored_warning_kinds | {"non-serializable-default"}


class _WithShorthands(FieldsOnly):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        written = super().function_before_schema(schema)
        if schema["schema"]["type"] == "model-fields" or schema.get("json_schema_input_schema"):
            return written
        if written.get("type") == "array" and "items" in written:
            return {"anyOf": [written, written["items"]]}
        if "$ref" in written:  # A shared trait, by its name.
            return {"anyOf": [written, {"type": "string"}]}
        if written.get("type") in ("integer", "string"):  # A span of time, or a Challenge Rating.
            return {"type": ["number", "string"]}
        return written

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        written = super().model_schema(schema)
        if issubclass(schema["cls"], Part) and schema["cls"].short:
            written["type"] = ["object", "string"]
        return written

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        written = super().tuple_schema(schema)
        if places := written.pop("prefixItems", None):
            written["items"] = places[0] if places.count(places[0]) == len(places) else {}
        return written


def _kind(model: type) -> dict[str, str]:
    return {"$ref": f"#/definitions/{model.__name__}"}


def _with_any(*fields: str) -> dict[str, Any]:
    return {"anyOf": [{"required": [field]} for field in fields]}


def editor_schema() -> str:
    """It tells a file's kind as the loader does, so that an editor reports that kind's faults."""
    definitions = models_json_schema(
        [(model, "validation") for model in (Scenario, Adventure, Campaign, Party, Experiment)],
        ref_template="#/definitions/{model}",
        schema_generator=_WithShorthands,
    )[1]["$defs"]
    named = {"type": "string", "description": "A built-in name, or a path from this file."}
    definitions["Campaign"]["properties"]["adventures"]["items"] = {
        "anyOf": [named, _kind(Adventure)]
    }
    is_party = {"required": ["party"], "propertyNames": {"enum": list(Party.model_fields)}}
    of_one_game = {
        "if": _with_any("adventures", "endless"),
        "then": _kind(Campaign),
        "else": {
            "if": _with_any("rooms", "endings", "premise"),
            "then": _kind(Adventure),
            "else": {"if": is_party, "then": _kind(Party), "else": _kind(Scenario)},
        },
    }
    schema = {
        "$schema": _DRAFT,
        "title": "A Tablewright fight, adventure, campaign, party or experiment",
        "if": _with_any(*TELLING_FIELDS),
        "then": _kind(Experiment),
        "else": of_one_game,
        "definitions": definitions,
    }
    return json.dumps(schema, indent=1) + "\n"


if __name__ == "__main__":
    SHIPPED.write_text(editor_schema(), "utf-8")
