"""The table loop: the referee asks, a seat answers, the referee rules."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple, Protocol

import orjson
from pydantic import BaseModel

from tablewright.agents.seat import Seat, SeatError, SeatPausedError
from tablewright.referee.protocol import ModelCall, Proposal, QueryLore, Request
from tablewright.referee.record.batch import Standing
from tablewright.referee.record.errors import describe_bug
from tablewright.referee.rows import Event, ProposalRow, Rows
from tablewright.runner.referee_process import RefereeProcess

Embed = Callable[[Sequence[str]], list[list[float]]]


class Ticket(NamedTuple):
    """A table to play. One that was begun has rows in the record, and goes on from them."""

    table_id: int
    begun: bool


class Spectator(Protocol):
    def add(self, rows: Rows) -> None: ...

    def waiting(self, request: Request) -> AbstractContextManager[None]: ...


async def play_table(
    referee: RefereeProcess,
    ticket: Ticket,
    seat_for: Callable[[Request], Seat],
    spectator: Spectator | None = None,
    embed: Embed | None = None,
) -> Standing:
    """Plays until the table ends or is paused. Raises `RunError` only if the referee is lost."""
    reply = await referee.call_together("open", *ticket)
    last_asked = None
    while True:
        if spectator and "events" in reply:
            events = [Event(*row) for row in reply["events"]]
            spectator.add(Rows(events, [ProposalRow(*row) for row in reply["proposals"]]))
        if "standing" in reply:
            return Standing(*reply["standing"])
        request = Request.model_validate_json(reply["request"])
        if (request.step, request.sequence, request.attempt) == last_asked:
            # Such an answer uses no attempt, so the same request would be put for ever.
            reason = (
                f"{request.seat} answered step {request.step} for another step, sequence or seat."
            )
            reply = await referee.call_together("abandon", ticket.table_id, reason)
            continue
        last_asked = request.step, request.sequence, request.attempt
        with spectator.waiting(request) if spectator else nullcontext():
            reply = await _take_step(referee, ticket.table_id, request, seat_for, embed)


async def _take_step(
    referee: RefereeProcess,
    table_id: int,
    request: Request,
    seat_for: Callable[[Request], Seat],
    embed: Embed | None,
) -> Any:
    calls: tuple[ModelCall, ...] = ()
    try:
        answer = await seat_for(request).answer(request)
        calls = answer.calls
        proposal = _encode(answer.proposal)
        if embed:
            await _index_lore(referee, table_id, answer.proposal, embed)
    except Exception as error:
        calls, reason = (
            (error.calls, str(error))
            if isinstance(error, SeatError)
            else (calls, describe_bug(error))
        )
        await referee.call_together("store_calls", table_id, list(map(_encode, calls)), None)
        if isinstance(error, SeatPausedError):
            return await referee.call_together("leave", table_id)
        return await referee.call_together("abandon", table_id, reason)
    if calls:
        await referee.call_together("store_calls", table_id, list(map(_encode, calls)), proposal)
    return await referee.call_together("propose", table_id, proposal)


async def _index_lore(
    referee: RefereeProcess, table_id: int, proposal: Proposal, embed: Embed
) -> None:
    """The referee runs no model, so it is handed the vectors that its search will need."""
    queries = (call for call in proposal.calls if isinstance(call, QueryLore))
    if questions := [question for query in queries for question in query.questions]:
        texts = await referee.call_together("unindexed", table_id, questions)
        vectors = await asyncio.to_thread(embed, texts) if texts else []
        await referee.call_together("index", dict(zip(texts, vectors, strict=True)))


def _encode(message: BaseModel) -> orjson.Fragment:
    """By orjson, which refuses a number too large to reach the referee unchanged."""
    return orjson.Fragment(orjson.dumps(message.model_dump()))
