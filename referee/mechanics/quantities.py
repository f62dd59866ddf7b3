"""The numbers that a formula can name."""

from __future__ import annotations

from tablewright.referee.moment import Moment
from tablewright.referee.rules import economy, stats
from tablewright.referee.schema.formula import QUANTITIES, Quantity
from tablewright.referee.schema.terms import ABILITIES, Ability
from tablewright.referee.state import Creature

CANTRIP_STEPS = (5, 11, 17)


def _modifier_of(ability: Ability) -> Quantity:
    return lambda moment, creature: stats.modifier(moment.game, creature, ability)


def _cantrip_dice(moment: Moment, _: Creature) -> int:
    if moment.origin.item:
        return 1  # An item casts at the lowest level.
    level = moment.game.sheet(moment.source).level
    return 1 + sum(level >= step for step in CANTRIP_STEPS)


def _uses_left(moment: Moment, creature: Creature) -> int:
    resource = moment.deed.action.resource if moment.deed else None
    return economy.left(moment.game, creature, resource, moment.origin) if resource else 0


_QUANTITIES: dict[str, Quantity] = {
    **{ability: _modifier_of(ability) for ability in ABILITIES},
    "level": lambda moment, creature: moment.game.sheet(creature).level,
    "pb": lambda moment, creature: moment.game.sheet(creature).proficiency,
    "hp": lambda _, creature: creature.hp,
    "max_hp": lambda _, creature: creature.max_hp,
    "speed": lambda moment, creature: stats.speed_ft(moment.game, creature),
    "base_speed": lambda moment, creature: moment.game.sheet(creature).speed_ft.get("walk", 0),
    "uses_left": _uses_left,
    # The rest belong to the rule or the happening, whichever creature they are read from.
    "mod": lambda moment, _: stats.modifier(moment.game, moment.source, moment.power.ability),
    "spell_dc": lambda moment, _: stats.spell_dc(moment),
    "spell_attack": lambda moment, _: stats.spell_attack_bonus(moment),
    "slot_level": lambda moment, _: moment.power.level,
    "upcast": lambda moment, _: (
        moment.power.level - moment.power.spell.level if moment.power.spell else 0
    ),
    "cast_level": lambda moment, _: moment.cause.level,
    "cantrip_dice": _cantrip_dice,
    "amount": lambda moment, _: moment.power.amount,
    "count": lambda moment, _: moment.origin.effect.count if moment.origin.effect else 0,
    "times": lambda moment, _: moment.deed.targets.count(moment.target) if moment.deed else 1,
    "damage": lambda moment, _: sum(moment.harm.parts.values()) if moment.harm else 0,
    "attack_mod": lambda moment, _: (
        stats.modifier(moment.game, moment.swing.attacker, moment.swing.ability)
        if moment.swing
        else 0
    ),
}
for _name, _read in _QUANTITIES.items():
    QUANTITIES.add(_name, _read)
