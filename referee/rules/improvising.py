"""Improvised weapons: a carried object, or a weapon that is used against its design."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from tablewright.referee.game import Game
from tablewright.referee.moment import Origin, Power, Strike
from tablewright.referee.refusal import RefusalError, match
from tablewright.referee.schema.entries import Gear, Weapon
from tablewright.referee.schema.terms import DamageType
from tablewright.referee.state import Creature

IMPROVISED = "Improvised"
_WORD = re.compile(r"improvised(\s+weapon)?", re.IGNORECASE)
_REACH_FT = 5
_RANGE_FT = (20, 60)


@lru_cache(maxsize=1024)
def is_asked_for(name: str) -> bool:
    return _WORD.search(name) is not None


@cache
def _weapon(kind: DamageType, *, thrown: bool) -> Weapon:
    # Martial, so that no rule for Simple weapons takes it for one.
    melee = {"category": "martial", "damage": "1d4", "type": kind}
    return Weapon.model_validate(
        melee | ({"properties": "thrown", "range_ft": _RANGE_FT} if thrown else {})
    )


def strike_with(game: Game, creature: Creature, name: str) -> Strike | None:
    """With the carried item of this name, which may have "improvised" before or after it."""
    items = [] if creature.form else game.kit(creature).items
    found = match(_WORD.sub("", name), list(dict.fromkeys(gear.name for _, gear in items)))
    if found is None:
        if is_asked_for(name):
            reason = "The referee knows of no loose objects, only of what a creature carries."
            raise RefusalError("not_supported", reason, '"Improvised" and the name of an item.')
        return None
    item, gear = max((pair for pair in items if pair[1].name == found), key=lambda p: p[0].equipped)
    _require_wieldable(gear, equipped=item.equipped)
    kind = gear.weapon.type if gear.weapon and not gear.weapon.ranged else "bludgeoning"
    weapon, title = _weapon(kind, thrown=not gear.armor), f"{IMPROVISED} {gear.name}"
    origin = Origin(Power(title, creature.name), item=item)
    return Strike(title, origin, _REACH_FT, weapon.range_ft, weapon, base=IMPROVISED)


def _require_wieldable(gear: Gear, *, equipped: bool) -> None:
    """Taking such an item in hand would count as putting it on."""
    is_worn = gear.armor or (gear.works == "equipped" and not gear.hands_needed)
    if is_worn and not (equipped and gear.hands_needed):
        reason = f"The referee does not support the {gear.name} as a weapon."
        raise RefusalError("not_supported", reason, "another item.")
