"""Turns an experiment into the plan of a run, or says which of its fields cannot work."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from tablewright.agents.gateway.budget import read_budget
from tablewright.agents.gateway.errors import GatewayError
from tablewright.agents.gateway.names import SERVICES, parse_model_name
from tablewright.agents.lineup import PRESETS, Lineup
from tablewright.referee.protocol import Price
from tablewright.referee.story.schema import Playable
from tablewright.runner.conditions import MisfitError, conditions_of, lineup_of
from tablewright.runner.output import announce
from tablewright.runner.parties import CREATE, with_party
from tablewright.runner.plan import Plan
from tablewright.scenarios.experiment import EVERY_SERVER, Condition, Experiment
from tablewright.scenarios.faults import FieldPath, UnreadableError
from tablewright.scenarios.loader import load_scenario
from tablewright.scenarios.sizes import MAX_TABLES
from tablewright.scenarios.source import Source, built_in_experiments, find

_Condition = TypeVar("_Condition", bound=Condition)
_FREE = Price(input=0, output=0)


def plan_of(experiment: Experiment, folder: Path, played: Playable | None = None) -> Plan:
    """Paths are from `folder`. `played` is for a plain run, whose one scenario is loaded already.

    Raises `MisfitError`, or the `ScenarioError` of a scenario that the experiment names.
    """
    scenarios = {played.name: played} if played else _scenarios(experiment, folder)
    if experiment.party is not None:
        is_file = experiment.party != CREATE and not played
        party = str(find(experiment.party, folder)) if is_file else experiment.party
        scenarios = {name: with_party(one, party, announce) for name, one in scenarios.items()}
    with _blamed_on(("rate",)):
        conditions = conditions_of(experiment)
    lineups = _lineups(experiment, conditions, characters_in(scenarios.values()), folder)
    described = experiment.model_dump(mode="json", include={"title", "version", "rate"})
    if not played and experiment.version:
        described["altered"] = _altered(experiment, folder)
    plan = Plan(
        name=experiment.name,
        scenarios=scenarios,
        lineups=lineups,
        seed=experiment.seed,
        replicates=experiment.replicates,
        max_steps=experiment.max_steps,
        experiment=None if played else described,
    )
    if plan.tables > MAX_TABLES:
        cause = f"makes {plan.tables:,} tables in all, and the limit is {MAX_TABLES:,}. Give fewer."
        raise MisfitError(("replicates",), cause)
    return priced(plan, experiment)


def anchored(experiment: Experiment, folder: Path) -> Experiment:
    """With paths that hold from any folder."""

    def whole(what: str) -> str:
        return str((folder / what).resolve()) if (folder / what).exists() else what

    def with_prompts(one: _Condition) -> _Condition:
        return one.model_copy(update={"prompts": whole(one.prompts)}) if one.prompts else one

    conditions = {name: one and with_prompts(one) for name, one in experiment.conditions.items()}
    paths = {"scenarios": tuple(map(whole, experiment.scenarios)), "conditions": conditions}
    party = {} if experiment.party in (None, CREATE) else {"party": whole(str(experiment.party))}
    return with_prompts(experiment).model_copy(update=paths | party)


def _altered(experiment: Experiment, folder: Path) -> list[str]:
    """How it departs from the built-in experiment whose name and version it bears."""
    file = built_in_experiments().get(experiment.name)
    original = file and Source(file).content
    if not (file and isinstance(original, Experiment)):
        return []
    own, theirs = anchored(experiment, folder), anchored(original, file.parent)
    fields = ("scenarios", "seed", "max_steps", "party")
    return [field for field in fields if getattr(own, field) != getattr(theirs, field)]


def priced(plan: Plan, experiment: Experiment, earlier: Mapping[str, Price] | None = None) -> Plan:
    """With a price for each model that has one. The embedded models cost nothing."""
    models = plan.models()
    for field, named in (("prices", experiment.prices), ("limits", experiment.limits)):
        # A list of prices may well be longer than a run needs, but a slip must not pass for one.
        for name in set(named) - {EVERY_SERVER}:
            with _blamed_on((field, name)):
                parse_model_name(name)
            if field == "limits" and name not in models:
                known = ", ".join([EVERY_SERVER, *models])
                raise MisfitError((field, name), f"plays no role. Use one of: {known}.")
    if experiment.budget is not None:
        with _blamed_on(("budget",)):
            read_budget(str(experiment.budget))
    prices = {}
    for model, provider in models.items():
        usual = experiment.prices.get(EVERY_SERVER) if provider in SERVICES else None
        price = experiment.prices.get(model) or usual or (earlier or {}).get(model)
        if price or provider == "local":
            prices[model] = price or _FREE
    return replace(plan, prices=prices)


def characters_in(scenarios: Iterable[Playable]) -> list[str]:
    names = (
        name
        for one in scenarios
        for name in (*(member.name for member in one.party), *getattr(one, "create", ()))
    )
    return list(dict.fromkeys(names))


def _scenarios(experiment: Experiment, folder: Path) -> dict[str, Playable]:
    scenarios: dict[str, Playable] = {}
    for place, what in enumerate(experiment.scenarios):
        try:
            file = find(what, folder)
        except UnreadableError as error:
            cause = f'"{what}" {error.faults[0].message}'
            raise MisfitError(("scenarios", place), cause) from error
        played = load_scenario(str(file))
        if played.name in scenarios:
            cause = f"is a second scenario called {played.name}. Give each its own `name`."
            raise MisfitError(("scenarios", place), cause)
        scenarios[played.name] = played
    return scenarios


def _lineups(
    experiment: Experiment, conditions: dict[str, Condition], characters: list[str], folder: Path
) -> dict[str, Lineup]:
    is_one = len(conditions) == 1 and not experiment.conditions
    lineups: dict[str, Lineup] = {}
    for name, condition in conditions.items():
        own = next((one for one in experiment.conditions if f"{name}, ".startswith(f"{one}, ")), "")
        path: FieldPath = ("conditions", own) if own else ("vary",) if experiment.vary else ()
        with _blamed_on(path, "" if is_one or own == name else f"In {name}: "):
            lineups[name] = lineup_of(condition, characters, folder, shares_url=not is_one)
    has_url = any(one.base_url for one in conditions.values())
    if has_url and not any(one.base_url for one in lineups.values()):
        raise MisfitError(("base_url",), "is given, but no role uses it. Name a model openai:NAME")
    lineups = on_one_profile(lineups)
    for place, (name, lineup) in enumerate(lineups.items()):
        if twin := next((one for one in list(lineups)[:place] if lineups[one] == lineup), None):
            cause = (
                f"{name!r} is the same as {twin!r}. A model that is named for a role stands over "
                "`model`; to play one condition twice, give each a `sampling_seed`."
            )
            raise MisfitError(("conditions" if experiment.conditions else "vary",), cause)
    return lineups


def on_one_profile(lineups: dict[str, Lineup]) -> dict[str, Lineup]:
    """A local model with no switch named has the compact prompts, which would be a second
    difference from a condition that names one."""
    if all(lineup.is_plain for lineup in lineups.values()):
        return lineups
    return {
        name: lineup.model_copy(update={"switches": lineup.switches or PRESETS["default"]})
        for name, lineup in lineups.items()
    }


@contextmanager
def _blamed_on(path: FieldPath, opening: str = "") -> Iterator[None]:
    try:
        yield
    except GatewayError as error:
        raise MisfitError(path, f"{opening}{error}") from error
