"""What a metric is: one function from a played table to its observations."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

if TYPE_CHECKING:
    from tablewright.analysis.scoring.played import Played

TABLE = "table"  # As a seat and a role: nobody's in particular.


class Finding(NamedTuple):
    kind: str
    quote: str
    against: str


class Observation(NamedTuple):
    """One opportunity, or with `out_of` several. A value of None is missing, and not zero."""

    step: int
    seat: str
    value: float | None
    out_of: int | None = None
    part: str = ""
    findings: Sequence[Finding] = ()
    role: str = ""  # By default "dm" for the DM's seat, and "player" for a character's.


class Definition(BaseModel):
    """It is stored with the scores, which can then be read without the code that made them."""

    model_config = ConfigDict(frozen=True)

    name: str
    title: str
    family: str
    per: str  # What one opportunity is.
    version: str = ""
    # A rate is of its opportunities, and a share is of a whole that its parts make up.
    kind: Literal["rate", "mean", "share"] = "rate"
    # "own": each part has its own opportunities. "causes": the parts split the numerator.
    parts: Literal["own", "causes"] = "own"
    is_fault: bool = False  # Then it has a curve of steps to the first.
    drifts: bool = True  # It is observed as a game goes on, and not once for each table.


class Measure(NamedTuple):
    definition: Definition
    observe: Callable[[Played], Iterable[Observation]]


def measure(
    family: str, title: str, per: str, **more: object
) -> Callable[[Callable[[Played], Iterable[Observation]]], Measure]:
    def named(observe: Callable[[Played], Iterable[Observation]]) -> Measure:
        fields = {"name": observe.__name__, "title": title, "family": family, "per": per}
        return Measure(Definition.model_validate(fields | more), observe)

    return named
