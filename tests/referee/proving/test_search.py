"""The search takes short cuts. These hold it to playing out every position."""

import pytest

from support.every_position import EveryPosition
from support.random_plots import plot_of, random_plot
from tablewright.referee.proving.proof import Proof

MOST_POSITIONS = 300


def verdicts(seed):
    """Whether it can be won and whether it can jam, or None if it is too large to play out."""
    plot = plot_of(random_plot(seed))
    anyhow = EveryPosition(plot, lambda rule: rule.kind != "bring", MOST_POSITIONS)
    if not anyhow.is_whole or anyhow.positions[0].bits & plot.legend.every("ending"):
        return None
    proof, surely = Proof(plot), EveryPosition(plot, lambda rule: rule.sure)
    can_win = bool(surely.seen & plot.legend.bit("ending", "Glory"))
    assert (proof.route is not None) == can_win, seed
    can_jam = can_win and anyhow.has_a_dead_end()
    assert any("dead end" in why for _, why in proof.faults) == can_jam, seed
    seen = EveryPosition(plot, lambda rule: rule.kind != "flee").seen
    sorts = {"rooms": "seen", "facts": "fact", "encounters": "begun"}
    never = {
        (section, name)
        for section, sort in sorts.items()
        for name in getattr(plot.adventure, section)
        if not seen & plot.legend.bit(sort, name)
    }
    told = {path for path, why in proof.faults if path[0] in sorts and "dead end" not in why}
    assert told <= never, seed
    assert proof.faults or not never, seed
    return can_win, can_jam


@pytest.mark.parametrize("first", [0, 60])
def test_victories_dead_ends_and_what_cannot_come_about_are_the_same(first):
    found = {verdicts(seed) for seed in range(first, first + 60)}
    assert found >= {(False, False), (True, False), (True, True)}
