"""From a build or a stat block to a sheet."""

from __future__ import annotations

from functools import lru_cache

import orjson

from tablewright.referee.characters.build import Build
from tablewright.referee.characters.entries import CharacterClass, Feature
from tablewright.referee.characters.features import Held, always_prepared, features_of, spell_named
from tablewright.referee.rulebook import Rulebook
from tablewright.referee.schema.formula import Formula
from tablewright.referee.schema.rule import Resource, SpellGrant, Trait
from tablewright.referee.schema.terms import ABILITIES, Ability, ability_modifier
from tablewright.referee.sheet import Sheet, monster_sheet, proficiency_bonus, shaped
from tablewright.referee.state import Creature

HIT_DICE = "Hit Dice"
KNOWN_FORM = "a known form"  # An action with this `open_choice` chooses among the build's forms.


def sheet_of(creature: Creature, rulebook: Rulebook) -> Sheet:
    if name := creature.stat_block:
        own = rulebook.derived(name, lambda: monster_sheet(rulebook.monsters[name]))
    else:
        own = _sheet_of_build(orjson.dumps(creature.build), rulebook)
    return shaped(own, rulebook.monsters[creature.form]) if creature.form else own


@lru_cache(maxsize=256)
def _sheet_of_build(build_json: bytes, rulebook: Rulebook) -> Sheet:
    return character_sheet(Build.model_validate_json(build_json), rulebook)


def character_sheet(build: Build, rulebook: Rulebook) -> Sheet:
    species, kind = rulebook.species[build.species], rulebook.classes[build.class_name]
    held = features_of(build, rulebook)
    scores = scores_of(build)
    # A feature that was taken twice has its rules once.
    distinct = {id(one.feature): one for one in held}.values()
    innate = tuple(_trait(one, build, rulebook) for one in distinct if one.innate)
    learnt = (
        *(_trait(one, build, rulebook) for one in distinct if not one.innate),
        _class_table(build, kind, rulebook),
    )
    granted = (name for one in held for name in one.feature.proficiencies)
    return Sheet(
        size=build.size or species.size[0],
        type="humanoid",
        scores=scores,
        proficiency=proficiency_bonus(build.level),
        max_hp=_max_hp(build, kind, scores["con"], held),
        speed_ft={"walk": species.speed_ft},
        traits=(*learnt, *innate),
        level=build.level,
        tags=(species.name.lower(),),
        senses_ft=species.senses_ft,
        spell_ability=kind.spell_ability,
        proficiencies=frozenset(name.lower() for name in (*granted, *build.skills)),
        expertise=frozenset(name.lower() for name in build.expertise),
        masteries=frozenset(name.lower() for name in build.masteries),
        hit_die=kind.hit_die,
        forms=build.forms,
        choices={one.feature.name: p for one in held if (p := build.picked(one.feature.name))},
        kept_in_any_shape=learnt,
    )


def scores_of(build: Build) -> dict[Ability, int]:
    return build.scores.by_ability() if build.scores else dict.fromkeys(ABILITIES, 10)


def fixed_hit_points(kind: CharacterClass) -> int:
    return kind.hit_die // 2 + 1


def _max_hp(build: Build, kind: CharacterClass, constitution: int, held: list[Held]) -> int:
    fixed = (fixed_hit_points(kind),) * build.level
    dice = (kind.hit_die, *build.hit_point_rolls, *fixed)[: build.level]
    rolled = sum(max(die + ability_modifier(constitution), 1) for die in dice)
    return rolled + build.level * sum(one.feature.hp_per_level for one in held)


def _trait(held: Held, build: Build, rulebook: Rulebook) -> Trait:
    """The feature, with the ability and the spells that the build gives it."""
    feature, free_casts = held.feature, held.feature.free_casts or None
    spells = (
        *feature.spells,
        *(
            SpellGrant(spell=spell.name, slots=True, per_day=free_casts if spell.level else None)
            for spell in (rulebook.spells[n] for n in granted_spells(feature, build, rulebook))
        ),
        *_book_rituals(feature, build, rulebook),
    )
    actions = tuple(
        action.model_copy(update={"choices": build.forms})
        if action.open_choice == KNOWN_FORM
        else action
        for action in feature.actions
    )
    return feature.model_copy(
        update={"ability": held.ability, "spells": spells, "actions": actions}
    )


def granted_spells(feature: Feature, build: Build, rulebook: Rulebook) -> list[str]:
    """What a feature keeps prepared, over and above the class's count."""
    has_own = any(choice.pick == "own spells" for choice in feature.choices)
    picks = build.picked(feature.name) if has_own else ()
    own = (name for name in picks if spell_named(name, rulebook))
    return [*always_prepared(feature, build.level), *own]


def _book_rituals(feature: Feature, build: Build, rulebook: Rulebook) -> list[SpellGrant]:
    book = (*build.spellbook, *build.copied) if feature.book_rituals else ()
    return [
        SpellGrant(spell=spell.name, ritual_only=True, requires=feature.book_rituals)
        for spell in (rulebook.spells[name] for name in book)
        if spell.ritual
    ]


def _class_table(build: Build, kind: CharacterClass, rulebook: Rulebook) -> Trait:
    """Hit Dice, spell slots and prepared spells."""
    slots = {
        f"slot {level}": Resource(
            uses=Formula(str(count)), short_rest="all" if kind.pact_magic else 0
        )
        for level, count in enumerate(kind.slots_at(build.level), 1)
        if count
    }
    return Trait(
        name=kind.name,
        spells=tuple(SpellGrant(spell=rulebook.spells[n].name, slots=True) for n in build.spells),
        resources=slots | {HIT_DICE: Resource(uses=Formula(str(build.level)))},
    )
