"""`tablewright show`: a stored table's transcript, or its campaign log."""

from __future__ import annotations

from typing import Annotated

import typer

from tablewright.referee.record.errors import RunError, damage_reported
from tablewright.runner.commands import AsJson, RunFolder, TableId


def show(
    folder: RunFolder,
    table: TableId = 1,
    step: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="Only this step and those around it.")
    ] = None,
    log: Annotated[
        bool, typer.Option("--log", help="Only the significant beats, in Markdown.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Print one table's transcript."""
    from tablewright.analysis.campaign_log import as_markdown
    from tablewright.referee.record.reading import open_run
    from tablewright.runner.output import print_json, results, say
    from tablewright.runner.screen.show import show_step, show_table, table_as_json, table_beats

    if log and step is not None:
        raise RunError("--log is of the whole table. Leave --step out.")
    with open_run(folder) as run, damage_reported(folder):
        if log and as_json:
            print_json([beat._asdict() for beat in table_beats(run, table)])
        elif log:
            say(results(), as_markdown(table, table_beats(run, table)).removesuffix("\n"))
        elif as_json:
            print_json(table_as_json(run, table, step))
        elif step is not None:
            show_step(results(), run, table, step)
        else:
            show_table(results(), run, table)
