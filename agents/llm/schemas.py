"""The JSON schema that asks a server for each form of reply."""

from __future__ import annotations

from typing import get_args

from pydantic import BaseModel

from tablewright.agents.llm import compact, compact_story
from tablewright.agents.llm.asks import needs_words, telling, unwritten_character
from tablewright.agents.llm.forms import Schema, fields, one_of, text, variants
from tablewright.agents.llm.profile import COMPACT, Profile
from tablewright.referee.protocol import INTENTS_BY_PHASE, Act, DmRuling, Menu, Motion, Request

NO_EXTRA = "none"


def reply_schema(request: Request, profile: Profile) -> Schema:
    is_compact = profile is COMPACT
    if request.ask == "narration":
        return _compact_narration(request) if is_compact else fields(narration=text())
    if request.menu is None:
        return _open(request)
    if unwritten_character(request):
        if is_compact:
            return compact_story.character_schema(request)
        return fields(persona=text(), backstory=text())
    if request.ask in ("ruling", "creation"):
        return fields(**_choices(request.menu))
    if is_compact:
        return _compact_choice(request, request.menu)
    words = {"tries": text()} if any(map(needs_words, request.menu.options)) else {}
    return fields(**_choices(request.menu), **words, say=text())


def allowed_intents(request: Request) -> tuple[type[BaseModel], ...]:
    allowed = INTENTS_BY_PHASE[request.phase]
    return tuple(one for one in allowed if request.ask != "vote" or issubclass(one, Motion))


def _compact_narration(request: Request) -> Schema:
    if telling(request) == "fight":
        return fields(narration=text(compact.narration_pattern(request)))
    return compact_story.narration_schema(request)


def _compact_choice(request: Request, menu: Menu) -> Schema:
    # Asked what it says, a small model describes its move instead of speaking.
    key = "shout" if request.phase == "combat" else "aloud"
    speech = {key: text(compact.SPEECH_PATTERN)} if compact.speaks(request) else {}
    free = [option for option in menu.options if needs_words(option)]
    rest = [option for option in menu.options if not needs_words(option)]
    if not free:
        return fields(**_choices(menu), **speech)
    # Only the embedded server is sent this, and it takes a choice of forms at the root.
    words = {"tries": text(compact_story.TRY_PATTERN)}
    return {
        "anyOf": [
            fields(**_choices(Menu(options=options, extras=menu.extras)), **more)
            for options, more in ((rest, speech), (free, words))
            if options
        ]
    }


def _open(request: Request) -> Schema:
    if request.ask == "ruling":
        forms, definitions = variants(_members(DmRuling))
        reply = fields(rulings={"type": "array", "items": {"anyOf": forms}})
    elif request.ask in ("turn", "reaction"):
        forms, definitions = variants(_members(Act))
        acts = {"type": "array", "items": {"anyOf": forms}}
        reply = fields(acts=acts, end_turn={"type": "boolean"}, say=text())
    else:
        forms, definitions = variants(allowed_intents(request))
        passing = [] if request.ask == "creation" else [{"type": "null"}]
        reply = fields(intent={"anyOf": [*forms, *passing]}, say=text())
    return {**reply, "$defs": definitions}


def _members(annotated_union: object) -> tuple[type[BaseModel], ...]:
    return get_args(get_args(annotated_union)[0])


def _choices(menu: Menu) -> dict[str, Schema]:
    choices = {"action": one_of(option.label for option in menu.options)}
    if menu.extras:
        choices["extra"] = one_of([NO_EXTRA, *(extra.label for extra in menu.extras)])
    return choices
