"""`tablewright report`: a run's outcomes and rates, as a page."""

from __future__ import annotations

from typing import Annotated

import typer

from tablewright.referee.record.errors import damage_reported
from tablewright.runner.commands import AsJson, RunFolder, TrustJudge


def report(
    folder: RunFolder,
    replays: Annotated[
        int,
        typer.Option(
            metavar="N", min=0, max=10**6, help="Tables in the viewer, beside those cited."
        ),
    ] = 1000,
    trust_judge: TrustJudge = False,
    as_json: AsJson = False,
) -> None:
    """Write DIR/report/index.html, with plots, tables and a viewer that replays each game."""
    from tablewright.analysis.report import write_report
    from tablewright.analysis.study import study_of
    from tablewright.referee.record.reading import open_run
    from tablewright.runner.output import print_json, results, say
    from tablewright.runner.screen.study import print_study

    with open_run(folder) as run, damage_reported(folder):
        study = study_of(run)
        page = write_report(run, run.folder, study, trust_judge=trust_judge, replays=replays)
    if as_json:
        print_json({"report": str(page), **study.as_json()})
    else:
        console = results()
        print_study(console, study)
        say(console, f"\nThe report is {page}")
