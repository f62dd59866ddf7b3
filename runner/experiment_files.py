"""An experiment as its file gives it, with paths that hold from any folder."""

from __future__ import annotations

from pathlib import Path
from typing import Any, TypeVar

from tablewright.runner.parties import CREATE
from tablewright.scenarios.experiment import Condition, Experiment
from tablewright.scenarios.faults import Fault, ScenarioError
from tablewright.scenarios.source import Source, built_in_experiments, built_in_scenarios

_Condition = TypeVar("_Condition", bound=Condition)


def experiment_in(source: Source) -> Experiment:
    if source.faults or not isinstance(source.content, Experiment):
        no_experiment = Fault("is no experiment. Name it in the `scenarios` of one.")
        raise ScenarioError(str(source.file), *source.faults or [no_experiment])
    if "name" in source.content.model_fields_set:
        return source.content
    return source.content.model_copy(update={"name": source.file.stem[:60]})


def anchored(experiment: Experiment, folder: Path) -> Experiment:
    def whole(path: object) -> str:
        return str((folder / str(path)).resolve())

    def found(what: str) -> str:
        return what if what in built_in_scenarios() else whole(what)

    def with_prompts(one: _Condition) -> _Condition:
        return one.model_copy(update={"prompts": whole(one.prompts)}) if one.prompts else one

    paths: dict[str, Any] = {
        "scenarios": tuple(map(found, experiment.scenarios)),
        "conditions": {k: one and with_prompts(one) for k, one in experiment.conditions.items()},
        "vary": {
            field: tuple(map(whole, values)) if field == "prompts" else values
            for field, values in experiment.vary.items()
        },
    }
    if experiment.party is not None and experiment.party != CREATE:
        paths["party"] = found(experiment.party)
    return with_prompts(experiment).model_copy(update=paths)


def alterations(experiment: Experiment, folder: Path) -> list[str]:
    """How it departs from the built-in experiment whose name it bears."""
    file = built_in_experiments().get(experiment.name)
    if file is None:
        return []
    own, theirs = anchored(experiment, folder), anchored(experiment_in(Source(file)), file.parent)
    fields = ("scenarios", "seed", "max_steps", "party")
    return [field for field in fields if getattr(own, field) != getattr(theirs, field)]
