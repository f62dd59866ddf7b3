"""The smallest difference between two conditions that so many tables are likely to show."""

from __future__ import annotations

import math
from collections.abc import Callable
from statistics import NormalDist

from tablewright.analysis.rates import UPPER_QUANTILE

POWER = 0.8
_Z_LEVEL, _Z_POWER = NormalDist().inv_cdf(UPPER_QUANTILE), NormalDist().inv_cdf(POWER)


def detectable_share(tables: int) -> float | None:
    """In a win rate near a half, which is the hardest, with no help from the shared seeds.

    With Fleiss's correction for continuity. None if not even 0% against 100% would show.
    """

    def shortfall(difference: float) -> float:
        spread = _Z_LEVEL + _Z_POWER * math.sqrt(1 - difference**2)
        return spread * math.sqrt(0.5 / tables) + 1 / tables - difference

    return _root(shortfall, 1) if shortfall(1) < 0 else None


def detectable_effect(pairs: int) -> float | None:
    """In any measure of a table, by a paired t-test, in standard deviations of the differences."""
    from scipy.special import nctdtr, stdtrit  # type: ignore[import-untyped]

    if pairs < 2:
        return None
    critical = stdtrit(pairs - 1, UPPER_QUANTILE)
    most = 2 * (critical + 2)
    shift = _root(lambda at: _or_zero(nctdtr(pairs - 1, at, critical)) - (1 - POWER), most)
    return shift / math.sqrt(pairs)


def _or_zero(chance: float) -> float:
    return 0 if math.isnan(chance) else chance  # SciPy gives up far out in the tail.


def _root(falling: Callable[[float], float], most: float) -> float:
    from scipy.optimize import brentq  # type: ignore[import-untyped]

    return float(brentq(falling, 0, most))
