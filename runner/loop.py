"""The table loop: the referee asks, a seat answers, the referee rules."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple, Protocol

import orjson
from pydantic import BaseModel

from tablewright.agents.gateway.errors import BudgetSpentError
from tablewright.agents.seat import Answer, Recall, Recalling, Seat, SeatError, SeatPausedError
from tablewright.referee.protocol import Case, ModelCall, Proposal, QueryLore, Question, Request
from tablewright.referee.record.batch import Standing
from tablewright.referee.record.errors import describe_bug
from tablewright.referee.rows import Event, ProposalRow, Rows
from tablewright.runner.referee_process import RefereeProcess

Embed = Callable[[Sequence[str]], list[list[float]]]
# Marks an answer whose narration is at fault, and adds the calls that it took to find out.
Vet = Callable[[Request, Answer, Case], Awaitable[Answer]]


class Ticket(NamedTuple):
    """A table to play. One that was begun has rows in the record, and goes on from them."""

    table_id: int
    begun: bool


class Guest(NamedTuple):
    """Someone from outside, at the seats of some requests."""

    seat: Seat
    has: Callable[[Request], bool]


class Spectator(Protocol):
    def add(self, rows: Rows) -> None: ...

    def waiting(self, request: Request) -> AbstractContextManager[None]: ...


async def play_table(
    referee: RefereeProcess,
    ticket: Ticket,
    seat_for: Callable[[Request], Seat],
    spectator: Spectator | None = None,
    embed: Embed | None = None,
    vet: Vet | None = None,
    guest: Guest | None = None,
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
        if guest and guest.has(request):
            briefing = await referee.call_together("brief_a_guest", ticket.table_id)
            step = _Step(referee, ticket.table_id, Request.model_validate_json(briefing))
            reply = await step.take(lambda _: guest.seat, [], embed, None)
            continue
        with spectator.waiting(request) if spectator else nullcontext():
            questions = [Question(**one) for one in reply.get("probe", ())]
            step = _Step(referee, ticket.table_id, request)
            reply = await step.take(seat_for, questions, embed, vet)


class _Step:
    def __init__(self, referee: RefereeProcess, table_id: int, request: Request) -> None:
        self._referee, self._table_id, self._request = referee, table_id, request
        self._calls: tuple[ModelCall, ...] = ()  # Made, and not yet stored.

    async def take(
        self,
        seat_for: Callable[[Request], Seat],
        questions: list[Question],
        embed: Embed | None,
        vet: Vet | None,
    ) -> Any:
        try:
            seat = seat_for(self._request)
            if questions:
                await self._probe(seat, questions)
            answer = await seat.answer(self._request)
            self._calls = answer.calls
            if vet and self._request.role == "dm":
                answer = await self._vetted(answer, vet)
            proposal = _encode(answer.proposal)
            if embed:
                await _index_lore(self._referee, self._table_id, answer.proposal, embed)
        except Exception as error:
            is_ours = isinstance(error, SeatError | BudgetSpentError)
            calls = (*self._calls, *(error.calls if isinstance(error, SeatError) else ()))
            await self._call("store_calls", list(map(_encode, calls)), None)
            if isinstance(error, SeatPausedError | BudgetSpentError):
                return await self._call("leave")
            return await self._call("abandon", str(error) if is_ours else describe_bug(error))
        if answer.calls:
            await self._call("store_calls", list(map(_encode, answer.calls)), proposal)
        return await self._call("propose", proposal)

    async def _probe(self, seat: Seat, questions: list[Question]) -> None:
        recall = Recall([None] * len(questions))
        if isinstance(seat, Recalling):
            recall = await seat.recall(self._request, questions)
        await self._call("store_probe", list(map(_encode, recall.calls)), list(recall.answers))

    async def _vetted(self, answer: Answer, vet: Vet) -> Answer:
        case = await self._call("case", _encode(answer.proposal))
        return await vet(self._request, answer, Case(**case)) if case else answer

    async def _call(self, name: str, *arguments: Any) -> Any:
        return await self._referee.call_together(name, self._table_id, *arguments)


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
