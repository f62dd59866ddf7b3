"""Keeps a rule from depending on itself, as a bonus to Speed of half one's Speed would.

The hooks that tests and quantities consult stand in layers. A rule on such a hook may name only
what is worked out from lower layers.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from tablewright.referee.schema.formula import Formula
from tablewright.referee.schema.parts import Path, fields, within
from tablewright.referee.schema.rule import Modifier, Resource, Zone
from tablewright.referee.schema.when import When

_RESOURCES, _ZONES = "uses", "zones"
# For each layer: its hooks, and the tests and quantities that consult them.
_LAYERS = (
    (
        "score size cut_off stays_drained sunlit takes_no_room",
        "str dex con int wis cha mod attack_mod spell_dc spell_attack size_at_most "
        "sizes_larger_at_most room_inside_for dispellable stays_drained untrained_skill",
    ),
    (
        f"proficiency immunity base_speed sense enters_space yields_space {_RESOURCES}",
        "proficient_in immune_to own_speed has_sense senses_me short_of uses_left weapon_trained "
        "out_of",
    ),
    ("speed attack_ability walks_on_water", "speed can_move airborne underwater unarmed_dc"),
    (_ZONES, "in_zone in_light in_shadow in_sunlight room_to_be"),
    (
        "sees_in_darkness sees_invisible revealed tracked locates",
        "seen sees_me sees_its_square misses_someone",
    ),
    ("hides_behind check check_ability checked_against", "found"),
)
HOOK_LAYERS = {hook: at for at, (hooks, _) in enumerate(_LAYERS) for hook in hooks.split()}
READ_LAYERS = {name: at for at, (_, names) in enumerate(_LAYERS) for name in names.split()}
# The tests whose values are formulas. Elsewhere, "str" is only a word.
_COMPARING = re.compile(r"at_least|\w+_at_most|within_ft")


def tests_in(when: When) -> Iterator[tuple[str, Any]]:
    """Each test by name, with a value that it was given, however deep."""
    for path, value in within(when.tests):
        *outer, last = (key for key in path if isinstance(key, str))
        yield from ((key, ()) for key in outer)
        yield last, value


def _names_in(value: object) -> Iterator[str]:
    if isinstance(value, Formula):
        yield from re.findall(r"[a-z_]+", value.text)
    for test, given in tests_in(value) if isinstance(value, When) else ():
        yield test
        if _COMPARING.fullmatch(test):
            yield from re.findall(r"[a-z_]+", str(given))


def circles(part: BaseModel) -> Iterator[tuple[Path, str]]:
    given: list[tuple[Path, object]] = [((name,), value) for name, value in fields(part)]
    match part:
        case Modifier():
            hooks = [*part.on]
        case Resource():
            hooks = [_RESOURCES]
        case Zone():
            hooks = [_ZONES, *(hook for modifier in part.modifiers for hook in modifier.on)]
            given.append((("area", "size_ft"), part.area.size_ft))
        case _:
            return
    hook = min(hooks, key=lambda hook: HOOK_LAYERS.get(hook, len(_LAYERS)), default="")
    for path, value in given if hook in HOOK_LAYERS else ():
        for name in dict.fromkeys(_names_in(value)):
            if READ_LAYERS.get(name, -1) >= HOOK_LAYERS[hook] and not _copies_walking(part, name):
                why = f'a rule on "{hook}" cannot name "{name}", which may depend on it in turn.'
                yield path, f"{why} Use a fixed number or another test."


def _copies_walking(part: BaseModel, name: str) -> bool:
    """Another speed may follow the walking one, as a Climb Speed "equal to your Speed" does."""
    if name != "own_speed" or not isinstance(part, Modifier) or part.on != ("base_speed",):
        return False
    return bool(part.of) and {"walk", "choice"}.isdisjoint(part.of)
