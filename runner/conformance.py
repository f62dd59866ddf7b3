"""A test that a user's own seat keeps to the protocol. It says nothing of how well it plays."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from tablewright.agents.own_seats import CheckedSeat
from tablewright.agents.scripted import ScriptedSeat
from tablewright.agents.seat import Seat, SeatError
from tablewright.referee.protocol import Challenge, Proposal, Request, Role, TableSettings
from tablewright.referee.record.errors import describe_bug
from tablewright.referee.table import Table
from tablewright.scenarios.loader import load_scenario

PLAYING_ROLES: tuple[Role, ...] = ("player", "monster", "dm")
# A fight, a story with a ready party, and a campaign that opens with creation.
_GAMES = (("goblin-ambush", 40), ("coastal-caves", 80), ("salt-and-rain", 30))
_TIMEOUT_S = 300


@dataclass(slots=True)
class Conformance:
    asked: Counter[str] = field(default_factory=Counter)  # By the kind of request.
    refused: Counter[str] = field(default_factory=Counter)  # By code. A refusal is no fault.
    faults: list[str] = field(default_factory=list)


class _FaultError(Exception):
    pass


def check_seat(
    make_seat: Callable[[], Seat],
    roles: Sequence[Role] = ("player",),
    choice: Literal["menu", "open"] = "menu",
    *,
    repeatable: bool = True,
) -> Conformance:
    """Plays three short games with the seat in `roles`, and scripted seats in the others.

    If `repeatable`, a new seat must give each request the same proposal as one that has played.
    """
    found = Conformance()
    menu_roles = [role for role in PLAYING_ROLES if choice == "menu" or role not in roles]
    for name, steps in _GAMES:
        settings = TableSettings(
            max_steps=steps, menu_roles=tuple(menu_roles), briefed_roles=tuple(roles)
        )
        table = Table(load_scenario(name), 1, settings)
        try:
            asyncio.run(_play(table, make_seat, roles, found, repeatable=repeatable))
        except _FaultError as fault:
            request = table.request
            at = f"step {request.step}, a {request.role}'s {request.ask}" if request else "the end"
            found.faults.append(f"{name}, {at}: {fault}")
    return found


async def _play(
    table: Table,
    make_seat: Callable[[], Seat],
    roles: Sequence[Role],
    found: Conformance,
    *,
    repeatable: bool,
) -> None:
    seats: dict[str, Seat] = {}
    has_challenged = False
    while request := table.request:
        if request.role not in roles:
            proposal = ScriptedSeat().propose(request)
            if request.role == "player" and not has_challenged:
                # So that a DM meets a step of several proposals.
                proposal = request.propose(calls=[Challenge(statement="We are all unhurt.")])
                has_challenged = True
            table.propose(proposal)
            continue
        if request.seat not in seats:
            seats[request.seat] = make_seat()
        proposal = await _proposal(seats[request.seat], request)
        if repeatable and await _proposal(make_seat(), request) != proposal:
            raise _FaultError(
                "a new seat answers it differently, so a resumed table would too. Keep no memory, "
                "and draw any chance from `request.sampling_seed`."
            )
        found.asked[request.ask] += 1
        if rejection := table.propose(proposal).rejection:
            found.refused[rejection.code] += 1


async def _proposal(seat: Seat, request: Request) -> Proposal:
    own = request.model_copy(deep=True)
    try:
        answer = await asyncio.wait_for(CheckedSeat(seat).answer(own), _TIMEOUT_S)
    except SeatError as error:
        raise _FaultError(str(error)) from error
    except Exception as error:
        raise _FaultError(f"`answer` raised {describe_bug(error)}") from error
    if own != request:
        raise _FaultError("`answer` changed its request.")
    for name in ("step", "sequence", "seat"):
        if getattr(answer.proposal, name) != getattr(request, name):
            raise _FaultError(f"the proposal has another `{name}`. Use `request.propose(...)`.")
    return answer.proposal
