"""A creature's own numbers and traits, before any item or effect."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from tablewright.referee.schema.entries import Monster
from tablewright.referee.schema.rule import Modifier, Trait
from tablewright.referee.schema.terms import (
    ABILITIES,
    Ability,
    CreatureType,
    Sense,
    Size,
    Skill,
    Speed,
    ability_modifier,
)

MENTAL_ABILITIES: tuple[Ability, ...] = ("int", "wis", "cha")


@dataclass(frozen=True, slots=True)
class Sheet:
    size: Size
    type: CreatureType
    scores: Mapping[Ability, int]
    proficiency: int
    max_hp: int
    speed_ft: Mapping[Speed, int]
    traits: tuple[Trait, ...]
    level: int = 0
    challenge: Fraction = Fraction(0)
    tags: tuple[str, ...] = ()
    senses_ft: Mapping[Sense, int] = field(default_factory=dict)
    spell_ability: Ability | None = None
    # A character's. Proficiencies name skills, tools, saves ("dex"), kinds of armour, and weapons
    # by category or in lower case.
    proficiencies: frozenset[str] = frozenset()
    expertise: frozenset[str] = frozenset()
    masteries: frozenset[str] = frozenset()
    hit_die: int = 0
    forms: tuple[str, ...] = ()  # Those that it knows for Wild Shape.
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # By feature.
    kept_in_any_shape: tuple[Trait, ...] = ()
    # A stat block's, which gives these whole.
    armor_class: int | None = None
    initiative: int | None = None
    saves: Mapping[Ability, int] = field(default_factory=dict)
    skills: Mapping[Skill, int] = field(default_factory=dict)
    spell_dc: int | None = None
    spell_attack: int | None = None
    multiattack: tuple[tuple[tuple[str, ...], ...], ...] = ()


def proficiency_bonus(level_or_challenge: int) -> int:
    return 2 + max(level_or_challenge - 1, 0) // 4


def monster_sheet(monster: Monster) -> Sheet:
    defences = tuple(
        Modifier(on=(hook,), of=named)
        for hook, named in (
            ("resistance", monster.resistances),
            ("vulnerability", monster.vulnerabilities),
            ("immunity", monster.immunities),
        )
        if named
    )
    return Sheet(
        size=monster.size,
        type=monster.type,
        scores=monster.scores.by_ability(),
        proficiency=proficiency_bonus(int(monster.challenge)),
        max_hp=monster.hp,
        speed_ft=monster.speed_ft,
        traits=(monster, *monster.traits, Trait(name=monster.name, modifiers=defences)),
        challenge=monster.challenge,
        tags=monster.tags,
        senses_ft=monster.senses_ft,
        spell_ability=monster.spell_ability,
        armor_class=monster.ac,
        initiative=monster.initiative,
        saves=monster.saves,
        skills=monster.skills,
        spell_dc=monster.spell_dc,
        spell_attack=monster.spell_attack,
        multiattack=monster.multiattack,
    )


def shaped(own: Sheet, form: Monster) -> Sheet:
    """As Wild Shape has it: the form's body, with the creature's own mind and training."""
    body = monster_sheet(form)
    scores = {**body.scores, **{ability: own.scores[ability] for ability in MENTAL_ABILITIES}}
    listed = {one: form.saves.get(one, ability_modifier(body.scores[one])) for one in ABILITIES}
    return replace(
        body,
        type=own.type,
        scores=scores,
        proficiency=own.proficiency,
        max_hp=own.max_hp,
        traits=(*body.traits, *own.kept_in_any_shape),
        level=own.level,
        spell_ability=own.spell_ability,
        proficiencies=own.proficiencies.union(form.saves, form.skills),
        expertise=own.expertise,
        hit_die=own.hit_die,
        forms=own.forms,
        choices=own.choices,
        saves={one: listed[one] for one in listed if listed[one] > ability_modifier(scores[one])},
    )
