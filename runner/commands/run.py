"""`tablewright run`: play one table on the screen, or many at once."""

from __future__ import annotations

from contextlib import closing

from tablewright.runner.commands import AsJson
from tablewright.runner.options import (
    Out,
    Pace,
    Party,
    Seats,
    Size,
    Spending,
    What,
    with_groups,
)


@with_groups
def run(
    what: What = "goblin-ambush",
    *,
    out: Out = None,
    party: Party = None,
    size: Size,
    seats: Seats,
    spending: Spending,
    pace: Pace,
    as_json: AsJson = False,
) -> None:
    """Play a scenario or an experiment. The same command with the same --out resumes."""
    from tablewright.runner.referee_process import RefereeProcess

    # Started first, so that it loads the rules while this process does.
    with closing(RefereeProcess()) as referee:
        from tablewright.runner.commands.playing import play_and_conclude
        from tablewright.runner.flags import planned
        from tablewright.runner.session import Session

        plan, experiment = planned(what, party, size, seats, spending)
        play_and_conclude(Session(plan, experiment, pace, referee, out), as_json=as_json)
