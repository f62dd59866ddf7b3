"""Any part of an entry as indented lines. Every field that is not at its default is in them."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from pydantic import BaseModel

from tablewright.referee.characters.entries import Choice, Subclass
from tablewright.referee.reference.wording import phrase
from tablewright.referee.schema.parts import fields, parts, within
from tablewright.referee.schema.rule import (
    STEPS,
    Action,
    Modifier,
    SpellGrant,
    StatAttack,
    Step,
    Trait,
    Trigger,
    Zone,
)
from tablewright.referee.world.entries import Tier

INDENT = "  "
# These get a line each. Lesser parts, such as an area, are told within their owner's.
_BLOCKS = (
    Action,
    Choice,
    Modifier,
    SpellGrant,
    StatAttack,
    Step,
    Subclass,
    Tier,
    Trait,
    Trigger,
    Zone,
)
# How a menu words and offers an action is no part of its rule.
UNTOLD = ("label", "aim", "offer", "menu_if", "quiet")
_HEADINGS = {"steps": "", "do": "", "hit": "on a hit", "on_fail": "on a failure"}
_HEADINGS |= {"on_success": "on a success", "on_hit": "on a hit", "on_miss": "on a miss"}
_HEADINGS |= {"save_again": "repeats the save, and on a success"}
_KEYS = {"features": "Level {}", "tiers": "From level {}", "rows": "from {}", "subclasses": "{}"}


def outline(part: BaseModel, told: Collection[str] = ()) -> Iterator[str]:
    """Its plain fields on one line, and then the parts that it holds. `told` are left out."""
    plain, nested = _split(part, told)
    if plain:
        yield "; ".join(plain)
    for field, value in nested:
        yield from _nested(field, value)


def _split(part: BaseModel, told: Collection[str]) -> tuple[list[str], list[tuple[str, Any]]]:
    usual = {
        field.alias or name: field.get_default(call_default_factory=True)
        for name, field in type(part).model_fields.items()
    }
    given = {
        field: value
        for field, value in fields(part)
        if field not in (*told, *UNTOLD) and value != usual[field]
    }
    nested = [(field, value) for field, value in given.items() if _holds_blocks(value)]
    nested.sort(key=lambda pair: pair[0] != "attacks")
    plain = {field: value for field, value in given.items() if field not in dict(nested)}
    worded = {field: phrase(field, value) for field, value in plain.items()}
    if "damage" in plain and "type" in plain:
        kind = "chosen" if plain["type"] == "choice" else plain["type"]
        worded["damage"] = f"{plain['damage']} {kind} damage"
        del worded["type"]
    if "save" in plain and "half" in plain:
        worded["half"] = "half damage on a success"
    # What the part is comes first, and when it applies comes last.
    order = sorted(worded, key=lambda field: (field in ("to", "when"), not _names(part, field)))
    return [worded[field] for field in order], nested


def _names(part: BaseModel, field: str) -> bool:
    return field in ("on", "of") or STEPS.entries.get(field) is type(part)


def _holds_blocks(value: object) -> bool:
    held = (one for _, one in within(value) if isinstance(one, BaseModel))
    return any(isinstance(inner, _BLOCKS) for one in held for _, inner in parts(one))


def _indented(lines: Iterator[str]) -> Iterator[str]:
    return (INDENT + line for line in lines)


def _nested(field: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield _KEYS.get(field, f"{field}: {{}}").format(key)
            yield from _indented(_blocks(inner) if inner else iter(["nothing"]))
    elif heading := _HEADINGS.get(field, field.replace("_", " ")):
        yield f"{heading}:"
        yield from _indented(_blocks(value))
    else:
        yield from _blocks(value)


def _blocks(value: object) -> Iterator[str]:
    for _, part in within(value):
        if isinstance(part, BaseModel):
            yield from _block(part)


def _block(part: BaseModel) -> Iterator[str]:
    given = dict(fields(part))
    title = ". ".join(given[field] for field in ("name", "summary") if given.get(field))
    if title:
        yield title
        yield from _indented(outline(part, ("name", "summary")))
        return
    plain, nested = _split(part, ())
    if plain:
        yield "; ".join(plain)
    for field, value in nested:
        yield from _indented(_nested(field, value)) if plain else _nested(field, value)
