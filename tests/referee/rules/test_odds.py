"""Frequencies with the real keyed dice, against probabilities that are worked out exactly."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from scipy.stats import chisquare

from support.combatants import afflict, dummy, fight, fighter, harm, master, roll_save
from tablewright.referee.dice import Dice
from tablewright.referee.protocol import Attack
from tablewright.referee.rules import attacks, economy

ATTACKS = 4000
BONUS, MODIFIER, AC = 5, 3, 15


def exact_odds(pick, dice, sides):
    """Of each outcome of a Greatsword or the like: a miss, or (critical, damage)."""
    odds = Counter()
    for d20s in product(range(1, 21), repeat=2):
        face = pick(d20s)
        if face + BONUS < AC:
            odds[None] += Fraction(1, 400)
            continue
        count = dice * (2 if face == 20 else 1)
        for faces in product(range(1, sides + 1), repeat=count):
            odds[face == 20, sum(faces) + MODIFIER] += Fraction(1, 400 * sides**count)
    return odds


def sampled(weapon, blinded):
    game = fight(kira=fighter(weapon), foe=dummy(ac=AC, hp=10**6))
    if blinded:
        afflict(game, blinded, "blinded")
    real = game.game
    real.dice, seen = Dice(2024), Counter()
    for number in range(ATTACKS):
        real.dice.begin_epoch(0, "odds", number)
        real.events.clear()
        swing = Attack(target="foe", weapon=weapon)
        blow = game.run(attacks.prepare(real, game["kira"], swing, economy.Payment("bonus")).run())
        seen[(blow.attack["critical"], *blow.damage) if blow.attack["hit"] else None] += 1
    return seen


def agreement(seen, odds):
    """The p-value of a chi-squared test, with the outcomes too rare for it pooled."""
    assert set(seen) <= set(odds)
    observed, expected = Counter(), Counter()
    for outcome, chance in odds.items():
        cell = outcome if chance * ATTACKS >= 5 else "rare"
        observed[cell] += seen[outcome]
        expected[cell] += float(chance * ATTACKS)
    return chisquare([observed[cell] for cell in expected], list(expected.values())).pvalue


@pytest.mark.parametrize(
    ("weapon", "dice", "sides", "blinded", "pick"),
    [
        ("Greatsword", 2, 6, None, lambda d20s: d20s[0]),
        ("Greataxe", 1, 12, "foe", max),
        ("Rapier", 1, 8, "kira", min),
    ],
    ids=["plain", "advantage", "disadvantage"],
)
def test_hits_criticals_and_damage_come_as_often_as_they_should(weapon, dice, sides, blinded, pick):
    seen, odds = sampled(weapon, blinded), exact_odds(pick, dice, sides)
    assert agreement(seen, odds) > 0.001
    # The sample is large enough to tell a bonus that is off by one.
    hit_chance = 1 - odds[None]
    wrong = {
        outcome: chance * (1 - Fraction(1, 20) / hit_chance) for outcome, chance in odds.items()
    }
    assert agreement(seen, wrong | {None: odds[None] + Fraction(1, 20)}) < 0.001


@pytest.mark.parametrize("weapon", ["Dagger", "Unarmed Strike"])
def test_a_penalty_larger_than_the_roll_deals_0_and_never_heals(weapon):
    game = fight(kira=fighter("Dagger", scores={"str": 1, "dex": 1}), foe=dummy())
    game.inflict("foe", {"damage": 10}, {"temp_hp": 3})
    assert game.with_dice(d20=19).attack("kira", "foe", weapon).damage == [0]
    assert (game["foe"].hp, game["foe"].temp_hp) == (90, 3)


def test_a_reduction_larger_than_the_damage_never_heals():
    game = fight(foe=dummy(modifiers=[{"on": "damage_taken", "add": -5}], vulnerabilities="fire"))
    harm(game, "foe", 15)
    assert harm(game, "foe", 2, "fire").damage == harm(game, "foe", -7).damage == [0]
    assert game["foe"].hp == 90


def test_negative_healing_never_hurts():
    game = fight(foe=dummy())
    game.inflict("foe", {"damage": 10}, {"heal": "1d4 - 5"})
    assert game["foe"].hp == 90


@pytest.mark.parametrize(("blinded", "edge"), [("foe", 1), ("kira", -1)])
def test_an_attacks_edge_reaches_neither_the_save_that_it_forces_nor_a_later_one(blinded, edge):
    game = fight(kira=master("Maul"), foe=dummy())
    afflict(game, blinded, "blinded")
    blow = game.attack("kira", "foe", "Maul")
    saves = [blow.save, roll_save(game, "kira", "str"), roll_save(game, "foe", "dex")]
    assert blow.attack["edge"] == edge and [len(save["d20s"]) for save in saves] == [1, 1, 1]


def test_advantage_that_waits_for_an_attack_is_neither_used_nor_spent_by_a_save():
    game = fight(kira=master("Rapier", level=5), foe=dummy())
    game.attack("kira", "foe", "Rapier")
    assert roll_save(game, "kira", "dex")["edge"] == 0
    assert game.attack("kira", "foe", "Rapier").attack["edge"] == 1
