"""Read a model's reply into a proposal. What cannot be read is proposed as unparsed, with why."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from tablewright.agents.llm.schemas import NO_EXTRA, MenuReply, NarrationReply, OpenReply
from tablewright.referee.protocol import Menu, Option, Proposal, Request

MAX_REPLY_CHARS = 20_000  # Not counting a thinking block.
_MAX_REASON_CHARS = 300
_THINKING_START = re.compile(r"\s*<think(ing)?>", re.IGNORECASE)
_THINKING_END = re.compile(r"</think(?:ing)?>", re.IGNORECASE)
_OBJECT_START = re.compile(r'\{\s*"')

_Form = TypeVar("_Form", bound=BaseModel)


class _UnreadableError(Exception):
    """Its message goes back to the model, and into the record."""


def read_reply(request: Request, reply: str, finish_reason: str | None = None) -> Proposal:
    try:
        if finish_reason == "length":
            raise _UnreadableError("The reply was cut off at the token limit. Write less.")
        return _proposal(request, _after_thinking(reply))
    except _UnreadableError as error:
        reason = str(error)[:_MAX_REASON_CHARS].encode(errors="replace").decode()
        return Proposal(step=request.step, seat=request.seat, actor=request.actor, unparsed=reason)


def _proposal(request: Request, text: str) -> Proposal:
    if request.ask == "narration":
        narration = _read(NarrationReply, "narration", text).narration.strip()
        if not narration:
            raise _UnreadableError('"narration" is empty.')
        return Proposal(step=request.step, seat=request.seat, narration=narration)
    if request.menu is not None:
        return _chosen(request, request.menu, _read(MenuReply, "action", text))
    written = _read(OpenReply, "acts", text)
    return Proposal(
        step=request.step,
        seat=request.seat,
        actor=written.actor or request.actor,
        acts=written.acts,
        end_turn=written.end_turn,
        say=written.say.strip(),
    )


def _chosen(request: Request, menu: Menu, reply: MenuReply) -> Proposal:
    has_extra = _spelling(reply.extra) not in ("", NO_EXTRA)
    return request.choose(
        _find(reply.action, menu.options, "actions"),
        _find(reply.extra, menu.extras, "extras") if has_extra else None,
        reply.say.strip(),
    )


def _find(label: str, options: list[Option], what: str) -> Option:
    for option in options:
        if _spelling(option.label) == _spelling(label):
            return option
    raise _UnreadableError(f'"{label[:100]}" is not one of the {what} on the menu.')


def _spelling(label: str) -> str:
    return " ".join(label.casefold().split()).rstrip(".")


def _after_thinking(reply: str) -> str:
    # Some chat templates open the block themselves, so only its end is in the reply.
    text = _THINKING_END.split(reply)[-1]
    if _THINKING_START.match(text):
        raise _UnreadableError("The reply ends inside its thinking block.")
    if len(text) > MAX_REPLY_CHARS:
        raise _UnreadableError(f"The reply is longer than {MAX_REPLY_CHARS} characters.")
    return text


def _read(form: type[_Form], key: str, text: str) -> _Form:
    """A model that drafts before it answers means its last object."""
    found = [candidate for candidate in _objects_in(text) if key in candidate]
    if not found:
        raise _UnreadableError(f'The reply holds no valid JSON object with "{key}".')
    try:
        return form.model_validate(found[-1])
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}." for e in error.errors())
        raise _UnreadableError(" ".join(faults)) from error


def _objects_in(text: str) -> Iterator[dict[str, Any]]:
    """The JSON objects among any prose and code fences. A null stands for a field left out."""
    decoder = json.JSONDecoder(
        strict=False,  # Models break lines inside strings.
        object_pairs_hook=lambda pairs: {key: value for key, value in pairs if value is not None},
    )
    position = 0
    while start := _OBJECT_START.search(text, position):
        try:
            found, position = decoder.raw_decode(text, start.start())
        except ValueError:
            position = start.end()
        except RecursionError as error:
            raise _UnreadableError("The reply's JSON is nested too deeply.") from error
        else:
            yield found
