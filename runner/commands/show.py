"""`tablewright show`: a stored table's transcript."""

from __future__ import annotations

from typing import Annotated

import typer

from tablewright.referee.record.errors import damage_reported
from tablewright.runner.commands import AsJson, RunFolder


def show(
    folder: RunFolder,
    table: Annotated[int, typer.Option(metavar="N", help="Which table, counted from 1.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Print one table's transcript."""
    from tablewright.referee.record.reading import open_run
    from tablewright.runner.output import print_json, results
    from tablewright.runner.screen.show import show_table, table_as_json

    with open_run(folder) as run, damage_reported(folder):
        if as_json:
            print_json(table_as_json(run, table))
        else:
            show_table(results(), run, table)
