"""`tablewright fork`: play a stored table again from one step, with one thing changed."""

from __future__ import annotations

from contextlib import closing

from tablewright.runner.commands import AsJson, RunFolder
from tablewright.runner.options import Branching, Out, Pace, Seats, Size, Spending, with_groups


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
