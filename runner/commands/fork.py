"""`tablewright fork`: play a stored table again from one step, with one thing changed."""

from __future__ import annotations

from contextlib import closing
from dataclasses import dataclass
from typing import Annotated

from typer import Option

from tablewright.runner.commands import AsJson, RunFolder, TableId
from tablewright.runner.commands.options import Out, Pace, Seats, Size, Spending, with_groups
from tablewright.scenarios.sizes import MAX_STEPS


@dataclass(frozen=True)
class Branching:
    step: Annotated[
        int, Option(metavar="N", min=1, max=MAX_STEPS + 1, help="The first step to play anew.")
    ]
    table: TableId = 1
    dice: Annotated[bool, Option("--dice", help="Give each future new dice.")] = False
    proposal: Annotated[
        str | None,
        Option(metavar="MOVE", help="Made at that step: an option's label, a narration, or JSON."),
    ] = None
    belief: Annotated[
        list[str] | None, Option(metavar="SEAT=WORDS", help="Plant a memory, true or false.")
    ] = None
    control: Annotated[
        bool, Option("--control", help="Also play each future with the same luck and no change.")
    ] = False


@with_groups
def fork(
    folder: RunFolder,
    *,
    branching: Branching,
    out: Out = None,
    size: Size,
    seats: Seats,
    spending: Spending,
    pace: Pace,
    as_json: AsJson = False,
) -> None:
    """Branch a stored table into --tables futures. What is not named stays as it was."""
    from tablewright.runner.referee_process import RefereeProcess

    with closing(RefereeProcess()) as referee:
        from tablewright.runner.commands.playing import play_and_conclude
        from tablewright.runner.forking import planned_fork
        from tablewright.runner.session import Session

        plan, experiment = planned_fork(folder, branching, size, seats, spending)
        play_and_conclude(Session(plan, experiment, pace, referee, out), as_json=as_json)
