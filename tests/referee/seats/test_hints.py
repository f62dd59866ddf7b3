"""The acts that a hint spells out, which a small model copies."""

import pytest

from support.skirmish import hero, monster, skirmish
from tablewright.referee.protocol import Attack, Move
from tablewright.referee.views.hints import acts_against_nearest

NEARER = Move(toward="goblin")
BLOW = Attack(target="goblin", weapon="Longsword")


def hinted(game):
    return acts_against_nearest(game.game, game["kira"])


@pytest.mark.parametrize(
    ("at", "carried", "acts"),
    [
        ((1, 0), {}, [BLOW]),
        ((5, 0), {"Javelin": 1}, [NEARER, BLOW]),
        ((9, 0), {"Javelin": 1}, [Attack(target="goblin", weapon="Javelin")]),
        ((9, 0), {}, [NEARER]),
    ],
)
def test_a_hint_is_the_shortest_way_to_get_at_the_foe(at, carried, acts):
    game = skirmish(kira=hero(equipped=["Longsword"], carried=carried), goblin=monster(at=at))
    game.turn("kira")
    assert hinted(game) == acts
    assert not game.do("kira", *acts).all("cut_short")


def test_a_move_that_would_go_nowhere_is_not_hinted():
    game = skirmish(kira=hero(equipped=["Longsword"]), goblin=monster(at=(9, 0)))
    game.do("kira", NEARER)
    assert game.game.turn.actions
    assert hinted(game) == []
