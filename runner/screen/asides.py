"""Events that a spectator is shown, though they are no line of the game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tablewright.referee.protocol import DM_SEAT

_Payload = dict[str, Any]


def _query(payload: _Payload) -> str:
    call, who = payload["call"], "The DM" if payload["seat"] == DM_SEAT else payload["seat"]
    asked = [*call.get("topics", ()), *call.get("names", ()), *call.get("questions", ())]
    return f"{who} looks up: {'; '.join(asked)}"


def _suggestions(payload: _Payload) -> str:
    offered = (one["text"] + " (roll)" * one["roll"] for one in payload["suggestions"])
    return f"Suggested: {'; '.join(offered)}"


ASIDES: dict[str, Callable[[_Payload], str]] = {
    "query": _query,
    "suggestions": _suggestions,
    "cue": lambda p: f"{p['medium'].capitalize()}: {p['cue']}",
    "roll": lambda p: f"The DM rolls {p['dice']} = {p['total']}. {p['reason']}",
    "jot": lambda p: f"The DM notes, for itself: {p['note']}",
    "chronicle": lambda p: f"Chronicle: {p['line']}",
    "summary": lambda p: f"{p['title']}: {p['summary']}",
    "echo": lambda p: f'The DM\'s "{p["call"]["do"]}" repeats the record, and has no effect.',
}
