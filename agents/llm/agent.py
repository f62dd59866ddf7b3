"""The AutoGen agent behind a seat that a language model plays."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict

from autogen_agentchat.agents import BaseChatAgent
from autogen_agentchat.base import Response
from autogen_agentchat.messages import BaseChatMessage, StructuredMessage
from autogen_core import CancellationToken
from pydantic import BaseModel

from tablewright.agents.gateway.client import ModelClient
from tablewright.agents.llm.profile import Profile
from tablewright.agents.llm.prompt import prompt_for
from tablewright.agents.llm.replies import read_reply
from tablewright.agents.llm.schemas import reply_schema
from tablewright.agents.seat import Answer, SeatError
from tablewright.referee.protocol import ModelCall, Proposal, Request, Role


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
        profile_for: Callable[[Role], Profile],
    ) -> None:
        # AutoGen wants a Python identifier for a name.
        super().__init__("seat_" + re.sub(r"\W", "_", seat, flags=re.ASCII), f"Plays {seat}.")
        self._client_for = client_for
        self._profile_for = profile_for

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

    async def _consult(self, request: Request) -> Reply:
        client, profile = self._client_for(request.role), self._profile_for(request.role)
        prompt, schema = prompt_for(request, profile), reply_schema(request, profile)
        sampling: dict[str, float] = {"seed": request.sampling_seed}
        if request.ask in profile.temperatures:
            sampling["temperature"] = profile.temperatures[request.ask]
        tries = await client.complete(prompt, schema, sampling, max_tokens=profile.max_tokens)
        calls = tuple(
            ModelCall(
                step=request.step,
                attempt=request.attempt,
                seat=request.seat,
                purpose=request.ask,
                model=client.endpoint.name,
                prompt=prompt,
                reply_schema=schema,
                **asdict(exchange),
            )
            for exchange in tries
        )
        last = tries[-1]
        if last.error:
            raise SeatError(last.error, calls)
        return Reply(
            proposal=read_reply(request, last.reply or "", last.finish_reason), calls=calls
        )
