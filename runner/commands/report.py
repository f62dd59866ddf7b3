"""`tablewright report`: a run's outcomes and rates, as a page."""

from __future__ import annotations

from tablewright.referee.record.errors import damage_reported
from tablewright.runner.commands import AsJson, RunFolder


def report(folder: RunFolder, as_json: AsJson = False) -> None:
    """Write DIR/report/index.html: outcomes and rates, with intervals."""
    from tablewright.analysis.report import write_report
    from tablewright.analysis.summary import summarize
    from tablewright.referee.record.reading import open_run
    from tablewright.runner.output import print_json, results, say
    from tablewright.runner.screen.summary import print_summary

    with open_run(folder) as run, damage_reported(folder):
        page = write_report(run, run.folder)
        summary = summarize(run)
    if as_json:
        print_json({"report": str(page), **summary.model_dump(mode="json")})
    else:
        console = results()
        print_summary(console, summary)
        say(console, f"\nThe report is {page}")
