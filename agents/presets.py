"""Named sets of switches. Each follows one way in which AI game masters are built."""

from __future__ import annotations

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from tablewright.agents.gateway.errors import GatewayError
from tablewright.referee.protocol import Switches

_SAFEGUARDS = (
    *("contract", "state", "facts", "trace", "rules", "hints", "refusal_hints", "plan"),
    *("challenges", "suggestions"),
)


def _only(*safeguards: str, **others: Any) -> Switches:
    return Switches.model_validate({name: name in safeguards for name in _SAFEGUARDS} | others)


PRESETS = {
    "default": Switches(),
    "chat": _only(memory="full", lore="all"),
    "storyline": _only("state", "facts", "hints", "refusal_hints", "plan", memory="compaction"),
    "tools": _only("state", "facts", "refusal_hints", format="tools", lore="vector", look_up=True),
    "contract": _only(
        *("contract", "rules", "state", "facts", "trace", "refusal_hints", "suggestions"),
        memory="window",
        lore="all",
        format="sections",
    ),
    "database": _only(
        "refusal_hints", look_up=True, sheet=False, secrets=False, recent_lines=0, summaries=False
    ),
    "one-mind": Switches(one_mind=True),
}


def switches_for(preset: str, changes: Mapping[str, object] | None = None) -> Switches:
    """A value may be text, as typed: "off" is false, and "40" a number."""
    start = PRESETS[_one_of("preset", preset, PRESETS)]
    named = {
        _one_of("switch", name, Switches.model_fields): value
        for name, value in (changes or {}).items()
    }
    try:
        return Switches.model_validate(start.model_dump() | named)
    except ValidationError as error:
        fault = error.errors()[0]
        wanted = "It is on or off" if fault["type"].startswith("bool") else fault["msg"]
        raise GatewayError(f"{fault['loc'][0]} cannot be {fault['input']!r}. {wanted}.") from error


def as_field(typed: str) -> str:
    return "_".join(typed.lower().replace("-", " ").split())


def _one_of(what: str, given: str, known: Mapping[str, object]) -> str:
    by_spelling = {name.replace("-", "_"): name for name in known}
    spelt = as_field(given)
    if spelt in by_spelling:
        return by_spelling[spelt]
    close = get_close_matches(spelt, by_spelling, n=1)
    advice = f"Did you mean {by_spelling[close[0]]}?" if close else f"Use {', '.join(known)}."
    raise GatewayError(f"There is no {what} called {given!r}. {advice}")
