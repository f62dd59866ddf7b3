"""`tablewright plan`: what a run would use, cost and be able to show."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

from typer import Option

from tablewright.runner.commands import AsJson
from tablewright.runner.options import Party, Seats, Size, Spending, What, with_groups


@with_groups
def plan(
    what: What = "goblin-ambush",
    *,
    pilot: Annotated[
        Path | None, Option(metavar="DIR", help="Scale up what this smaller run really used.")
    ] = None,
    party: Party = None,
    size: Size,
    seats: Seats,
    spending: Spending,
    as_json: AsJson = False,
) -> None:
    """Estimate a run's calls, tokens and cost, and what it could detect. No model is called."""
    from tablewright.agents.gateway.budget import read_budget
    from tablewright.runner.flags import planned
    from tablewright.runner.forecast import forecast
    from tablewright.runner.output import notices, print_json, results
    from tablewright.runner.screen.forecast import print_forecast

    wanted, experiment = planned(what, party, size, seats, spending)
    with notices().status("Rehearsing"):
        found = forecast(wanted, pilot)
    if as_json:
        print_json(found.model_dump(mode="json"))
    else:
        budget = None if experiment.budget is None else read_budget(str(experiment.budget))
        print_forecast(results(), found, budget)
