import pytest

from support.combatants import afflict, dummy, fight, fighter, in_hand, master
from tablewright.referee.protocol import Attack, Use
from tablewright.referee.rulebook import SRD

WEAPONS = [gear for gear in SRD.items.all() if gear.weapon and not gear.rarity and not gear.base]
ARROWS = {"Arrows": 5, "Bolts": 5, "Needles": 5, "Sling Bullets": 5}


@pytest.mark.parametrize("gear", WEAPONS, ids=lambda gear: gear.name)
def test_every_weapon_is_offered_and_deals_its_type(gear):
    carried = {gear.weapon.ammunition: 1} if gear.weapon.ammunition else {}
    game = fight(kira=master(gear.name, carried=carried), foe=dummy())
    attack = next(one for one in game.menu("kira").options if one.name == gear.name)
    assert list(game.do("kira", *attack.acts).one("damage")["types"]) == [gear.weapon.type]
    assert not any(game.count("kira", name) for name in carried)


@pytest.mark.parametrize(
    ("equipped", "x", "roll"),
    [(["Spear"], 1, "1d8+3"), (["Spear", "Shield"], 1, "1d6+3"), (["Spear"], 3, "1d6+3")],
)
def test_versatile_needs_two_hands_and_a_melee_attack(equipped, x, roll):
    game = fight(kira=fighter(*equipped), foe=dummy(at=(x, 0)))
    assert game.attack("kira", "foe", "Spear").one("damage")["rolled"][0]["roll"] == roll


@pytest.mark.parametrize("weapon", ["Greatsword", "Lance", "Sling", "Hand Crossbow"])
def test_a_shield_leaves_no_hand_for_a_second_grip_or_for_loading(weapon):
    game = fight(kira=fighter(weapon, "Shield", carried=ARROWS), foe=dummy())
    with game.refused("kira", "hands_full"):
        game.attack("kira", "foe", weapon)


@pytest.mark.parametrize(
    ("weapon", "scores", "edge"),
    [
        ("Glaive", {"str": 12}, -1),
        ("Glaive", {"str": 13, "dex": 8}, 0),
        ("Longbow", {"dex": 12}, -1),
        ("Longbow", {"str": 8, "dex": 13}, 0),
    ],
)
def test_a_heavy_weapon_needs_a_score_of_13(weapon, scores, edge):
    game = fight(kira=fighter(weapon, scores=scores, carried=ARROWS), foe=dummy(at=(2, 0)))
    assert game.attack("kira", "foe", weapon).attack["edge"] == edge


@pytest.mark.parametrize(("weapon", "bonus"), [("Dagger", 5), ("Handaxe", 3), ("Dart", 5)])
def test_a_thrown_weapon_is_drawn_by_the_throw_and_lands_by_its_target(weapon, bonus):
    kira = fighter("Mace", scores={"str": 12}, carried={weapon: 2})
    game = fight(kira=kira, foe=dummy(at=(3, 0)))
    assert game.attack("kira", "foe", weapon).attack["bonus"] == bonus
    assert [item.name for item in game.game.items.values() if item.at == (3, 0)] == [weapon]
    assert (in_hand(game, "kira"), game.count("kira", weapon)) == (["Mace"], 1)


def test_a_loading_weapon_fires_once_in_each_action():
    game = fight(kira=fighter("Light Crossbow", level=5, carried=ARROWS), foe=dummy(at=(3, 0)))
    shot = Attack(target="foe", weapon="Light Crossbow")
    game.do("kira", shot)
    with game.refused("kira", "loading"):
        game.do("kira", shot)
    game.inflict("kira", {"extra_action": "not magic"})
    assert game.do("kira", shot).all("attack")


def test_a_bow_with_no_arrows_is_refused():
    game = fight(kira=fighter("Shortbow", carried={"Bolts": 5}), foe=dummy())
    with game.refused("kira", "no_ammunition"):
        game.attack("kira", "foe", "Shortbow")


def test_a_blowguns_fixed_damage_gets_no_modifier_and_no_second_die():
    game = fight(kira=fighter("Blowgun", carried=ARROWS), foe=dummy(at=(3, 0)))
    assert game.with_dice(d20=20).attack("kira", "foe", "Blowgun").damage == [1]


def test_reach_widens_the_ring_in_which_nothing_is_provoked():
    game = fight(kira=fighter("Whip"), foe=dummy())
    game.move("foe", (2, 0))
    assert game.asked == []
    game.reacting("kira", Attack(target="foe", weapon="Whip"))
    assert game.move("foe", (3, 0)).attack["opportunity"]


