"""A legal move in the wrong form is played, or refused with a code that is no illegal move."""

import pytest

from support.skirmish import caster, hero, monster, skirmish
from tablewright.referee.protocol import Attack, Cast, Use

SWORD = Attack(target="foe", weapon="Shortsword")


@pytest.mark.parametrize(
    ("act", "event"),
    [
        (Use(name="Dagger", targets=["foe"]), "attack"),
        (Use(name="Fire Bolt", targets=["foe"]), "attack"),
        (Attack(target="foe", weapon="Fire Bolt"), "attack"),
        (Attack(target="foe", weapon="Grapple"), "save"),
        (Cast(spell="Fire Bolt", at=(1, 0)), "attack"),
    ],
)
def test_an_act_is_played_in_the_form_that_it_should_have_had(act, event):
    game = skirmish(mage=caster("Fire Bolt", equipped=["Dagger"]), foe=monster())
    assert game.do("mage", act).one(event)


def test_multiattack_may_announce_the_attacks_but_not_stand_for_them():
    game = skirmish(bear=monster("Owlbear"), kira=hero(hp=99))
    with game.refused("bear", "not_supported"):
        game.use("bear", "Multiattack", "kira")
    rend = Attack(target="kira", weapon="Rend")
    assert len(game.do("bear", Use(name="Multiattack"), rend, rend).all("attack")) == 2


def test_help_reaches_a_distant_ally_with_a_check_but_not_an_enemy():
    game = skirmish(kira=hero(skills=["athletics"]), ally=hero(at=(0, 3)), foe=monster(at=(3, 0)))
    with game.refused("kira", "out_of_range"):
        game.use("kira", "Help", "foe")
    game.use("kira", "Help", "ally", choice="athletics")
    assert game.has("ally", "Assisted")


@pytest.mark.parametrize("rider", [Use(name="Sneak Attack"), Use(name="Push", targets=["foe"])])
def test_a_rider_written_after_its_attack_is_not_counted_as_illegal(rider):
    shade = hero("Rogue", equipped=["Shortsword"], masteries=["Warhammer"])
    game = skirmish(shade=shade, foe=monster())
    with game.refused("shade", "not_supported"):
        game.do("shade", SWORD, rider)


def test_a_rider_with_no_attack_is_illegal():
    game = skirmish(kira=hero(masteries=["Warhammer"]), foe=monster())
    with game.refused("kira", "wrong_time"):
        game.use("kira", "Push", "foe")
