"""Bradley-Terry strengths of conditions, from their tables' pairings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel

from tablewright.analysis.inference.jackknife import Floats, Spread

_PRIOR_GAMES = 1  # One drawn game for each pair, which keeps an unbeaten condition finite.
_MOST_ROUNDS, _CLOSE_ENOUGH = 100, 1e-10


class Bout(NamedTuple):
    seed: int
    first: str
    second: str
    share: float  # Of the win that went to the first, over the game's parts and both orders.


class Strength(BaseModel):
    """In log odds against a condition of average strength."""

    condition: str
    strength: float
    interval: tuple[float, float] | None
    tables: int


def strengths_of(bouts: Sequence[Bout]) -> list[Strength]:
    """The strongest first. The interval is a jackknife over seeds."""
    names = list(dict.fromkeys(name for one in bouts for name in (one.first, one.second)))
    seeds = {seed: place for place, seed in enumerate(dict.fromkeys(one.seed for one in bouts))}
    wins = np.zeros((len(seeds), len(names), len(names)))
    for seed, first, second, share in bouts:
        wins[seeds[seed], names.index(first), names.index(second)] += share
        wins[seeds[seed], names.index(second), names.index(first)] += 1 - share
    if not names:
        return []
    whole, count = _fitted(wins.sum(axis=0)), len(seeds)
    without = np.array([_fitted(wins.sum(axis=0) - one) for one in wins])
    variances = (count - 1) / count * np.square(without - without.mean(axis=0)).sum(axis=0)
    played = (wins.sum(axis=2) + wins.sum(axis=1) > 0).sum(axis=0)
    found = [
        Strength(
            condition=name,
            strength=value,
            interval=Spread(value, variance, max(count - 1, 1)).interval(),
            tables=tables,
        )
        for name, value, variance, tables in zip(
            names, whole.tolist(), variances.tolist(), played.tolist(), strict=True
        )
    ]
    return sorted(found, key=lambda one: -one.strength)


def _fitted(wins: Floats) -> Floats:
    """By Newton's method."""
    wins = wins + (1 - np.eye(len(wins))) * _PRIOR_GAMES / 2
    games, strengths = wins + wins.T, np.zeros(len(wins))
    for _ in range(_MOST_ROUNDS):
        chances = 1 / (1 + np.exp(strengths[None, :] - strengths[:, None]))
        weights = games * chances * chances.T
        curvature = np.diag(weights.sum(axis=1)) - weights + 1  # The ones pin the mean at zero.
        move = np.linalg.solve(curvature, (wins - games * chances).sum(axis=1))
        strengths += move / max(np.abs(move).max(), 1)
        if np.abs(move).max() < _CLOSE_ENOUGH:
            break
    return strengths
