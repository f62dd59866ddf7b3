import pytest

from support.combatants import afflict, dummy, fight, fighter, harm, labels, option
from tablewright.referee.protocol import Attack, Use


def holding(**others):
    game = fight(kira=fighter(level=5), foe=dummy(), **others).with_dice(d20=2)
    game.use("kira", "Grapple", "foe")
    assert game["foe"].conditions == ("grappled",)
    return game


@pytest.mark.parametrize(("face", "conditions"), [(14, ()), (13, ("grappled",))])
def test_escaping_is_an_action_and_a_check_against_the_same_dc(face, conditions):
    game = holding()
    game.with_dice(d20=[face]).do("foe", *option(game, "foe", "Try to escape").acts)
    assert (game["foe"].conditions, game.game.turn.actions) == (conditions, ())


@pytest.mark.parametrize(
    "loosen",
    [
        lambda game: game.do("kira", *option(game, "kira", "Let go of foe").acts),
        lambda game: afflict(game, "kira", "stunned"),
        lambda game: harm(game, "kira", 999),
        lambda game: game.inflict("kira", {"push_ft": 5}, by="foe"),
        lambda game: game.inflict("foe", {"push_ft": 5}, by="kira"),
        lambda game: game.use("kira", "Surrender"),
    ],
    ids=["released", "stunned", "dead", "grappler pushed", "held one pushed", "surrender"],
)
def test_a_grapple_ends_by_itself(loosen):
    game = fight(kira=fighter(at=(2, 0)), foe=dummy(at=(3, 0))).with_dice(d20=2)
    game.use("kira", "Grapple", "foe")
    loosen(game)
    assert game["foe"].conditions == ()


def test_each_grapple_takes_a_hand_and_one_attack():
    game = holding(second=dummy(at=(0, 1)), third=dummy(at=(1, 1)))
    game.use("kira", "Grapple", "second")
    assert game["foe"].conditions == game["second"].conditions == ("grappled",)
    with game.refused("kira", "no_action"):
        game.attack("kira", "third")
    game.turn("kira")
    with game.refused("kira", "requirement"):
        game.use("kira", "Grapple", "third")
    harm(game, "foe", 100)
    game.use("kira", "Grapple", "third")
    assert game["third"].conditions == ("grappled",)


def test_a_menu_keeps_the_turn_open_for_the_attack_after_a_shove():
    game = fight(kira=fighter(level=5), foe=dummy())
    assert not option(game, "kira", "Shove foe (Prone)").end_turn


def test_a_menu_offers_wrestling_only_at_close_quarters_and_not_to_beasts():
    for foe, offered in (dummy(), True), (dummy(at=(2, 0)), False), (dummy(type="beast"), False):
        assert ("Grapple kira" in labels(fight(kira=fighter(), foe=foe), "foe")) == offered


@pytest.mark.parametrize(
    ("act", "condition"),
    [
        (Use(name="Grapple", targets=["foe"]), "grappled"),
        (Use(name="Shove", targets=["foe"], choice="Prone"), "prone"),
    ],
)
def test_an_opportunity_attack_can_grapple_or_shove(act, condition):
    game = fight(kira=fighter(), foe=dummy()).reacting("kira", act).with_dice(d20=2)
    game.move("foe", (6, 0))
    assert (game["foe"].at, game["foe"].conditions) == ((1, 0), (condition,))
    assert game["kira"].reaction_used


def test_the_target_picks_the_save_that_it_is_likelier_to_make():
    game = fight(kira=fighter(), foe=dummy(scores={"dex": 14}))
    afflict(game, "foe", "restrained")
    assert game.use("kira", "Shove", "foe", choice="Push").save["ability"] == "str"


def test_one_two_sizes_smaller_is_carried_at_no_cost():
    game = fight(kira=fighter(), giant=dummy(size="huge"))
    game.inflict("kira", {"grapple": 13}, by="giant")
    assert game.move("giant", (7, 0)).one("move")["feet"] == 30


def tentacled(**block):
    grab = {"grapple": 13, "reach_ft": 10, "holds": 2, "condition": "restrained"}
    tentacle = {"name": "Tentacle", "bonus": 9, "reach_ft": 10, "hit": [grab]} | block
    victims = {name: fighter(at=(0, y)) for y, name in enumerate("abc")}
    game = fight(foe=dummy(at=(2, 1), attacks=[tentacle]), **victims)
    for name in "ab":
        game.turn("foe")
        game.attack("foe", name, "Tentacle")
    game.turn("foe")
    return game


def test_a_monster_with_every_limb_full_lets_the_first_go_with_all_its_conditions():
    game = tentacled()
    game.attack("foe", "c", "Tentacle")
    held = ("grappled", "restrained")
    assert [game[name].conditions for name in "abc"] == [(), held, held]


def test_a_full_limb_can_attack_only_what_it_holds():
    game = tentacled(requires={"limb_free": 2})
    with game.refused("foe", "requirement"):
        game.attack("foe", "c", "Tentacle")
    assert game.do("foe", Attack(target="a", weapon="Tentacle")).attack["hit"]


def test_one_who_cannot_be_grappled_gets_none_of_the_holds_conditions():
    game = fight(kira=fighter(), foe=dummy(immunities="grappled"))
    game.inflict("foe", {"grapple": 13, "condition": "restrained"}, by="kira")
    assert game["foe"].conditions == ()
