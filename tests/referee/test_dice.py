import subprocess
import sys
from collections import Counter

import pytest
from scipy.stats import chisquare

from tablewright.referee.dice import Amount, Dice


def rolls(dice, count=20, actor="kira", purpose="attack", sides=20):
    return [dice.die(sides, actor, purpose) for _ in range(count)]


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20, 100])
def test_every_face_is_as_likely_as_any_other(sides):
    faces = Counter(rolls(Dice(sides), 100 * sides, sides=sides))
    assert sorted(faces) == list(range(1, sides + 1))
    assert chisquare(list(faces.values())).pvalue > 0.001


@pytest.mark.parametrize(
    "pair",
    [
        lambda seed: rolls(Dice(seed), 2, sides=6),
        lambda seed: [Dice(2 * seed + step).die(6, "kira", "attack") for step in (0, 1)],
        lambda seed: [Dice(seed).die(6, name, "attack") for name in ("Goblin 1", "Goblin 2")],
    ],
    ids=["next roll", "next seed", "next creature"],
)
def test_neighbouring_dice_are_independent(pair):
    pairs = Counter(tuple(pair(seed)) for seed in range(3600))
    assert len(pairs) == 36 and chisquare(list(pairs.values())).pvalue > 0.001


def test_other_rolls_shift_nobodys_luck():
    busy = Dice(1)
    rolls(busy, actor="goblin")
    rolls(busy, purpose="save")
    assert rolls(busy) == rolls(Dice(1)) != rolls(Dice(2))


def test_games_that_drifted_apart_meet_the_same_luck_next_round():
    busy, idle = Dice(1), Dice(1)
    earlier = rolls(busy)
    for dice in busy, idle:
        dice.begin_epoch(0, "cave", 2)
    assert rolls(busy) == rolls(idle) != earlier


def test_another_process_rolls_the_same():
    code = "from tablewright.referee.dice import Dice; print(Dice(7).die(10**9, 'kira', 'attack'))"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert int(printed) == Dice(7).die(10**9, "kira", "attack")


def test_an_amount_adds_subtracts_and_doubles_only_the_dice_that_it_adds():
    amount = Amount(((2, 6),), 3).plus(Amount(((1, 4),), 1).negated())
    assert (str(amount), amount.average, amount.most) == ("2d6-1d4+2", 6.5, 13)
    assert str(amount.with_dice_doubled()) == "4d6-1d4+2" and str(Amount()) == "0"
    total, faces = Dice(1).roll(amount, "kira", "damage")
    assert [face > 0 for face in faces] == [True, True, False] and total == sum(faces) + 2
