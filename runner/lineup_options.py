"""The options of `run` that are given as NAME=VALUE."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar, get_args

from tablewright.agents.lineup import switches_for
from tablewright.referee.protocol import MAX_TEXT_CHARS, Role, Switches
from tablewright.referee.record.errors import RunError
from tablewright.referee.refusal import RefusalError, find
from tablewright.referee.story.schema import Playable

_Number = TypeVar("_Number", int, float)


def named_switches(preset: str | None, memory: str | None, sets: Sequence[str]) -> Switches | None:
    """None if the command names none."""
    if preset is None and memory is None and not sets:
        return None
    changes = _pairs("--set", [*[f"memory={memory}"] * bool(memory), *sets], "SWITCH=VALUE")
    lowered = {name: value.lower() for name, value in changes.items()}
    return switches_for("default" if preset is None else preset, lowered)


def by_role(flag: str, given: Sequence[str], read: Callable[[str], _Number]) -> dict[Role, _Number]:
    """A value with no role is for every role that has none of its own."""
    named = _pairs(flag, [one if "=" in one else f"all={one}" for one in given], "ROLE=NUMBER")
    roles: tuple[Role, ...] = get_args(Role)
    if strays := [name for name in named if name not in ("all", *roles)]:
        raise RunError(f"{flag}: {strays[0]!r} is no role. Use {', '.join(roles)}.")
    values = {role: named.get(role, named.get("all")) for role in roles}
    try:
        return {role: read(value) for role, value in values.items() if value is not None}
    except ValueError as error:
        kind = "a whole number" if read is int else "a number, such as 0.7"
        raise RunError(f"{flag} takes {kind}, alone or after ROLE=.") from error


def personas_for(played: Playable, given: Sequence[str]) -> dict[str, str]:
    party = [*(one.name for one in played.party), *getattr(played, "create", ())]
    personas: dict[str, str] = {}
    for name, persona in _pairs("--persona", given, "CHARACTER=WORDS", keep_case=True).items():
        if len(persona) > MAX_TEXT_CHARS:
            raise RunError(f"--persona: {name}'s is over {MAX_TEXT_CHARS:,} characters.")
        try:
            whose = find(name, "character", party)
        except RefusalError as refusal:
            raise RunError(f"--persona: {refusal.reason} Try: {refusal.hint}") from refusal
        if personas.setdefault(whose, persona) != persona:
            raise RunError(f"--persona is given two values for {whose}. Keep one.")
    return personas


def _pairs(
    flag: str, given: Sequence[str], form: str, *, keep_case: bool = False
) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for one in given:
        name, _, value = (part.strip() for part in one.partition("="))
        if not (name and value):
            raise RunError(f"{flag} takes {form}, not {one!r}.")
        name = name if keep_case else name.lower()
        if pairs.setdefault(name, value) != value:
            raise RunError(f"{flag} is given two values for {name}. Keep one.")
    return pairs
