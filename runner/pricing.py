"""Gives a plan the prices of its models, and checks an experiment's budget and limits."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from tablewright.agents.gateway.budget import read_budget
from tablewright.agents.gateway.names import SERVICES, parse_model_name
from tablewright.referee.protocol import Price
from tablewright.runner.conditions import MisfitError, blamed_on
from tablewright.runner.plan import Plan
from tablewright.scenarios.experiment import EVERY_SERVER, Experiment

_FREE = Price(input=0, output=0)


def priced(plan: Plan, experiment: Experiment, earlier: Mapping[str, Price] | None = None) -> Plan:
    """The embedded models cost nothing."""
    models = plan.models()
    _check(experiment, models)
    prices = {}
    for model, provider in models.items():
        usual = experiment.prices.get(EVERY_SERVER) if provider in SERVICES else None
        price = experiment.prices.get(model) or usual or (earlier or {}).get(model)
        if price or provider == "local":
            prices[model] = price or _FREE
    return replace(plan, prices=prices)


def _check(experiment: Experiment, models: Mapping[str, str]) -> None:
    if experiment.budget is not None:
        with blamed_on(("budget",)):
            read_budget(str(experiment.budget))
    # A list of prices may be longer than a run needs, unless `all` would hide a slip in a name.
    is_hidden = EVERY_SERVER in experiment.prices and any(
        provider in SERVICES and model not in experiment.prices
        for model, provider in models.items()
    )
    for field, named in (("prices", experiment.prices), ("limits", experiment.limits)):
        for name in (name for name in named if name not in (EVERY_SERVER, *models)):
            with blamed_on((field, name)):
                parse_model_name(name)
            if field == "limits" or is_hidden:
                known = ", ".join([EVERY_SERVER, *models])
                raise MisfitError((field, name), f"{name} plays no role. Use one of: {known}.")
