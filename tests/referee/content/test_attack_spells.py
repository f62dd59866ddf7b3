"""Spells that harm or hinder in a way of their own."""

import pytest

from support.skirmish import caster, hero, monster
from support.spell_range import labels, spell_range
from tablewright.referee.protocol import Cast, Use


def armed(*spells, weapon="Dagger", **fields):
    mage = caster(*spells, hp=60, equipped=[weapon], scores={"str": 14}, **fields)
    return spell_range(*spells, mage=mage)


def test_acid_arrow_burns_once_more_as_the_targets_turn_ends():
    game = spell_range("Acid Arrow").with_dice(d4=3)
    assert game.cast("mage", "Acid Arrow", "ogre").damage == [12]
    game.turn("ogre")
    assert game.end_turn().damage == [6]
    game.turn("ogre")
    assert game.end_turn().damage == []


def test_acid_arrow_that_misses_deals_half_and_no_more():
    game = spell_range("Acid Arrow").with_dice(d20=2, d4=3)
    assert game.cast("mage", "Acid Arrow", "ogre").damage == [6]
    assert not game.has("ogre", "Acid Arrow")


def orb(game, **fields):
    return game.cast("mage", "Chromatic Orb", "ogre", choice="cold", **fields)


@pytest.mark.parametrize(("slot_level", "struck"), [(1, 2), (2, 3)])
def test_chromatic_orb_leaps_on_matching_dice_as_often_as_the_slots_level(slot_level, struck):
    game = spell_range("Chromatic Orb", third=monster(at=(12, 0), hp=50)).with_dice(d20=15)
    leaps = (Cast(spell="Chromatic Orb", targets=[name]) for name in ("far", "third"))
    hits = orb(game.reacting("mage", *leaps), slot_level=slot_level).all("damage")
    assert [hit["target"] for hit in hits] == ["ogre", "far", "third"][:struck]


def test_chromatic_orb_stays_put_if_no_dice_match():
    game = spell_range("Chromatic Orb").with_dice(d8=[1, 2, 3])
    assert orb(game).one("damage")["types"] == {"cold": 6} and not game.asked


def test_sorcerous_burst_adds_a_die_for_each_8_up_to_the_modifier():
    for faces, dealt in (([8, 2, 5], 15), ([7, 2], 9), ([8] * 9, 40)):
        game = spell_range("Sorcerous Burst").with_dice(d8=faces)
        assert game.cast("mage", "Sorcerous Burst", "ogre", choice="acid").damage == [dealt]


def test_ice_knife_bursts_around_a_target_that_it_missed_or_killed():
    for d20, hp in ((2, 50), (12, 1)):
        game = spell_range(
            "Ice Knife", mark=monster(at=(9, 9), hp=hp), beside=monster(at=(10, 10), hp=50)
        ).with_dice(d20=[d20, 1, 1], d6=[3, 4])
        game.cast("mage", "Ice Knife", "mark")
        assert (game["beside"].hp, game["far"].hp) == (43, 200)


def test_chill_touch_stops_healing_until_the_casters_next_turn_ends():
    game = spell_range("Chill Touch")
    game.cast("mage", "Chill Touch", "ogre")
    game.turn("mage")
    assert game.inflict("ogre", {"heal": 2}).one("heal")["amount"] == 0
    game.end_turn()
    assert game.inflict("ogre", {"heal": 2}).one("heal")["amount"] == 2


def test_guiding_bolt_lights_the_way_for_one_attack_even_the_casters_next():
    game = spell_range("Guiding Bolt", "Shocking Grasp")
    game.cast("mage", "Guiding Bolt", "ogre")
    game.turn("mage")
    assert game.cast("mage", "Shocking Grasp", "ogre").attack["edge"] == 1
    assert game.attack("kira", "ogre", "Longsword").attack["edge"] == 0


def test_vampiric_touch_heals_half_and_can_be_used_again():
    game = spell_range("Vampiric Touch").with_dice(d6=3)
    game.inflict("mage", {"damage": 20})
    assert game.cast("mage", "Vampiric Touch", "ogre").damage == [9]
    game.turn("mage")
    assert "Attack ogre with the Vampiric Touch" in labels(game, "mage")
    game.use("mage", "Vampiric Touch Attack", "ogre")
    assert game["mage"].hp == 48


def test_flame_blade_is_drawn_and_swung_in_one_turn():
    game = spell_range("Flame Blade").with_dice(d6=2)
    swing = Use(name="Flame Blade Attack", targets=["ogre"])
    assert game.do("mage", Cast(spell="Flame Blade", slot_level=3), swing).damage == [11]


def test_dragons_breath_is_the_breathers_own_with_the_casters_dc():
    game = spell_range("Dragon's Breath", near=monster(at=(3, 1), hp=50))
    game.cast("mage", "Dragon's Breath", "kira", choice="cold")
    breath = game.with_dice(d20=2, d6=[1, 2, 3]).use("kira", "Exhale", at=(3, 1))
    assert {save["dc"] for save in breath.all("save")} == {14}
    assert [(hit["actor"], hit["types"]) for hit in breath.all("damage")] == [
        ("kira", {"cold": 6})
    ] * 2


