"""The questions that a judge is asked."""

from __future__ import annotations

from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from tablewright.referee.schema.terms import Data

BUILT_IN = Path(__file__).with_name("rubric.yaml")
MAX_CRITERIA = 20
_Words = Annotated[str, Field(min_length=1, max_length=1000)]
_Name = Annotated[str, Field(min_length=1, max_length=60)]


class Criterion(Data):
    question: _Words
    lowest: _Words
    highest: _Words


class Rubric(Data):
    name: _Name
    version: int = 1
    overall: _Name | None = None  # For pairs and controls. By default the last criterion.
    criteria: dict[_Name, Criterion] = Field(min_length=1, max_length=MAX_CRITERIA)

    @model_validator(mode="after")
    def _has_its_overall(self) -> Self:
        if self.main not in self.criteria:
            raise ValueError(f"`overall` must be one of the criteria: {', '.join(self.criteria)}")
        return self

    @property
    def main(self) -> str:
        return self.overall or list(self.criteria)[-1]

    @cached_property
    def stamp(self) -> str:
        """It changes with any word of the rubric or of the prompts, whatever `version` says."""
        prompts = (
            one.read_text("utf-8") for one in sorted(BUILT_IN.parent.glob("prompts/*.jinja"))
        )
        digest = sha256("".join([self.model_dump_json(), *prompts]).encode()).hexdigest()[:8]
        return f"{self.name} {self.version} ({digest})"
