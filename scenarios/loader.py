"""Loads a scenario by its built-in name or from a file, or says what is wrong with it."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path

from pydantic import ValidationError
from pydantic.json_schema import GenerateJsonSchema

from tablewright.referee.scenario import Scenario
from tablewright.referee.table import check_scenario
from tablewright.scenarios.document import Document, Schema
from tablewright.scenarios.faults import Fault, ScenarioError, nearest
from tablewright.scenarios.shape import shape_faults
from tablewright.scenarios.syntax import read_tree

__all__ = ["ScenarioError", "built_in_scenarios", "load_scenario"]


def built_in_scenarios() -> dict[str, Path]:
    files = sorted(Path(__file__).parent.glob("*.yaml"))
    return {file.stem.replace("_", "-"): file for file in files}


def load_scenario(what: str) -> Scenario:
    """`what` is a built-in name, or the path of a YAML or JSON file. Raises `ScenarioError`."""
    file = _find(what)
    document = Document(read_tree(file), _schema())
    try:
        scenario = Scenario.model_validate(document.data)
    except ValidationError as error:
        faults = shape_faults(document, error)
        raise ScenarioError(str(file), *document.faults, *faults) from None
    faults = [
        Fault(message, document.place(path)[0], path) for path, message in check_scenario(scenario)
    ]
    if document.faults or faults:
        raise ScenarioError(str(file), *document.faults, *faults)
    return scenario


class _QuietSchema(GenerateJsonSchema):
    # A formula is no JSON default, and reading a file needs no defaults.
    ignored_warning_kinds = GenerateJsonSchema.ignored_warning_kinds | {"non-serializable-default"}


@cache
def _schema() -> Schema:
    return Scenario.model_json_schema(schema_generator=_QuietSchema)


def _find(what: str) -> Path:
    built_in = built_in_scenarios()
    if what in built_in:
        return built_in[what]
    if os.path.exists(what):  # noqa: PTH110  Path.exists raises on a name that is too long.
        return Path(what)
    meant = nearest(Path(what).stem, built_in)
    fix = f"Did you mean `{meant}`?" if meant else f"The built-in ones are {', '.join(built_in)}."
    raise ScenarioError(what, Fault(f"is neither a file nor a built-in scenario. {fix}"))
