"""`tablewright judge`: how much fun a run was, and whether its judge can tell."""

from __future__ import annotations

from typing import Annotated

import typer

from tablewright.runner.commands import CHECK_FAILED, AsJson, RunFolder, TrustJudge
from tablewright.runner.options import Judging, Spending, with_groups


@with_groups
def judge(
    folder: RunFolder,
    *,
    judging: Judging,
    excerpts: Annotated[
        int, typer.Option(metavar="N", min=5, max=1000, help="How many to make each control of.")
    ] = 8,
    survey: Annotated[
        bool, typer.Option("--survey", help="Ask each player's own model too.")
    ] = False,
    trust_judge: TrustJudge = False,
    spending: Spending,
    as_json: AsJson = False,
) -> None:
    """Rate each scene for fun, and test the judge on spoilt copies. Repeat --model for a panel."""
    from tablewright.agents.gateway.errors import BudgetSpentError
    from tablewright.analysis.judge.figures import fun_of
    from tablewright.referee.record.reading import open_run
    from tablewright.runner.judging import judge_run
    from tablewright.runner.output import announce, print_json, results
    from tablewright.runner.screen.fun import print_fun

    try:
        judge_run(folder, judging, spending, excerpts=excerpts, survey=survey)
    except BudgetSpentError as stopped:
        announce(f"Stopped: {stopped} The verdicts so far are kept.")
        if as_json:
            print_json({"calibrated": False, "stopped": str(stopped)})
        raise typer.Exit(CHECK_FAILED) from None
    with open_run(folder) as run:
        fun = fun_of(run, trust=trust_judge)
    assert fun
    if as_json:
        print_json(fun.model_dump(mode="json"))
    else:
        print_fun(results(), fun)