def test_ray_of_enfeeblement_weakens_a_monsters_blows_and_a_critical_does_not_double_that():
    game = spell_range("Ray of Enfeeblement")
    game.cast("mage", "Ray of Enfeeblement", "ogre")
    blow = game.with_dice(d20=20, d8=3).attack("ogre", "kira", "Greatclub")
    assert (blow.attack["edge"], blow.damage) == (-1, [4 * 3 + 4 - 3])


def test_hideous_laughter_pins_its_target_and_damage_gives_a_save_with_advantage():
    game = spell_range("Hideous Laughter")
    game.cast("mage", "Hideous Laughter", "ogre")
    with game.refused("ogre", "forbidden"):
        game.use("ogre", "Stand Up")
    assert game.with_dice(d20=[2, 19]).inflict("ogre", {"damage": 1}).save["passed"]
    assert game["ogre"].conditions == ("prone",)


def test_sleep_ends_on_a_second_save_that_succeeds():
    game = spell_range("Sleep")
    game.cast("mage", "Sleep", "far")
    game.with_dice(d20=20).turn("far")
    game.end_turn()
    assert not game["far"].conditions and not game.has("mage", "Concentration")


def test_a_sleeper_can_be_shaken_awake():
    game = spell_range("Sleep")
    game.cast("mage", "Sleep", "far")
    game.move("ogre", (4, 0))
    game.use("ogre", "Wake", "far")
    assert not game["far"].conditions


def test_charm_person_is_resisted_in_a_fight_and_broken_by_the_casters_side():
    game = spell_range("Charm Person", thug=monster("Bandit", at=(3, 3)))
    assert game.cast("mage", "Charm Person", "thug").save["edge"] == 1
    game.inflict("thug", {"damage": 1}, by="ogre")
    assert game["thug"].conditions == ("charmed",)
    game.inflict("thug", {"damage": 1}, by="kira")
    assert game["thug"].conditions == ()


def test_animal_messenger_takes_only_a_beast_of_challenge_0():
    for beast, taken in (("Rat", True), ("Venomous Snake", False)):
        game = spell_range("Animal Messenger", beast=monster(beast, at=(3, 3)))
        game.with_dice(d20=1).cast("mage", "Animal Messenger", "beast")
        assert game.has("beast", "Animal Messenger") == taken


def test_hex_adds_to_each_hit_of_its_caster_and_hampers_one_ability():
    game = spell_range("Hex", "Eldritch Blast").with_dice(d6=4)
    game.cast("mage", "Hex", "ogre", choice="Strength")
    assert game.cast("mage", "Eldritch Blast", "ogre").damage == [5, 5]
    assert game.with_dice(d20=15).attack("kira", "ogre", "Longsword").damage == [1]
    for skill, edge in (("athletics", -1), ("stealth", 0)):
        assert game.inflict("ogre", {"check": skill}).one("check")["edge"] == edge


def test_hex_moves_only_on_a_turn_after_its_target_fell():
    game = spell_range("Hex")
    game.cast("mage", "Hex", "ogre", choice="Wisdom")
    game.turn("mage")
    with game.refused("mage", "unknown_name"):
        game.use("mage", "Move Hex", "far")
    game.inflict("ogre", {"damage": 200})
    with game.refused("mage", "requirement"):
        game.use("mage", "Move Hex", "far")
    game.turn("mage")
    assert "Move the Hex to far" in labels(game, "mage")
    game.use("mage", "Move Hex", "far")
    assert game.has("far", "Hex") and not game.has("ogre", "Hex")
    game.with_dice(d20=1).inflict("mage", {"damage": 1})
    assert not game.game.effects


def test_hunters_mark_is_doubled_by_a_critical_hit_and_moves_at_once():
    game = armed("Hunter's Mark")
    game.cast("mage", "Hunter's Mark", "ogre")
    blow = game.with_dice(d20=20, d6=3).attack("mage", "ogre", "Dagger")
    assert blow.one("damage")["types"]["force"] == 6
    game.turn("mage")
    game.inflict("ogre", {"damage": 200})
    game.use("mage", "Move Hunter's Mark", "far")
    assert game.has("far", "Hunter's Mark")


def test_hunters_mark_helps_to_find_its_quarry():
    game = spell_range("Hunter's Mark")
    game.cast("mage", "Hunter's Mark", "far")
    game.inflict("far", {"apply": "Hidden"})
    assert game.use("mage", "Search").one("check")["edge"] == 1


def cursed(choice, *spells):
    game = spell_range("Bestow Curse", *spells)
    game.cast("mage", "Bestow Curse", "ogre", choice=choice)
    return game


def test_bestow_curse_can_force_a_dodge():
    game = cursed("dodge")
    game.turn("ogre")
    assert game.has("ogre", "Dodging") and not game.game.turn.actions


def test_bestow_curse_adds_its_damage_once_to_an_attack_or_a_spell():
    for spell, kind in (("Chill Touch", "necrotic"), ("Vicious Mockery", "psychic")):
        game = cursed("necrotic", spell).with_dice(d8=5)
        game.turn("mage")
        hit = game.cast("mage", spell, "ogre").one("damage")
        assert hit["amount"] == 7 and kind in hit["types"]


