"""A long-lived AutoGen client for one model on one server, with our time-out and retries."""

from __future__ import annotations

import asyncio
import json
import time
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from autogen_core.models import CreateResult

from tablewright.agents.gateway.endpoint import Endpoint
from tablewright.agents.gateway.errors import GatewayError
from tablewright.agents.gateway.exchange import Exchange, Message, ToolCall, ToolSpec
from tablewright.agents.gateway.failures import MALFORMED_REPLY, explain
from tablewright.agents.gateway.messages import to_autogen
from tablewright.agents.gateway.wire import IN_FLIGHT, Call, Flight, Wire

__all__ = ["Exchange", "ModelClient", "ToolCall", "ToolSpec", "check_endpoint"]

RETRY_WAITS_S: tuple[float, ...] = (0.5, 2, 8)
_ERRORS: tuple[type[Exception], ...] = (TimeoutError, GatewayError, *MALFORMED_REPLY)
_CHECK_TOKENS = 256  # A model that reasons first can refuse a call with no room for that.
_CHECK_SCHEMA = {
    "type": "object",
    "properties": {"ready": {"type": "boolean"}},
    "required": ["ready"],
    "additionalProperties": False,
}

# It concerns AutoGen's own cost estimates, which are not used, and fires for most servers.
warnings.filterwarnings("ignore", message="Resolved model mismatch")


class ModelClient:
    """Must be closed: one that is merely dropped can hang other clients' requests."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.served_version: str | None = None
        self._wire = _wire_for(endpoint)

    async def complete(
        self,
        messages: Sequence[Message],
        schema: Mapping[str, Any] | None,
        sampling: Mapping[str, Any],
        *,
        max_tokens: int,
        tools: Sequence[ToolSpec] = (),
        retries: int | None = None,
    ) -> list[Exchange]:
        """Every try that was made, in order. The call failed if the last one has an error."""
        call = Call(to_autogen(messages), schema, tools, sampling, max_tokens)
        waits_s = list(RETRY_WAITS_S[:retries])
        caught = self._wire.errors + _ERRORS
        tries: list[Exchange] = []
        while True:
            started, flight = time.perf_counter(), Flight(call)
            token = IN_FLIGHT.set(flight)
            try:
                async with asyncio.timeout(self.endpoint.timeout_s):
                    result = await self._wire.send(call)
                return [*tries, self._answered(result, flight, time.perf_counter() - started)]
            except caught as error:
                failure = explain(error, flight.response, self.endpoint)
            finally:
                IN_FLIGHT.reset(token)
            duration_s = time.perf_counter() - started
            tries.append(Exchange(duration_s, error=failure.message, overflow=failure.overflow))
            if not (failure.transient and waits_s):
                return tries
            await asyncio.sleep(max(waits_s.pop(0), failure.wait_s))

    async def close(self) -> None:
        await self._wire.close()

    def _answered(self, result: CreateResult, flight: Flight, duration_s: float) -> Exchange:
        assert flight.response
        reading = self._wire.read(json.loads(flight.response.text))
        self.served_version = self.served_version or self._storable(reading.version)
        # AutoGen turns missing usage into zeros, and no real prompt has zero tokens.
        has_usage = bool(result.usage.prompt_tokens)
        calls = [] if isinstance(result.content, str) else result.content
        return Exchange(
            duration_s,
            reply=self._storable(reading.text),
            finish_reason=reading.finish_reason or result.finish_reason,
            input_tokens=result.usage.prompt_tokens if has_usage else None,
            output_tokens=result.usage.completion_tokens if has_usage else None,
            tool_calls=tuple(
                ToolCall(self._storable(call.name), self._storable(call.arguments))
                for call in calls
            ),
        )

    def _storable(self, text: str) -> str:
        # JSON can carry half a surrogate pair, which no record can store.
        return self.endpoint.redact(text.encode(errors="replace").decode())


def check_endpoint(endpoint: Endpoint, *, schema: bool = True) -> str:
    """Make one tiny call of the kind that seats make, and return the version that served it."""

    async def check() -> str:
        client = ModelClient(endpoint)
        try:
            tries = await client.complete(
                [{"role": "user", "content": "Ready? Answer in JSON."}],
                _CHECK_SCHEMA if schema else None,
                {"seed": 0},
                max_tokens=_CHECK_TOKENS,
                retries=1,
            )
        finally:
            await client.close()
        if tries[-1].error:
            raise GatewayError(tries[-1].error)
        return client.served_version or "unknown"

    return asyncio.run(check())


def _wire_for(endpoint: Endpoint) -> Wire:
    """Each provider's library is slow to import, so only the one in use is."""
    if endpoint.provider == "anthropic":
        from tablewright.agents.gateway.anthropic_wire import AnthropicWire

        return AnthropicWire(endpoint)
    if endpoint.provider == "ollama":
        from tablewright.agents.gateway.ollama_wire import OllamaWire

        return OllamaWire(endpoint)
    from tablewright.agents.gateway.openai_wire import OpenAIWire

    return OpenAIWire(endpoint)
