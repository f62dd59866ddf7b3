"""A creature's numbers as they stand, with every modifier counted."""

from __future__ import annotations

from tablewright.referee.game import Game, settled
from tablewright.referee.grid.board import SQUARE_FT, gap
from tablewright.referee.moment import Moment
from tablewright.referee.rules import hooks
from tablewright.referee.schema.entries import Armor
from tablewright.referee.schema.terms import (
    SIZES,
    SPEEDS,
    Ability,
    Sense,
    Skill,
    Speed,
    ability_modifier,
)
from tablewright.referee.state import Creature

MEDIUM_ARMOR_DEXTERITY_CAP = 2
OVERBURDENED_FT = 10
EXHAUSTION_FT = 5
_AC_HOOKS = ("base_ac", "ac", "final_ac")


def distance_ft(a: Creature, b: Creature) -> int:
    return gap(a.at, a.squares, b.at, b.squares) * SQUARE_FT


def score(game: Game, creature: Creature, ability: Ability) -> int:
    base = game.sheet(creature).scores[ability]
    applied = hooks.standing(game, creature, "score", (ability,))
    return hooks.adjust(base, applied) if applied else base


@settled
def modifier(game: Game, creature: Creature, ability: Ability | None) -> int:
    return ability_modifier(score(game, creature, ability)) if ability else 0


@settled
def size(game: Game, creature: Creature) -> int:
    """The place of its size in `SIZES`."""
    base = SIZES.index(game.sheet(creature).size)
    return max(0, min(hooks.adjust(base, hooks.standing(game, creature, "size")), len(SIZES) - 1))


def proficient(game: Game, creature: Creature, *names: str | None) -> bool:
    if not game.sheet(creature).proficiencies.isdisjoint(names):
        return True
    return bool(hooks.standing(game, creature, "proficiency", names))


def save_bonus(game: Game, creature: Creature, ability: Ability) -> int:
    sheet = game.sheet(creature)
    own = modifier(game, creature, ability)
    if proficient(game, creature, ability):
        return max(own + sheet.proficiency, sheet.saves.get(ability, own))
    return sheet.saves.get(ability, own)


def check_bonus(game: Game, creature: Creature, ability: Ability, skill: Skill | None) -> int:
    sheet = game.sheet(creature)
    bonus = modifier(game, creature, ability)
    if skill and proficient(game, creature, skill):
        bonus += sheet.proficiency * (2 if skill in sheet.expertise else 1)
    return max(bonus, sheet.skills[skill]) if skill and skill in sheet.skills else bonus


def spell_dc(moment: Moment) -> int:
    """The DC of a power that names none."""
    game, source, power = moment.game, moment.source, moment.power
    if power.dc is not None:
        return power.dc
    sheet = game.sheet(source)
    if sheet.spell_dc is not None and power.ability == sheet.spell_ability:
        return sheet.spell_dc
    return 8 + sheet.proficiency + modifier(game, source, power.ability)


def spell_attack_bonus(moment: Moment) -> int:
    game, source, power = moment.game, moment.source, moment.power
    sheet = game.sheet(source)
    given = sheet.spell_attack if power.attack_bonus is None else power.attack_bonus
    return sheet.proficiency + modifier(game, source, power.ability) if given is None else given


@settled
def worn(game: Game, creature: Creature) -> tuple[Armor | None, Armor | None]:
    """Its armour and its shield."""
    body = shield = None
    for item, gear in game.kit(creature).items:
        if item.equipped and gear.armor and not creature.form:
            if gear.armor.kind == "shield":
                shield = gear.armor
            else:
                body = gear.armor
    return body, shield


@settled
def in_untrained_armor(game: Game, creature: Creature) -> bool:
    body, _ = worn(game, creature)
    return bool(body and creature.build and not proficient(game, creature, body.kind))


@settled
def _armor_and_shield(game: Game, creature: Creature) -> tuple[int, int]:
    base = game.sheet(creature).armor_class
    body, shield = worn(game, creature)
    if base is None:
        dexterity = modifier(game, creature, "dex")
        if body and body.kind != "light":
            dexterity = min(dexterity, MEDIUM_ARMOR_DEXTERITY_CAP) if body.kind == "medium" else 0
        base = (body.ac if body else 10) + dexterity
    is_shielded = shield and creature.build and proficient(game, creature, "shield")
    return base, shield.ac if shield and is_shielded else 0


def armor_class(moment: Moment, creature: Creature, attacker: Creature | None = None) -> int:
    game = moment.game
    total, shield = _armor_and_shield(game, creature)
    if game.kit(creature).hooks.isdisjoint(_AC_HOOKS) and not game.zone_modifiers:
        return total + shield
    if applied := hooks.applying(moment, creature, "base_ac"):
        total = hooks.adjust(total, applied)
    total += shield
    if applied := hooks.applying(moment, creature, "ac", other=attacker):
        total = hooks.adjust(total, applied)
    applied = hooks.applying(moment, creature, "final_ac")
    return hooks.adjust(total, applied) if applied else total


def speed_ft(game: Game, creature: Creature, kind: Speed = "walk") -> int:
    return _speed_ft(game, creature, kind, creature.exhaustion)


@settled
def _speed_ft(game: Game, creature: Creature, kind: Speed, exhaustion: int) -> int:
    base = game.sheet(creature).speed_ft.get(kind, 0)
    base = hooks.adjust(base, hooks.standing(game, creature, "base_speed", (kind,)))
    if not base:
        return 0
    body, _ = worn(game, creature)
    if body and body.strength > score(game, creature, "str"):
        base -= OVERBURDENED_FT
    base -= EXHAUSTION_FT * exhaustion
    return max(0, hooks.adjust(base, hooks.standing(game, creature, "speed", (kind,))))


@settled
def kinds_of_speed(game: Game, creature: Creature) -> tuple[Speed, ...]:
    """Those that it may have. Any other is 0."""
    sheet = game.sheet(creature)
    return tuple(
        kind
        for kind in SPEEDS
        if sheet.speed_ft.get(kind) or hooks.standing(game, creature, "base_speed", (kind,))
    )


def sense_ft(game: Game, creature: Creature, sense: Sense) -> int:
    base = game.sheet(creature).senses_ft.get(sense, 0)
    return hooks.adjust(base, hooks.standing(game, creature, "sense", (sense,)))


def forbidding(game: Game, creature: Creature, *what: str) -> str | None:
    """The name of a rule that keeps the creature from any of these."""
    applied = hooks.standing(game, creature, "forbid", what)
    return applied[0][1].power.name if applied else None


def immune(moment: Moment, creature: Creature, condition: str) -> bool:
    # An immunity that names nothing is to all damage, and to no condition.
    applied = hooks.applying(moment, creature, "immunity", (condition,), moment.source)
    return any(rule.of for rule, _ in applied)


def is_underwater(game: Game, creature: Creature) -> bool:
    """All of its space is water, and nothing keeps it above the surface."""
    board = game.board
    if not board.water or board.space(creature.at, creature.squares) & ~board.water:
        return False
    flies = speed_ft(game, creature, "fly") and "prone" not in creature.conditions
    return not flies and not hooks.standing(game, creature, "walks_on_water")


def alert(creature: Creature) -> bool:
    return creature.status == "up" and "incapacitated" not in creature.conditions
