"""Improvised weapons, a monster's fists, and fighting underwater."""

import pytest

from support.skirmish import hero, monster, skirmish

LAKE = {"water": [(x, y) for x in range(30) for y in range(3)]}


def fight(*equipped, away=1, layout=None, **carried):
    kira = hero(scores={"str": 16}, equipped=equipped, carried=carried)
    return skirmish(kira=kira, foe=monster(at=(away, 0), hp=50), layout=layout)


@pytest.mark.parametrize(
    "name", ["Crowbar", "Shield", "improvised Longbow", "Longbow (improvised)"]
)
def test_an_improvised_weapon_deals_1d4_with_no_proficiency(name):
    blow = (
        fight("Shield", Crowbar=1, Longbow=1)
        .with_dice(d20=[15], d4=[4])
        .attack("kira", "foe", name)
    )
    assert (blow.attack["bonus"], blow.damage) == (3, [7])


def test_a_sword_is_thrown_only_if_it_is_named_as_improvised():
    game = fight("Longsword", away=5)
    with game.refused("kira", "out_of_range"):
        game.attack("kira", "foe", "Longsword")
    assert game.attack("kira", "foe", "Improvised Longsword").attack["edge"] == -1
    assert not game.count("kira", "Longsword")


def test_throwing_one_of_a_stack_keeps_the_rest():
    game = fight(away=3, Torch=3)
    game.attack("kira", "foe", "Improvised Torch")
    assert game.count("kira", "Torch") == 2


@pytest.mark.parametrize("name", ["improvised chair", "Improvised Weapon", "Chain Mail"])
def test_what_cannot_be_improvised_here_is_not_counted_as_illegal(name):
    game = fight("Chain Mail")
    with game.refused("kira", "not_supported"):
        game.attack("kira", "foe", name)


def test_a_monster_with_attacks_of_its_own_can_still_strike_unarmed():
    game = skirmish(kira=hero(), ogre=monster("Ogre"))
    blow = game.attack("ogre", "kira", "Unarmed Strike")
    assert (blow.attack["bonus"], blow.damage) == (6, [5])


@pytest.mark.parametrize(
    ("weapon", "away", "edge"),
    [("Longsword", 1, -1), ("Spear", 1, 0), ("Unarmed Strike", 1, 0), ("Spear", 3, -1)],
)
def test_water_hampers_all_weapons_but_those_that_stab(weapon, away, edge):
    game = fight(away=away, layout=LAKE, Longsword=1, Spear=1)
    assert game.attack("kira", "foe", weapon).attack["edge"] == edge


def test_underwater_a_weapon_misses_beyond_its_normal_range():
    game = fight("Spear", away=5, layout=LAKE).with_dice(d20=20)
    assert not game.attack("kira", "foe", "Spear").attack["hit"]


def test_water_hampers_a_monsters_weapon_and_not_its_teeth():
    game = skirmish(
        kira=hero(hp=50), gob=monster(), wolf=monster("Wolf", at=(0, 1), side="party"), layout=LAKE
    )
    assert game.attack("gob", "kira", "Scimitar").attack["edge"] == -1
    assert game.attack("wolf", "gob", "Bite").attack["edge"] == 1  # Pack Tactics


def test_whoever_is_underwater_resists_fire_and_one_who_flies_over_does_not():
    game = skirmish(kira=hero(hp=50), bat=monster("Bat", hp=50), layout=LAKE)
    fire = {"damage": 9, "type": "fire"}
    assert (game.inflict("kira", fire).damage, game.inflict("bat", fire).damage) == ([4], [9])


def test_water_puts_out_one_who_is_burning():
    game = skirmish(kira=hero(at=(9, 3)), foe=monster(), layout=LAKE)
    game.inflict("kira", {"apply": "Burning"})
    assert game.has("kira", "Burning")
    game.move("kira", (9, 2))
    assert not game.has("kira", "Burning")
