"""OpenAI's chat completions, which the embedded server and many others speak too."""

from __future__ import annotations

import warnings
from typing import Any

import openai
from autogen_core.models import CreateResult
from autogen_ext.models.openai import OpenAIChatCompletionClient

from tablewright.agents.gateway.endpoint import Endpoint
from tablewright.agents.gateway.wire import (
    CONNECT_TIMEOUT_S,
    MODEL_INFO,
    ODDS,
    Call,
    Reading,
    Wire,
    tokens_in,
)

# A reply that is cut short within a tool call is reported by its finish reason.
warnings.filterwarnings("ignore", message="Finish reason mismatch")


class OpenAIWire(Wire):
    errors = (openai.APIError,)

    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__(endpoint)
        # AutoGen passes these on to the OpenAI client, though its own types leave them out.
        transport: dict[str, Any] = {
            "http_client": openai.DefaultAsyncHttpxClient(**self.http_settings()),
            "timeout": openai.Timeout(None, connect=CONNECT_TIMEOUT_S),
        }
        self._client = OpenAIChatCompletionClient(
            model=endpoint.model,
            base_url=endpoint.base_url,
            api_key=endpoint.key or "none",  # The client insists on one.
            max_retries=0,
            include_name_in_message=False,
            model_info=MODEL_INFO,
            **transport,
        )

    async def send(self, call: Call) -> CreateResult:
        # OpenAI's models that reason refuse the older name.
        limit = "max_tokens" if self.endpoint.embedded else "max_completion_tokens"
        arguments = {**call.sampling, limit: call.max_tokens, **(ODDS if call.wants_odds else {})}
        if call.schema is not None:
            # A plain schema, not a pydantic class: AutoGen then hands over even a truncated reply.
            json_schema = {"name": "reply", "strict": True, "schema": call.schema}
            arguments["response_format"] = {"type": "json_schema", "json_schema": json_schema}
        tools: list[Any] = [
            {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
            for tool in call.tools
        ]
        return await self._client.create(call.messages, tools=tools, extra_create_args=arguments)

    def read(self, body: Any) -> Reading:
        choice = body["choices"][0]
        if choice.get("error") or choice.get("finish_reason") in ("error", "abort"):
            raise ValueError("A router or the server gave up in mid-reply.")
        return Reading(
            choice["message"].get("content") or "",
            "length" if choice.get("finish_reason") == "length" else None,
            " ".join(filter(None, (body.get("model"), body.get("system_fingerprint")))),
            ((body.get("usage") or {}).get("prompt_tokens_details") or {}).get("cached_tokens"),
            tokens=tokens_in((choice.get("logprobs") or {}).get("content")),
        )

    async def close(self) -> None:
        await self._client.close()
