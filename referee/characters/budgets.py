"""What a party can be expected to face: the XP budgets of an encounter."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, get_args

from tablewright.referee.schema.entries import Monster

Difficulty = Literal["low", "moderate", "high"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
# For one character of each level.
_BUDGETS_XP = {
    1: (50, 75, 100),
    2: (100, 150, 200),
    3: (150, 225, 400),
    4: (250, 375, 500),
    5: (500, 750, 1100),
}


def budget_xp(levels: Iterable[int], difficulty: Difficulty) -> int:
    """In a party of mixed levels, each character brings the share of its own."""
    return sum(_BUDGETS_XP[level][DIFFICULTIES.index(difficulty)] for level in levels)


def cost_xp(monsters: Iterable[Monster]) -> int:
    return sum(monster.xp for monster in monsters)


def difficulty_of(levels: Iterable[int], monsters: Iterable[Monster]) -> Difficulty | None:
    """The lowest whose budget covers the monsters. None if they are beyond a High one."""
    party, cost = list(levels), cost_xp(monsters)
    return next((one for one in DIFFICULTIES if cost <= budget_xp(party, one)), None)
