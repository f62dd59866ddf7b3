"""One stored call as a training example, in the shape that OpenAI's fine-tuning takes."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import Any

import orjson

Message = dict[str, Any]


def example(
    prompt: list[Message], schema: dict[str, Any] | None, reply: str, *, as_sent: bool
) -> dict[str, Any]:
    tools = (schema or {}).get("tools")
    messages = [_shaped(message) for message in (_joined(prompt) if as_sent else prompt)]
    for message in messages:
        # Worked examples and past calls are context. Only the reply has passed the filter.
        if message["role"] == "assistant":
            message["weight"] = 0
    messages.append(_shaped(_answer(reply, has_tools=bool(tools))))
    if not tools:
        return {"messages": messages}
    return {"messages": messages, "tools": [{"type": "function", "function": one} for one in tools]}


def _answer(reply: str, *, has_tools: bool) -> Message:
    words = {"role": "assistant", "content": reply}
    if not has_tools:
        return words
    try:
        whole = orjson.loads(reply)
        # The record keeps no ids. Some chat templates take only nine letters and digits.
        calls = [
            {"id": f"call{place:05}", "name": call["name"], "arguments": call["arguments"]}
            for place, call in enumerate(whole["tool_calls"], 1)
        ]
        content = whole["content"]
    except (ValueError, KeyError, TypeError):
        return words
    is_call = calls and all(isinstance(value, str) for call in calls for value in call.values())
    return {"role": "assistant", "content": content, "tool_calls": calls} if is_call else words


def _shaped(message: Message) -> Message:
    role, content = message["role"], message["content"]
    if role == "tool":
        return {"role": role, "tool_call_id": message["tool_call_id"], "content": content}
    if not message.get("tool_calls"):
        return {"role": role, "content": content}
    calls = [
        {
            "id": call["id"],
            "type": "function",
            "function": {"name": call["name"], "arguments": call["arguments"].strip() or "{}"},
        }
        for call in message["tool_calls"]
    ]
    return {"role": role, **({"content": content} if content else {}), "tool_calls": calls}


def _joined(prompt: list[Message]) -> Iterator[Message]:
    """As the gateway sends it: no blank message, and neighbours of one role as one."""
    said = [
        one for one in prompt if one["role"] == "tool" or one.get("tool_calls") or _has_words(one)
    ]
    for role, neighbours in groupby(said, lambda one: one["role"]):
        run = list(neighbours)
        if role == "tool":
            yield from run
            continue
        yield {
            "role": role,
            "content": "\n\n".join(one["content"] for one in run if _has_words(one)),
            "tool_calls": [call for one in run for call in one.get("tool_calls", ())],
        }


def _has_words(message: Message) -> bool:
    return bool(message["content"].strip())
