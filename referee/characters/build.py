"""A character's build, and the entries of the rulebook that it is made from."""

from __future__ import annotations

from pydantic import Field

from tablewright.referee.schema.entries import Scores
from tablewright.referee.schema.rule import Trait
from tablewright.referee.schema.terms import Ability, Data, Sense, Size, Skill, Some


class Species(Data):
    name: str = ""
    size: Size
    speed_ft: int
    senses_ft: dict[Sense, int] = Field(default_factory=dict)
    traits: tuple[Trait, ...] = ()


class CharacterClass(Data):
    name: str = ""
    hit_die: int
    proficiencies: Some[str]
    spell_ability: Ability | None = None
    slots: tuple[tuple[int, ...], ...] = ()  # For each level, those of each spell level.
    features: dict[int, tuple[Trait, ...]]


class Build(Data):
    species: str
    class_name: str = Field(alias="class")
    level: int = Field(ge=1, le=5)
    scores: Scores
    skills: Some[Skill] = ()
    feats: Some[str] = ()
    spells: Some[str] = ()
    hit_point_rolls: Some[int] = ()  # For the levels after the first; by default the fixed number.