def test_remove_curse_lifts_a_curse():
    game = cursed("attacks", "Remove Curse")
    assert game.attack("ogre", "mage", "Greatclub").attack["edge"] == -1
    game.inflict("kira", {"effect": "Jinx", "tags": "curse"}, by="ogre")
    offered = [label for label in labels(game, "mage") if "Remove" in label]
    assert offered == ["Cast Remove Curse on kira"]
    game.cast("mage", "Remove Curse", "ogre")
    assert not game.has("ogre", "Bestow Curse")


def smite(spell, target="ogre", **dice):
    game = armed(spell).with_dice(**dice).reacting("mage", Cast(spell=spell))
    return game, game.attack("mage", target, "Dagger")


def test_searing_smite_burns_each_turn_before_the_save_that_ends_it():
    game, blow = smite("Searing Smite", d6=4)
    assert blow.one("damage")["types"] == {"piercing": 3, "fire": 4}
    assert game.turn("ogre").damage == [4] and game.has("ogre", "Searing Smite")
    assert game.with_dice(d20=20).turn("ogre").damage == [4]
    assert not game.has("ogre", "Searing Smite")


def test_shining_smite_gives_every_attacker_advantage():
    game, _ = smite("Shining Smite")
    game.inflict("ogre", {"condition": "invisible"})
    assert game.attack("kira", "ogre", "Longsword").attack["edge"] == 1


def test_ensnaring_strike_holds_and_cuts_until_a_friend_frees_its_target():
    game, blow = smite("Ensnaring Strike", d20=[15, 2, 2], d6=3)
    assert blow.save["edge"] == 1 and game["ogre"].conditions == ("restrained",)
    assert game.turn("ogre").damage == [3]
    game.move("far", (3, 0))
    assert game.use("far", "Free", "ogre").one("check")["dc"] == 14
    assert not game["ogre"].conditions and not game.has("mage", "Concentration")


def test_true_strike_uses_the_casting_ability_even_if_it_is_the_worse():
    game = spell_range(mage=caster("True Strike", equipped=["Dagger"], scores={"dex": 20}))
    assert "Cast True Strike (radiant) on ogre" in labels(game, "mage")
    blow = game.with_dice(d4=2, d6=5).cast("mage", "True Strike", "ogre")
    assert blow.attack["bonus"] == 6 and blow.one("damage")["types"] == {"radiant": 10}
    assert not game.has("mage", "True Strike")


def test_true_strike_needs_a_weapon_that_the_caster_is_proficient_with():
    game = armed("True Strike", weapon="Greatsword")
    with game.refused("mage", "not_owned"):
        game.cast("mage", "True Strike", "ogre")


def heated(choice):
    knight = hero(at=(3, 3), hp=50, equipped=["Chain Mail", "Longsword"], scores={"str": 13})
    game = spell_range("Heat Metal", knight=knight).with_dice(d8=4, d20=2)
    assert game.cast("mage", "Heat Metal", "knight", choice=choice).damage == [8]
    return game


def test_heat_metal_on_armour_hampers_its_wearer_and_burns_again_on_later_turns():
    game = heated("armor")
    with game.refused("mage", "requirement"):
        game.use("mage", "Heat the Metal Again", "knight")
    assert game.has("knight", "Seared")
    game.turn("mage")
    assert not game.has("knight", "Seared")
    assert game.use("mage", "Heat the Metal Again", "knight").damage == [8]


def test_heat_metal_on_a_weapon_makes_it_fall_and_then_burns_nobody():
    game = heated("weapon")
    assert not game.count("knight", "Longsword") and not game.has("knight", "Seared")
    game.turn("mage")
    with game.refused("mage", "bad_target"):
        game.use("mage", "Heat the Metal Again", "knight")


def test_heat_metal_goes_by_a_monsters_gear():
    game = spell_range("Heat Metal", goblin=monster(at=(3, 3)))
    with game.refused("mage", "requirement"):
        game.cast("mage", "Heat Metal", "goblin", choice="armor")
    assert game.cast("mage", "Heat Metal", "goblin", choice="weapon").damage == [2]


def test_hellish_rebuke_answers_only_whoever_dealt_the_damage():
    game = spell_range("Hellish Rebuke").reacting("mage", Cast(spell="Hellish Rebuke"))
    hits = game.attack("ogre", "mage", "Greatclub").all("damage")
    assert [hit["target"] for hit in hits] == ["mage", "ogre"]


def test_heat_metal_finds_a_weapon_of_which_a_monster_has_several():
    game = spell_range("Heat Metal")
    game.cast("mage", "Heat Metal", "ogre", choice="weapon")
    assert game["ogre"].hp == 198


def test_a_strike_step_attacks_as_often_as_it_says_and_costs_nothing():
    game = spell_range()
    game.turn("kira")
    flurry = game.inflict("ogre", {"strike": "Unarmed Strike", "times": 2}, by="kira")
    assert flurry.damage == [1, 1] and game.game.turn.actions
