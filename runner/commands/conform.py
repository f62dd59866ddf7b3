"""`tablewright conform`: test a user's own seat."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from tablewright.runner.commands import CHECK_FAILED, AsJson


def conform(
    seat: Annotated[str, Argument(metavar="SEAT", help="seat:MODULE:CLASS or seat:FILE.py:CLASS")],
    role: Annotated[
        Literal["player", "monster", "dm", "all"], Option(help="What it is to play.")
    ] = "player",
    choice: Annotated[Literal["menu", "open"], Option(help="Whether it is given menus.")] = "menu",
    repeatable: Annotated[
        bool, Option(help="Whether one request must always get one answer.")
    ] = True,
    as_json: AsJson = False,
) -> None:
    """Test that your own seat keeps to the protocol."""
    from tablewright.agents.gateway.names import parse_model_name
    from tablewright.agents.own_seats import seat_class
    from tablewright.runner.conformance import PLAYING_ROLES, check_seat
    from tablewright.runner.output import print_json, results, say

    path = parse_model_name(f"seat:{seat.removeprefix('seat:')}").model
    roles = PLAYING_ROLES if role == "all" else (role,)
    found = check_seat(seat_class(path, Path.cwd()), roles, choice, repeatable=repeatable)
    if as_json:
        print_json({"asked": found.asked, "refused": found.refused, "faults": found.faults})
    else:
        for title, counts in (("Answered", found.asked), ("Refused", found.refused)):
            listed = ", ".join(f"{name} {count}" for name, count in counts.most_common())
            say(results(), f"{title}: {listed or 'none'}")
        for line in found.faults or ["The seat conforms."]:
            say(results(), line)
    if found.faults:
        raise typer.Exit(CHECK_FAILED)
