import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablewright.analysis.rates import Tally, pool
from tablewright.analysis.wording import percent


@pytest.mark.parametrize(
    ("hits", "tables", "exact"),
    [
        (0, 20, (0, 0.1684)),
        (1, 29, (0.0009, 0.1776)),
        (5, 10, (0.1871, 0.8129)),
        (81, 263, (0.2527, 0.3676)),
        (20, 20, (0.8316, 1)),
    ],
)
def test_one_outcome_for_each_table_gives_the_exact_binomial_interval(hits, tables, exact):
    rate = pool([Tally(int(table < hits), 1) for table in range(tables)])
    assert rate.interval == pytest.approx(exact, abs=5e-5)


def test_tables_that_go_wholly_one_way_count_once_however_long_they_are():
    rate = pool([Tally(100, 100)] * 5 + [Tally(0, 100)] * 5)
    assert rate.interval == pytest.approx((0.1871, 0.8129), abs=5e-5)


def test_never_seeing_an_event_bounds_it_by_tables_and_not_by_steps():
    assert pool([Tally(0, 500)] * 20).interval == pytest.approx((0, 1 - 0.025 ** (1 / 20)))


def test_one_table_has_a_rate_and_no_interval():
    rate = pool([Tally(30, 300), Tally(0, 0)])
    assert (rate.value, rate.tables, rate.interval) == (0.1, 1, None)


def test_what_is_missing_is_not_zero():
    rate = pool([Tally(0, 0, missing=4), Tally(0, 0, missing=3)])
    assert (rate.value, rate.interval, rate.missing) == (None, None, 7)


def test_zero_by_construction_has_no_interval_and_gives_way_to_the_counts():
    assert pool([Tally(0, 9)] * 3, zero_by_construction="a menu").interval is None
    belied = pool([Tally(1, 9)] * 3, zero_by_construction="a menu")
    assert belied.zero_by_construction is None
    assert belied.interval is not None


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 999), st.integers(1, 999)).map(sorted), min_size=2))
def test_an_interval_holds_its_rate(counts):
    rate = pool([Tally(*pair) for pair in counts])
    low, high = rate.interval
    assert 0 <= low <= rate.value <= high <= 1
    assert low < high


def simulate(tables, truth, correlation, runs=600):
    """Coverage and mean width, for tables of unequal length that each have a rate of their own."""
    random = np.random.default_rng(1)
    spread = 1 / correlation - 1
    intervals = []
    for _ in range(runs):
        lengths = random.lognormal(3, 0.7, tables).astype(int) + 1
        hits = random.binomial(lengths, random.beta(truth * spread, (1 - truth) * spread, tables))
        intervals.append(pool(list(map(Tally, hits.tolist(), lengths.tolist()))).interval)
    low, high = np.array(intervals).T
    return np.mean((low <= truth) & (truth <= high)), np.mean(high - low)


@pytest.mark.parametrize("tables", [5, 30])
@pytest.mark.parametrize("truth", [0.02, 0.3])
@pytest.mark.parametrize("correlation", [0.01, 0.3])
def test_intervals_cover_the_truth_when_steps_are_correlated(tables, truth, correlation):
    coverage, _ = simulate(tables, truth, correlation)
    assert coverage >= 0.925  # 95%, less three standard errors of the simulation.


def test_intervals_narrow_when_steps_are_independent():
    _, width = simulate(100, 0.3, 0.0001, runs=50)
    steps = 100 * 26
    assert width == pytest.approx(2 * 1.96 * (0.3 * 0.7 / steps) ** 0.5, rel=0.15)


@pytest.mark.parametrize(
    ("share", "words"),
    [(0, "0%"), (0.0001, "<0.1%"), (0.125, "12.5%"), (0.9999, ">99.9%"), (1, "100%")],
)
def test_rounding_never_says_none_or_all(share, words):
    assert percent(share) == words
