"""Ratings and detectable differences, against simulated experiments."""

import numpy as np
import pytest
from scipy import stats

from tablewright.analysis.power import detectable_effect, detectable_share
from tablewright.analysis.ratings import place


@pytest.mark.parametrize("replicates", [3, 20])
@pytest.mark.parametrize("truth", [0, 0.5, 1])
def test_a_rating_s_interval_holds_the_truth_in_95_of_100(replicates, truth):
    chance = np.random.default_rng(1)
    floor, ceiling = np.array([0.3, 0.05, 0] * 2), np.array([0.9, 0.6, 0.3] * 2)
    misses = widths = 0
    for _ in range(400):
        # Half of the luck is shared by the conditions of a replicate.
        luck = chance.random((4, replicates, 6))
        luck = np.where(chance.random((3, replicates, 6)) < 0.5, luck[0], luck[1:])
        odds = np.array([floor + truth * (ceiling - floor), floor, ceiling])[:, None]
        _, interval = place(*(luck < odds).mean(axis=2).tolist(), scenarios=6)
        misses += bool(interval) and not interval[0] <= truth <= interval[1]
        widths += interval[1] - interval[0] if interval else 0
    assert misses <= 28
    assert replicates == 3 or 0.2 < widths / 400 < 0.5


def test_baselines_that_cannot_be_told_apart_place_nothing():
    assert place([1, 0], [0.5, 0.5], [0.5, 0.5], 2) == (None, None)
    assert place([0.5, 0.5], [0, 0], [1, 0], 2) == (1, None)


@pytest.mark.parametrize("tables", [20, 50])
def test_the_detectable_win_rate_is_found_by_an_exact_test_about_four_times_in_five(tables):
    half, wins = detectable_share(tables) / 2, np.arange(tables + 1)
    low, high = np.meshgrid(wins, wins)
    found = stats.hypergeom.cdf(low, 2 * tables, low + high, tables) <= 0.025
    odds = stats.binom.pmf(low, tables, 0.5 - half) * stats.binom.pmf(high, tables, 0.5 + half)
    assert 0.75 < odds[found].sum() < 0.85


def test_the_detectable_effect_is_that_of_the_textbooks():
    assert detectable_effect(34) == pytest.approx(0.495, abs=0.002)
    assert detectable_effect(2) == pytest.approx(11.55, abs=0.02)
    assert (detectable_effect(1), detectable_share(3)) == (None, None)
