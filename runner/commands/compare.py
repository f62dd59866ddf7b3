"""`tablewright compare`: the conditions of scored runs, against one of them."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from tablewright.runner.commands import AsJson, TrustJudge


def compare(
    folders: Annotated[
        list[Path], typer.Argument(metavar="DIR...", help="One scored run, or several.")
    ],
    baseline: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default the first condition.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="METRIC", help="Test only this one, and its parts.")
    ] = None,
    trust_judge: TrustJudge = False,
    as_json: AsJson = False,
) -> None:
    """Compare conditions or runs, paired by seed, with a correction for many comparisons."""
    from tablewright.runner.comparing import compare_runs
    from tablewright.runner.output import print_json, results
    from tablewright.runner.screen.scores import print_comparison

    comparison = compare_runs(folders, baseline, only or (), trust_judge=trust_judge)
    if as_json:
        print_json(comparison.model_dump(mode="json"))
    else:
        print_comparison(results(), comparison)
