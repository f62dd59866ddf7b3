"""Read a model's reply into a proposal. What cannot be read is proposed as unparsed, with why."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from tablewright.agents.llm.asks import needs_words, telling, unwritten_character
from tablewright.agents.llm.schemas import NO_EXTRA
from tablewright.referee.protocol import (
    MAX_TEXT_CHARS,
    Acts,
    Create,
    DmRulings,
    Improvise,
    Intent,
    Menu,
    Name,
    Option,
    Proposal,
    Request,
    Text,
)

MAX_REPLY_CHARS = 20_000  # Not counting a thinking block.
_MAX_REASON_CHARS = 300
_THINKING_START = re.compile(r"\s*<think(ing)?>", re.IGNORECASE)
_THINKING_END = re.compile(r"</think(?:ing)?>", re.IGNORECASE)
_OBJECT_START = re.compile(r'\{\s*"')

_Form = TypeVar("_Form", bound=BaseModel)


class _MenuReply(BaseModel):
    action: Text
    extra: Text = NO_EXTRA
    tries: Text = ""
    say: Text = Field(default="", validation_alias=AliasChoices("say", "shout", "aloud"))


class _CharacterReply(BaseModel):
    persona: Text = ""
    backstory: Text


class _OpenReply(BaseModel):
    say: Text = ""
    actor: Name | None = None  # Never asked for, but one that is given is for the referee to judge.


class _ActsReply(_OpenReply):
    acts: Acts
    end_turn: bool = True


class _IntentReply(_OpenReply):
    intent: Intent | None


class _RulingsReply(BaseModel):
    rulings: DmRulings


class _NarrationReply(BaseModel):
    narration: Text


class _VoicedReply(BaseModel):
    does: str = Field(default="", max_length=MAX_TEXT_CHARS // 4)
    says: str = Field(max_length=MAX_TEXT_CHARS // 2)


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
        return Proposal(step=request.step, seat=request.seat, narration=_narration(request, text))
    if character := unwritten_character(request):
        written = _written(character, _read(_CharacterReply, "backstory", text))
        return Proposal(step=request.step, seat=request.seat, actor=request.actor, intent=written)
    if request.menu is not None:
        return _chosen(request, request.menu, _read(_MenuReply, "action", text))
    if request.ask == "ruling":
        rulings = _read(_RulingsReply, "rulings", text).rulings
        return Proposal(step=request.step, seat=request.seat, rulings=rulings)
    in_fight = request.ask in ("turn", "reaction")
    reply = _read(_ActsReply, "acts", text) if in_fight else _read(_IntentReply, "intent", text)
    given = dict(reply) | {"actor": reply.actor or request.actor, "say": reply.say.strip()}
    return Proposal(step=request.step, seat=request.seat, **given)


def _narration(request: Request, text: str) -> str:
    """A small model gives an NPC's words by themselves, since it cannot keep quotes straight."""
    keys = {key for found in _objects_in(text) for key in found}
    if telling(request) == "reply" and "says" in keys and "narration" not in keys:
        voiced = _read(_VoicedReply, "says", text)
        return f'{voiced.does.strip()} "{_filled("says", voiced.says)}"'.strip()
    return _filled("narration", _read(_NarrationReply, "narration", text).narration)


def _filled(key: str, words: str) -> str:
    if not words.strip():
        raise _UnreadableError(f'"{key}" is empty.')
    return words.strip()


def _written(character: Create, reply: _CharacterReply) -> Create:
    backstory = _filled("backstory", reply.backstory)
    persona = reply.persona.strip() or character.persona
    return character.model_copy(update={"persona": persona, "backstory": backstory})


def _chosen(request: Request, menu: Menu, reply: _MenuReply) -> Proposal:
    option = _find(reply.action, menu.options, "actions")
    if needs_words(option):
        option = option.model_copy(update={"intent": Improvise(text=_filled("tries", reply.tries))})
    has_extra = _spelling(reply.extra) not in ("", NO_EXTRA)
    return request.choose(
        option,
        _find(reply.extra, menu.extras, "extras") if has_extra else None,
        "" if request.role == "dm" else reply.say.strip(),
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
    """The JSON objects among any prose and code fences."""
    # Not strict, since models break lines inside strings.
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_without_nulls)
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


def _without_nulls(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A null stands for a field left out, except that a null intent is an answer: to pass."""
    return {key: value for key, value in pairs if value is not None or key == "intent"}
