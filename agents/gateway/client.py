"""A long-lived AutoGen client for one model on one server, with our time-out and retries."""

from __future__ import annotations

import asyncio
import time
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import openai
from autogen_core.models import (
    AssistantMessage,
    CreateResult,
    LLMMessage,
    SystemMessage,
    UserMessage,
)
from autogen_ext.models.openai import OpenAIChatCompletionClient

from tablewright.agents.gateway.endpoint import Endpoint
from tablewright.agents.gateway.errors import GatewayError
from tablewright.agents.gateway.failures import explain

RETRY_WAITS_S: tuple[float, ...] = (0.5, 2, 8)
_MAX_WAIT_S = 60
_CONNECT_TIMEOUT_S = 10
_CHECK_TOKENS = 256  # A model that reasons first can refuse a call with no room for that.
_CHECK_SCHEMA = {
    "type": "object",
    "properties": {"ready": {"type": "boolean"}},
    "required": ["ready"],
    "additionalProperties": False,
}
# AutoGen trusts the body of an HTTP 200: empty `choices` or a web page raise one of these.
_MALFORMED_REPLY = (LookupError, TypeError, AttributeError, ValueError)

# It concerns AutoGen's own cost estimates, which are not used, and fires for most servers.
warnings.filterwarnings("ignore", message="Resolved model mismatch")


@dataclass(frozen=True, slots=True)
class Exchange:
    """One try at a call: a reply, or an error. Token counts are the server's, or None."""

    duration_s: float
    reply: str | None = None
    finish_reason: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    error: str | None = None


class ModelClient:
    """Must be closed: one that is merely dropped can hang other clients' requests."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.served_version: str | None = None
        http = openai.DefaultAsyncHttpxClient(
            trust_env=not endpoint.is_loopback,  # A proxy has no business with loopback calls.
            event_hooks={"response": [self._note_version]},
        )
        # AutoGen passes these on to the OpenAI client, though its own types leave them out.
        transport: dict[str, Any] = {
            "http_client": http,
            "timeout": openai.Timeout(None, connect=_CONNECT_TIMEOUT_S),
        }
        self._client = OpenAIChatCompletionClient(
            model=endpoint.model,
            base_url=endpoint.base_url,
            api_key=endpoint.key or "none",  # The client insists on one.
            max_retries=0,
            include_name_in_message=False,
            model_info={
                "family": "unknown",
                "vision": False,
                "function_calling": False,
                "json_output": True,
                "structured_output": True,
            },
            **transport,
        )

    async def complete(
        self,
        messages: Sequence[Mapping[str, str]],
        schema: Mapping[str, Any],
        sampling: Mapping[str, Any],
        *,
        max_tokens: int,
        retries: int | None = None,
    ) -> list[Exchange]:
        """Every try that was made, in order. The call failed if the last one has an error."""
        # A plain schema, not a pydantic class: AutoGen then hands over even a truncated reply.
        json_schema = {"name": "reply", "strict": True, "schema": schema}
        arguments = {
            **sampling,
            self.endpoint.token_limit_field: max_tokens,
            "response_format": {"type": "json_schema", "json_schema": json_schema},
        }
        prompt = [_to_autogen(message) for message in messages]
        waits_s = list(RETRY_WAITS_S[:retries])
        tries: list[Exchange] = []
        while True:
            started = time.perf_counter()
            try:
                async with asyncio.timeout(self.endpoint.timeout_s):
                    result = await self._client.create(prompt, extra_create_args=arguments)
            except (openai.APIError, TimeoutError, *_MALFORMED_REPLY) as error:
                failure = explain(error, self.endpoint)
                tries.append(Exchange(time.perf_counter() - started, error=failure.message))
                if not (failure.transient and waits_s):
                    return tries
                await asyncio.sleep(max(waits_s.pop(0), _wait_asked_for_s(error)))
            else:
                return [*tries, self._answered(result, time.perf_counter() - started)]

    async def close(self) -> None:
        await self._client.close()

    def _answered(self, result: CreateResult, duration_s: float) -> Exchange:
        # AutoGen turns missing usage into zeros, and no real prompt has zero tokens.
        has_usage = bool(result.usage.prompt_tokens)
        # JSON can carry half a surrogate pair, which no record can store.
        reply = str(result.content).encode(errors="replace").decode()
        return Exchange(
            duration_s,
            reply=self.endpoint.redact(reply),
            finish_reason=result.finish_reason,
            input_tokens=result.usage.prompt_tokens if has_usage else None,
            output_tokens=result.usage.completion_tokens if has_usage else None,
        )

    async def _note_version(self, response: Any) -> None:
        """AutoGen drops the name of the model that really answered, so it is read in passing."""
        if self.served_version is None and response.is_success:
            await response.aread()
            with suppress(*_MALFORMED_REPLY):
                body = response.json()
                parts = filter(None, (body.get("model"), body.get("system_fingerprint")))
                self.served_version = self.endpoint.redact(" ".join(parts))


def check_endpoint(endpoint: Endpoint) -> str:
    """Make one tiny call of the kind that seats make, and return the version that served it."""

    async def check() -> str:
        client = ModelClient(endpoint)
        try:
            tries = await client.complete(
                [{"role": "user", "content": "Ready? Answer in JSON."}],
                _CHECK_SCHEMA,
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


def _wait_asked_for_s(error: Exception) -> int:
    if not isinstance(error, openai.APIStatusError):
        return 0
    asked = error.response.headers.get("retry-after", "")
    return min(int(asked), _MAX_WAIT_S) if asked.isdecimal() else 0


def _to_autogen(message: Mapping[str, str]) -> LLMMessage:
    if message["role"] == "system":
        return SystemMessage(content=message["content"])
    if message["role"] == "assistant":
        return AssistantMessage(content=message["content"], source="seat")
    return UserMessage(content=message["content"], source="referee")
