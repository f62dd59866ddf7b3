"""`tablewright score` and `faults`: a stored run's metrics, and the faults behind them."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from tablewright.referee.record.errors import damage_reported
from tablewright.runner.commands import AsJson, RunFolder
from tablewright.runner.options import Checking, Spending, with_groups


@with_groups
def score(
    folder: RunFolder,
    *,
    checking: Checking,
    metric: Annotated[
        list[str] | None, typer.Option(metavar="FILE.py:FUNCTION", help="A metric of your own.")
    ] = None,
    labelled: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Measure the checker's errors on these cases."),
    ] = None,
    spending: Spending,
    as_json: AsJson = False,
) -> None:
    """Compute and store every metric of a run, with its drift. Nothing is played again."""
    from tablewright.analysis.inference.scores import scores_of
    from tablewright.referee.record.reading import open_run
    from tablewright.runner.output import command_line, print_json, results, say
    from tablewright.runner.scoring import own_measure, score_run
    from tablewright.runner.screen.scores import print_scores

    score_run(folder, checking, spending, [own_measure(one) for one in metric or ()], labelled)
    with open_run(folder) as run, damage_reported(folder):
        scores = scores_of(run)
        if as_json:
            print_json(scores.model_dump(mode="json"))
            return
        console = results()
        print_scores(console, scores)
    say(console, f"Next: {command_line('faults', folder)}")


def faults(
    folder: RunFolder,
    kind: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this kind of fault, or this metric's.")
    ] = None,
    examples: Annotated[int, typer.Option(metavar="N", min=0, max=10**6, help="Of each kind.")] = 2,
    as_json: AsJson = False,
) -> None:
    """List a scored run's faults by kind, with examples and where each false claim came from."""
    from tablewright.analysis.inference.catalogue import catalogue_of
    from tablewright.analysis.inference.scores import require_scoring
    from tablewright.referee.record.reading import RunError, open_run
    from tablewright.runner.output import print_json, results
    from tablewright.runner.screen.scores import print_catalogue

    with open_run(folder) as run, damage_reported(folder):
        scoring, groups = require_scoring(run), catalogue_of(run, examples)
    wanted = [one for one in groups if kind in (None, one.name, one.kind)]
    if groups and not wanted:
        found = ", ".join(dict.fromkeys(name for one in groups for name in (one.name, one.kind)))
        raise RunError(f"This run has no fault of kind {kind!r}. It has {found}.")
    if as_json:
        print_json([one.model_dump(mode="json") for one in wanted])
    else:
        print_catalogue(results(), wanted, scoring, folder)
