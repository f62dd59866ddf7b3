"""The AutoGen agent behind a seat that a language model plays."""

from __future__ import annotations

import asyncio
import re
import traceback
from collections.abc import Callable, Sequence
from dataclasses import asdict

from autogen_agentchat.agents import BaseChatAgent
from autogen_agentchat.base import Response
from autogen_agentchat.messages import BaseChatMessage, StructuredMessage
from autogen_core import CancellationToken
from jinja2 import TemplateError
from pydantic import BaseModel

from tablewright.agents.gateway.client import ModelClient
from tablewright.agents.gateway.errors import BudgetSpentError
from tablewright.agents.gateway.exchange import Exchange
from tablewright.agents.gateway.recording import as_call
from tablewright.agents.llm.asks import form_of
from tablewright.agents.llm.probes import probe_message, probe_schema, read_answers, without_tools
from tablewright.agents.llm.profile import Sampling
from tablewright.agents.llm.prompt import prompt_for, tool_descriptions
from tablewright.agents.llm.reins import reins_for
from tablewright.agents.llm.replies import read_reply
from tablewright.agents.llm.schemas import native_tools, reply_schema
from tablewright.agents.llm.templates import Templates
from tablewright.agents.seat import Answer, Recall, SeatError, SeatPausedError
from tablewright.referee.protocol import (
    PAGE_STEPS,
    Line,
    ModelCall,
    Proposal,
    Question,
    Request,
    Role,
)


class Reply(BaseModel):
    proposal: Proposal
    calls: tuple[ModelCall, ...]


class RequestMessage(StructuredMessage[Request]):
    """From the referee."""


class ReplyMessage(StructuredMessage[Reply]):
    """To the referee."""


class ModelSeat(BaseChatAgent):
    """It keeps no history: the request holds all that the seat may know.

    The model is found by role, since the DM may narrate with one and run monsters with another.
    """

    def __init__(
        self,
        seat: str,
        client_for: Callable[[Role], ModelClient],
        sampling_for: Callable[[Role], Sampling],
        templates: Templates,
    ) -> None:
        # AutoGen wants a Python identifier for a name.
        super().__init__("seat_" + re.sub(r"\W", "_", seat, flags=re.ASCII), f"Plays {seat}.")
        self._client_for = client_for
        self._sampling_for = sampling_for
        self._templates = templates

    async def answer(self, request: Request) -> Answer:
        asked = RequestMessage(content=request, source="referee")
        message = (await self.on_messages([asked], CancellationToken())).chat_message
        assert isinstance(message, ReplyMessage)
        return Answer(message.content.proposal, message.content.calls)

    @property
    def produced_message_types(self) -> Sequence[type[BaseChatMessage]]:
        return (ReplyMessage,)

    async def on_messages(
        self, messages: Sequence[BaseChatMessage], cancellation_token: CancellationToken
    ) -> Response:
        if not messages or not isinstance(asked := messages[-1], RequestMessage):
            raise TypeError("A seat answers only a RequestMessage.")
        consulting = asyncio.ensure_future(self._consult(asked.content))
        cancellation_token.link_future(consulting)
        return Response(chat_message=ReplyMessage(content=await consulting, source=self.name))

    async def on_reset(self, cancellation_token: CancellationToken) -> None:
        """There is nothing to forget."""

    async def recall(self, request: Request, questions: Sequence[Question]) -> Recall:
        """A probe that fails has no answers, and the game goes on."""
        last, calls = await self._exchange(request, questions)
        if last.is_cut_off:
            raise SeatPausedError(last.error or "", calls)
        return Recall(read_answers(questions, last.usable_reply), calls)

    async def _consult(self, request: Request) -> Reply:
        last, calls = await self._exchange(request, ())
        if last.error:
            raise (SeatPausedError if last.is_cut_off else SeatError)(last.error, calls)
        proposal = read_reply(request, last.reply or "", last.finish_reason, last.tool_calls)
        return Reply(proposal=proposal, calls=calls)

    async def _exchange(
        self, request: Request, questions: Sequence[Question]
    ) -> tuple[Exchange, tuple[ModelCall, ...]]:
        """When the prompt overflows the context, the older half of its history goes."""
        calls: list[ModelCall] = []
        shown = request
        while True:
            dropped = len(request.history) - len(shown.history)
            try:
                last = await self._call(shown, questions, dropped, calls)
            except BudgetSpentError as error:
                raise SeatPausedError(str(error), tuple(calls)) from error
            if not (last.overflow and shown.history):
                return last, tuple(calls)
            shown = shown.model_copy(update={"history": _newer_half(shown.history)})

    async def _call(
        self, request: Request, questions: Sequence[Question], dropped: int, calls: list[ModelCall]
    ) -> Exchange:
        """Adds each try to `calls`, and returns the last."""
        client, sampling = self._client_for(request.role), self._sampling_for(request.role)
        try:
            messages, injected = prompt_for(request, self._templates)
            is_native = form_of(request) == "native" and not questions
            tools = (
                native_tools(request, tool_descriptions(request, self._templates))
                if is_native
                else []
            )
        except TemplateError as error:
            raise SeatError(f"A prompt file fails {_where(error)}: {error.message}") from error
        schema, arguments = reply_schema(request), sampling.arguments(request)
        if request.context and questions:
            messages = [*without_tools(messages), probe_message(questions, self._templates)]
            schema = probe_schema(questions) if request.context.switches.json_schema else None
        max_tokens = sampling.max_tokens
        reins = reins_for(request, schema, questions) if sampling.is_local else None
        if reins:
            arguments["extra_body"] = {"grammar": reins.grammar}
            schema, max_tokens = reins.schema, max_tokens * reins.length
        tries = await client.complete(
            messages, None if reins else schema, arguments, max_tokens=max_tokens, tools=tools
        )
        calls += (
            as_call(
                exchange,
                request,
                purpose="probe" if questions else request.ask,
                model=client.endpoint.name,
                prompt=messages,
                reply_schema={"tools": [asdict(tool) for tool in tools]} if tools else schema,
                injected=(injected or {}) | {"dropped_lines": dropped} if dropped else injected,
            )
            for exchange in tries
        )
        return tries[-1]


def _newer_half(history: list[Line]) -> list[Line]:
    """From the start of a page, if one is near. A call and its result are one line."""
    kept = history[(len(history) + 1) // 2 :]
    whole = [line for line in kept if line.step // PAGE_STEPS != kept[0].step // PAGE_STEPS]
    return whole if 2 * len(whole) > len(kept) else kept


def _where(error: TemplateError) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    inside = [frame for frame in frames if frame.filename.endswith((".jinja", "<template>"))]
    return f"at its line {inside[-1].lineno}" if inside else "to render"