@pytest.mark.parametrize(
    ("armor", "ac", "speed_ft"),
    [("Studded Leather Armor", 15, 30), ("Half Plate Armor", 17, 30), ("Plate Armor", 18, 20)],
)
def test_armor_caps_dexterity_and_slows_the_weak(armor, ac, speed_ft):
    game = fight(kira=fighter(armor, scores={"str": 14}))
    assert (game.ac("kira"), game.speed_ft("kira")) == (ac, speed_ft)


def cleaving(second_at, **build):
    kira = master("Halberd", level=5, at=(2, 2), **build)
    game = fight(kira=kira, first=dummy(at=(3, 2)), second=dummy(at=second_at))
    return game.reacting("kira", Use(name="Cleave", targets=["second"])).with_dice(d10=5)


def test_cleave_swings_on_once_a_turn_with_no_modifier_to_damage():
    game = cleaving((4, 3), feats=["Two-Weapon Fighting"])
    blows = [game.attack("kira", "first", "Halberd").damage for _ in range(2)]
    assert blows == [[8, 5], [8]] and len(game.asked) == 1


@pytest.mark.parametrize(("second_at", "face"), [((1, 2), 10), ((5, 2), 10), ((4, 2), 1)])
def test_cleave_needs_a_hit_and_a_second_creature_in_reach_beside_the_first(second_at, face):
    game = cleaving(second_at).with_dice(d20=face)
    assert len(game.attack("kira", "first", "Halberd").all("attack")) == 1


def test_graze_does_nothing_without_a_positive_modifier():
    game = fight(kira=master("Glaive", scores={"str": 8}), foe=dummy())
    assert game.with_dice(d20=2).attack("kira", "foe", "Glaive").damage == []


def test_push_may_be_declined_or_shortened():
    game = fight(kira=master("Warhammer", level=5), foe=dummy())
    game.attack("kira", "foe", "Warhammer")
    assert game["foe"].at == (1, 0)
    game.reacting("kira", Use(name="Push", amount=5)).attack("kira", "foe", "Warhammer")
    assert game["foe"].at == (2, 0)


def test_slow_takes_10_feet_however_many_hits_land():
    game = fight(a=master("Club"), b=master("Whip", at=(0, 1)), foe=dummy())
    game.attack("a", "foe", "Club")
    game.attack("b", "foe", "Whip")
    assert game.speed_ft("foe") == 20
    game.turn("a")
    game.turn("b")
    assert game.speed_ft("foe") == 30


@pytest.mark.parametrize("weapon", ["Whip", "Rapier"])
def test_slow_and_vex_need_damage(weapon):
    game = fight(kira=master(weapon), foe=dummy(immunities=["slashing", "piercing"]))
    assert game.attack("kira", "foe", weapon).attack["hit"] and game.game.effects == {}


def test_two_saps_are_both_spent_on_the_next_attack():
    game = fight(a=master("Mace", max_hp=99), b=master("Mace", at=(0, 1)), foe=dummy())
    for name in "ab":
        game.attack(name, "foe", "Mace")
    assert game.attack("foe", "a", "Sword").attack["edge"] == -1
    assert game.game.effects == {}


def test_vex_chains_from_hit_to_hit_and_keeps_each_target_apart():
    game = fight(kira=master("Rapier", level=5), a=dummy(), b=dummy(at=(0, 1)))
    edges = [game.attack("kira", name, "Rapier").attack["edge"] for name in "ab"]
    game.turn("kira")
    edges += [game.attack("kira", name, "Rapier").attack["edge"] for name in "ab"]
    assert edges == [0, 0, 1, 1] and game.has("kira", "Vex")


def test_a_mastery_works_only_with_the_weapon_that_was_mastered():
    game = fight(kira=fighter("Mace", masteries=["Longsword"]), foe=dummy())
    game.attack("kira", "foe", "Mace")
    assert not game.has("foe", "Sapped")


def test_a_standing_order_can_turn_topple_off():
    game = fight(kira=master("Maul", orders={"Topple": "never"}), foe=dummy())
    assert game.attack("kira", "foe", "Maul").all("save") == []


def test_a_shot_has_disadvantage_only_beside_an_enemy_that_can_act():
    game = fight(
        kira=fighter("Longbow", level=5, carried=ARROWS), near=dummy(), far=dummy(at=(0, 6))
    )
    assert game.attack("kira", "far", "Longbow").attack["edge"] == -1
    afflict(game, "near", "incapacitated")
    assert game.attack("kira", "far", "Longbow").attack["edge"] == 0
