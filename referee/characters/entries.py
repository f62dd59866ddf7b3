"""The entries of the rulebook that characters are made from, and the choices that they offer."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tablewright.referee.schema.entries import School
from tablewright.referee.schema.rule import Trait
from tablewright.referee.schema.terms import Ability, Data, Sense, Size, Some
from tablewright.referee.schema.when import Tests

MAX_LEVEL = 5

# Picks that go into the build's field of that name, whichever feature offers them.
Pool = Literal["feats", "skills", "expertise", "masteries", "spellbook", "spells", "forms"]
# Picks that go into the build's `choices`, under the name of the feature that offers them.
OwnPick = Literal["option", "ability", "own spells", "known spell"]
Occasion = Literal["level_up", "long_rest", "short_rest"]
FeatCategory = Literal["origin", "general", "fighting style"]


def _for_every_level(values: tuple[int, ...]) -> tuple[int, ...]:
    if len(values) not in (1, MAX_LEVEL):
        raise ValueError(f"give one number, or one for each of the {MAX_LEVEL} levels.")
    return values * (MAX_LEVEL // len(values))


ByLevel = Annotated[Some[int], AfterValidator(_for_every_level)]


class Choice(Data):
    """Places that a build fills with names. Every filter that is given must hold for a name.

    `skills` holds tools too. `spells` are cast with the class's ability and slots, and `own spells`
    with the feature's. An `ability` is the one that the feature and its options use. A `known
    spell` grants nothing: it singles a spell out, for the test `cause_chosen`.
    """

    pick: Pool | OwnPick
    count: ByLevel = (1,) * MAX_LEVEL
    default: Some[str] = ()  # Tried in order, for the places that a build leaves empty.
    change: dict[Occasion, Literal["all"] | ByLevel] = Field(default_factory=dict)
    # Skills and tools, by name or by group: "skills", or an item's tag such as "gaming sets".
    among: Some[str] = ()
    options: tuple[Feature, ...] = ()  # For `option`; for `feats`, what may stand in for a feat.
    category: Some[FeatCategory] = ()
    melee: bool = False  # Of masteries.
    max_cr: Some[str] = ()  # Of forms, for each level. They are Beasts that cannot fly.
    # Of spells. With no `level`, they are of any level from 1 that the character has slots for.
    lists: Some[str] = ()
    level: int | None = None
    school: School | None = None
    ritual: bool = False
    from_spellbook: bool = False
    steps: Some[str] = ()  # Mechanics that the spell must have, such as "damage".
    min_range_ft: int = 0

    def changes(self, occasion: Occasion, level: int) -> int:
        """How many of its names can be replaced."""
        allowed = self.change.get(occasion)
        return (self.count if allowed == "all" else allowed)[level - 1] if allowed else 0


class Prerequisite(Data):
    level: int = 1
    features: Some[str] = ()
    any_score: dict[Ability, int] = Field(default_factory=dict)  # One of them is enough.

    def is_met_by(self, scores: Mapping[Ability, int]) -> bool:
        return not self.any_score or any(scores[a] >= least for a, least in self.any_score.items())


class Increase(Data):
    """Points to add to ability scores, at most 2 to any one."""

    points: int
    among: Some[Ability]


class Feature(Trait):
    """A trait of a class, species, background or feat, with what it adds to the sheet."""

    prerequisite: Prerequisite = Field(default_factory=Prerequisite)
    repeatable: bool = False
    choices: tuple[Choice, ...] = ()
    # Skills, tools, saves ("dex"), kinds of armour, and weapons by category or in lower case.
    proficiencies: Some[str] = ()
    feats: Some[str] = ()
    increase: Increase | None = None
    hp_per_level: int = 0
    always_prepared: dict[int, Some[str]] = Field(default_factory=dict)  # By character level.
    free_casts: int = 0  # A day, of each levelled spell that it prepares or that is its own.
    book_rituals: Tests | None = None  # While this holds, the spellbook's rituals can be cast.


class Feat(Feature):
    category: FeatCategory = "general"


Features = dict[int, tuple[Feature, ...]]  # By the level at which they are gained.


class Equipment(Data):
    equipped: Some[str] = ()
    carried: dict[str, int] = Field(default_factory=dict)
    tool: Some[str] = ()  # Groups. It holds the tool of these that the character chose to learn.
    gp: int = 0


class Species(Data):
    name: str = ""
    summary: str
    size: Some[Size]  # The first is the default.
    speed_ft: int
    senses_ft: dict[Sense, int] = Field(default_factory=dict)
    features: Features


class Background(Feature):
    equipment: Equipment


class Subclass(Data):
    summary: str
    features: Features


class CharacterClass(Data):
    name: str = ""
    summary: str
    hit_die: int
    proficiencies: Some[str]
    choices: tuple[Choice, ...]  # Of skills and tools.
    priorities: tuple[Ability, Ability, Ability, Ability, Ability, Ability]  # For default scores.
    background: str  # The default.
    equipment: Equipment
    spell_ability: Ability | None = None
    slots: tuple[tuple[int, ...], ...] = ()  # For each level, those of each spell level.
    pact_magic: bool = False  # Its slots come back on a Short Rest.
    features: Features
    subclasses: dict[str, Subclass]

    def slots_at(self, level: int) -> tuple[int, ...]:
        return self.slots[level - 1] if self.slots else ()
