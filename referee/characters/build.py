"""A character's build: everything that its player chose."""

from __future__ import annotations

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field

from tablewright.referee.characters.entries import MAX_LEVEL, Pool
from tablewright.referee.refusal import spelling
from tablewright.referee.schema.entries import Scores
from tablewright.referee.schema.terms import Data, Size, Some

MAX_NAMES = 60
POOLS: tuple[Pool, ...] = get_args(Pool)

Names = Annotated[Some[str], Field(max_length=MAX_NAMES)]
ScoreMethod = Literal["point buy", "standard array", "rolled"]


class Build(Data):
    """A sheet has just what its build names. `completion.complete` fills in what is left out."""

    class_name: str = Field(alias="class")
    level: int = Field(default=1, ge=1, le=MAX_LEVEL)
    subclass: str | None = None
    species: str = "Human"
    size: Size | None = None  # For a species that has a choice.
    background: str | None = None
    scores: Scores | None = None  # As they stand, with every increase counted.
    score_method: ScoreMethod = "point buy"
    hit_point_rolls: Some[int] = ()  # From level 2 on. A level with none takes the fixed number.
    feats: Names = ()
    skills: Names = ()  # Tools too.
    expertise: Names = ()
    masteries: Names = ()
    spells: Names = ()  # Cantrips and prepared spells.
    spellbook: Names = ()
    copied: Names = ()  # Spells that were found and copied into the spellbook.
    forms: Names = ()  # For Wild Shape.
    choices: dict[str, Names] = Field(default_factory=dict, max_length=MAX_NAMES)  # By feature.

    def picked(self, key: str) -> tuple[str, ...]:
        """The names in a pool, or those chosen for the feature of this name."""
        if key in POOLS:
            pooled: tuple[str, ...] = getattr(self, key)
            return pooled
        return self.choices.get(self.written(key), ())

    def written(self, feature: str) -> str:
        """A feature's name as `choices` spells it."""
        return next((name for name in self.choices if spelling(name) == spelling(feature)), feature)

    def with_picks(self, key: str, names: tuple[str, ...]) -> Self:
        if key in POOLS:
            return self.model_copy(update={key: names})
        others = {name: self.choices[name] for name in self.choices if name != self.written(key)}
        return self.model_copy(update={"choices": others | ({key: names} if names else {})})

    def plain(self) -> dict[str, Any]:
        """As a creature's state holds it."""
        return self.model_dump(
            mode="json", include=set(Build.model_fields), exclude_defaults=True, by_alias=True
        ) | {"species": self.species, "level": self.level}
