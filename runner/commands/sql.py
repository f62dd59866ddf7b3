"""`tablewright sql`: one read-only query on a run, stopped or live."""

from __future__ import annotations

import json
from typing import Annotated, Any

import typer

from tablewright.runner.commands import AsJson, RunFolder

MAX_ROWS_SHOWN = 1000


def sql(
    folder: RunFolder,
    query: Annotated[str, typer.Argument(metavar="QUERY", help="One SELECT. Try: SHOW TABLES")],
    as_json: AsJson = False,
) -> None:
    """Query a run's record, even while it is being played."""
    from tablewright.referee.record.reading import open_run
    from tablewright.runner.output import print_json

    with open_run(folder) as run:
        rows = run.query(query)
    if as_json:
        print_json(rows)
    else:
        _print_rows(rows)


def _print_rows(rows: list[dict[str, Any]]) -> None:
    from rich import box
    from rich.table import Table

    from tablewright.runner.output import results, say
    from tablewright.runner.screen.text import literal

    console, shown = results(), rows[:MAX_ROWS_SHOWN]
    if shown:
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for name in shown[0]:
            is_number = all(type(row[name]) in (int, float, type(None)) for row in shown)
            table.add_column(
                literal(console, name), justify="right" if is_number else "left", overflow="fold"
            )
        for row in shown:
            table.add_row(*(literal(console, _cell(value)) for value in row.values()))
        # Squeezed into too few cells, rich would drop whole columns without a word.
        console.width = max(console.width, 12 * len(table.columns))
        console.print(table)
    count = f"{len(rows):,} row{'' if len(rows) == 1 else 's'}"
    if len(shown) < len(rows):
        count = f"The first {len(shown):,} of {count}. --json gives them all."
    say(console, count, "dim")


def _cell(value: Any) -> str:
    if value is None:
        return "NULL"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
