"""The rulebook's traps, poisons and contagions."""

from __future__ import annotations

from typing import Literal

from tablewright.referee.schema.formula import Roll
from tablewright.referee.schema.rule import Area, Lasting, Steps
from tablewright.referee.schema.terms import Data, Skill
from tablewright.referee.schema.when import Tests


class Task(Data):
    skill: Skill
    dc: int


class Tier(Data):
    """What a trap does. With no area, it does it to whoever set it off."""

    area: Area | None = None
    steps: Steps
    aftermath: Steps = ()  # These run once, whoever was caught.


class Trap(Data):
    name: str = ""
    summary: str
    severity: Literal["nuisance", "deadly"]
    detect: Task
    disarm: Task | None = None  # With none, finding it is enough. A failure sets it off.
    shots: int | Literal["endless"] = 1
    magical: bool = False
    tiers: dict[int, Tier]  # By the lowest character level that each is meant for.
    unsupported: tuple[str, ...] = ()

    def tier(self, level: int) -> Tier:
        return self.tiers[max(lowest for lowest in self.tiers if lowest <= level)]


class Poison(Data):
    name: str = ""
    summary: str
    delivery: Literal["contact", "ingested", "inhaled", "injury"]
    cost_cp: int
    steps: Steps


class Contagion(Data):
    """`infection` holds from first to last, and `symptoms` once it has incubated."""

    name: str = ""
    summary: str
    infects: Tests
    dc: int | None = None  # Of the Constitution save against its source, if there is one.
    spread_dc: int | None = None  # Against a carrier, which a success wards off for a day.
    incubation_days: Roll | None = None
    infection: Lasting = Lasting()
    symptoms: Lasting
