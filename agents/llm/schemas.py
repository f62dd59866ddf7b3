"""The forms that a reply can take, and the JSON schema that asks a server for each."""

from __future__ import annotations

from functools import cache
from typing import Any

from pydantic import AliasChoices, BaseModel, Field

from tablewright.agents.llm.compact import SPEECH_PATTERN, narration_pattern, speaks
from tablewright.agents.llm.profile import COMPACT, Profile
from tablewright.referee.protocol import Acts, Menu, Name, Request, Text

Schema = dict[str, Any]
NO_EXTRA = "none"
# What servers agree on in strict mode. Limits on length are checked when the reply is read.
_PORTABLE_KEYWORDS = ("type", "enum", "$ref")


class MenuReply(BaseModel):
    action: Text
    extra: Text = NO_EXTRA
    say: Text = Field(default="", validation_alias=AliasChoices("say", "shout"))


class OpenReply(BaseModel):
    acts: Acts
    end_turn: bool = True
    say: Text = ""
    actor: Name | None = None  # Never asked for, but one that is given is for the referee to judge.


class NarrationReply(BaseModel):
    narration: Text


def reply_schema(request: Request, profile: Profile) -> Schema:
    compact = profile is COMPACT
    if request.ask == "narration":
        return _object(narration=_text(narration_pattern(request) if compact else None))
    if request.menu is None:
        acts, definitions = _act_schemas()
        fields = _object(acts=acts, end_turn={"type": "boolean"}, say=_text())
        return {**fields, "$defs": definitions}
    if not compact:
        return _object(**_choices(request.menu), say=_text())
    # Asked what it says, a small model describes its move instead of speaking.
    speech = {"shout": _text(SPEECH_PATTERN)} if speaks(request) else {}
    return _object(**_choices(request.menu), **speech)


def _choices(menu: Menu) -> dict[str, Schema]:
    labels = {"action": [option.label for option in menu.options]}
    if menu.extras:
        labels["extra"] = [NO_EXTRA, *(extra.label for extra in menu.extras)]
    return {key: {"type": "string", "enum": choices} for key, choices in labels.items()}


def _text(pattern: str | None = None) -> Schema:
    return {"type": "string", "pattern": pattern} if pattern else {"type": "string"}


def _object(**properties: Schema) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


@cache
def _act_schemas() -> tuple[Schema, dict[str, Schema]]:
    """Taken from the protocol, so that a new field of an act reaches the models by itself."""
    whole = OpenReply.model_json_schema()
    definitions = {name: _strict(schema) for name, schema in whole["$defs"].items()}
    return _strict(whole["properties"]["acts"]), definitions


def _strict(schema: Schema) -> Schema:
    """Pydantic's schema in OpenAI's strict subset: all fields required, no `oneOf`, no tuples."""
    if "properties" in schema:
        return _object(**{name: _strict(field) for name, field in schema["properties"].items()})
    if variants := schema.get("anyOf") or schema.get("oneOf"):
        return {"anyOf": [_strict(variant) for variant in variants]}
    strict = {keyword: schema[keyword] for keyword in _PORTABLE_KEYWORDS if keyword in schema}
    if "const" in schema:
        strict["enum"] = [schema["const"]]
    if "items" in schema:
        strict["items"] = _strict(schema["items"])
    if parts := schema.get("prefixItems"):
        strict |= {"items": _strict(parts[0]), "minItems": len(parts), "maxItems": len(parts)}
    return strict
