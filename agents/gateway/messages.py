"""A prompt as AutoGen's messages, in the alternating roles that many chat templates demand."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from autogen_core import FunctionCall
from autogen_core.models import (
    AssistantMessage,
    FunctionExecutionResult,
    FunctionExecutionResultMessage,
    LLMMessage,
    SystemMessage,
    UserMessage,
)

from tablewright.agents.gateway.exchange import Message


def to_autogen(messages: Sequence[Message]) -> list[LLMMessage]:
    # Some servers refuse a blank message, such as a model's own empty reply shown back to it.
    said = [
        message
        for message in messages
        if message["role"] == "tool" or message.get("tool_calls") or message["content"].strip()
    ]
    return [_joined(role, list(run)) for role, run in groupby(said, lambda one: one["role"])]


def _joined(role: str, run: list[Message]) -> LLMMessage:
    if role == "tool":
        return FunctionExecutionResultMessage(
            content=[
                FunctionExecutionResult(
                    call_id=result["tool_call_id"], name=result["name"], content=result["content"]
                )
                for result in run
            ]
        )
    text = "\n\n".join(message["content"] for message in run if message["content"].strip())
    if role == "system":
        return SystemMessage(content=text)
    if role == "user":
        return UserMessage(content=text, source="referee")
    if role != "assistant":
        raise ValueError(f"No message has the role {role!r}.")
    calls = [
        FunctionCall(call["id"], _as_object(call["arguments"]), call["name"])
        for message in run
        for call in message.get("tool_calls", ())
    ]
    if calls:
        return AssistantMessage(content=calls, thought=text or None, source="seat")
    return AssistantMessage(content=text, source="seat")


def _as_object(arguments: str) -> str:
    """Servers parse the arguments of past calls, even those that a model wrote badly."""
    with suppress(ValueError, RecursionError):
        if isinstance(json.loads(arguments), dict):
            return arguments
    return json.dumps({"unparsed": arguments})
