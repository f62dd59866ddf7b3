"""From a build or a stat block to a sheet."""

from __future__ import annotations

from tablewright.referee.characters.build import Build
from tablewright.referee.rulebook import Rulebook
from tablewright.referee.schema.formula import Formula
from tablewright.referee.schema.rule import Resource, SpellGrant, Trait
from tablewright.referee.schema.terms import ability_modifier
from tablewright.referee.sheet import Sheet, monster_sheet, proficiency_bonus
from tablewright.referee.state import Creature


def sheet_of(creature: Creature, rulebook: Rulebook) -> Sheet:
    if creature.stat_block:
        return monster_sheet(rulebook.monsters[creature.stat_block])
    return character_sheet(Build.model_validate(creature.build), rulebook)


def character_sheet(build: Build, rulebook: Rulebook) -> Sheet:
    species, kind = rulebook.species[build.species], rulebook.classes[build.class_name]
    scores = build.scores.by_ability()
    rolls = build.hit_point_rolls or (kind.hit_die // 2 + 1,) * (build.level - 1)
    slots = kind.slots[build.level - 1] if kind.slots else ()
    casting = Trait(
        name="Spellcasting",
        spells=tuple(SpellGrant(spell=name, slots=True) for name in build.spells),
        resources={
            f"slot {level}": Resource(uses=Formula(str(count)))
            for level, count in enumerate(slots, 1)
        },
    )
    features = [
        t for level, gained in kind.features.items() if level <= build.level for t in gained
    ]
    return Sheet(
        size=species.size,
        type="humanoid",
        scores=scores,
        proficiency=proficiency_bonus(build.level),
        max_hp=kind.hit_die + sum(rolls) + build.level * ability_modifier(scores["con"]),
        speed_ft={"walk": species.speed_ft},
        traits=(*species.traits, *features, *(rulebook.feats[f] for f in build.feats), casting),
        level=build.level,
        senses_ft=species.senses_ft,
        spell_ability=kind.spell_ability,
        proficiencies=frozenset((*kind.proficiencies, *build.skills)),
    )
