"""`tablewright calibrate`: a judge against people's ratings."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from tablewright.runner.commands import CHECK_FAILED, AsJson
from tablewright.runner.options import Judging, Spending, with_groups

_Column = Annotated[str | None, typer.Option(metavar="COLUMN", help="The name of that column.")]


@with_groups
def calibrate(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="CSV: texts with ratings, or pairs.")
    ],
    *,
    judging: Judging,
    text: _Column = None,
    rating: _Column = None,
    group: _Column = None,
    criterion: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default the overall one.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=2, help="Judge a random sample.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where verdicts are kept.")
    ] = None,
    spending: Spending,
    as_json: AsJson = False,
) -> None:
    """Measure how well a judge agrees with people, beside how well length alone does."""
    from random import Random

    from tablewright.agents.gateway.errors import BudgetSpentError
    from tablewright.runner.calibrating import fits_of
    from tablewright.runner.output import announce, print_json, results
    from tablewright.runner.ratings_file import read_ratings
    from tablewright.runner.screen.fun import print_fits

    sheet = read_ratings(file, text, rating, group)
    rated = Random(0).sample(sheet.rated, min(limit or len(sheet.rated), len(sheet.rated)))
    out = out or Path("runs", f"{file.stem}-verdicts.jsonl")
    try:
        rubric, fits = fits_of(rated, judging, criterion, spending, out)
    except BudgetSpentError as stopped:
        announce(f"Stopped: {stopped} The verdicts so far are kept in {out}.")
        raise typer.Exit(CHECK_FAILED) from None
    about = {
        "columns": sheet.columns,
        "rated": len(sheet.rated),
        "judged": len(rated),
        "unrated": sheet.unrated,
    }
    if as_json:
        judges = {name: one.model_dump(mode="json") for name, one in fits.items()}
        print_json(about | {"rubric": rubric, "judges": judges})
    else:
        print_fits(results(), fits, rubric, sheet, len(rated))
