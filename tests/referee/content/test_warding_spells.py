"""Spells that protect, strengthen, restore or undo."""

import pytest

from support.skirmish import caster, hero, monster
from support.spell_range import labels, spell_range
from tablewright.referee.moment import Moment
from tablewright.referee.protocol import Attack, Cast, Use
from tablewright.referee.rules import effects, plans, senses
from tablewright.referee.world import hazards, rests


def wait(game, seconds):
    scene = game.game.scene
    game.game.emit("mark", {}, scene.set(clock_s=scene.clock_s + seconds))
    game.run(effects.expire(game.game, game["mage"], "start"))


def with_rival(*spells, rival):
    """The rival is a second caster, on the ogres' side."""
    game = spell_range(*spells, rival=caster(*rival, at=(4, 4), hp=60))
    game.game.emit("mark", {}, game["rival"].set(side="foes"))
    return game


def test_aid_wakes_the_dying_and_only_its_strongest_casting_counts():
    game = spell_range("Aid")
    game.inflict("kira", {"damage": 60})
    for slot_level, after in ((2, (5, 65)), (3, (10, 70)), (2, (10, 70))):
        game.turn("mage")
        game.cast("mage", "Aid", "kira", slot_level=slot_level)
        assert (game["kira"].hp, game["kira"].max_hp) == after
    assert game["kira"].status == "up"


def test_reductions_of_the_maximum_add_up_and_kill_at_0():
    game = spell_range()
    for _ in range(2):
        game.inflict("kira", {"lower_max_hp": 25})
    assert (game["kira"].hp, game["kira"].max_hp) == (10, 10)
    game.inflict("kira", {"lower_max_hp": 25})
    assert game["kira"].status == "dead"
    game.inflict("kira", {"end": "drained"})
    assert game["kira"].max_hp == 60


@pytest.mark.parametrize(("d20", "damage", "slots"), [(2, [], 4), (19, [6], 3)])
def test_counterspell_voids_a_spell_on_a_failed_save_and_leaves_its_slot(d20, damage, slots):
    game = with_rival("Counterspell", rival=["Magic Missile"]).with_dice(d20=d20)
    cast = game.reacting("mage", Cast(spell="Counterspell")).cast("rival", "Magic Missile", "kira")
    assert (cast.damage, game.left("rival", "slot 1")) == (damage, slots)
    assert game.left("mage", "slot 3") == 1 and not game.game.turn.actions


def test_dispel_magic_frees_one_creature_and_leaves_the_rest_of_the_spell():
    game = with_rival("Dispel Magic", rival=["Bane", "Ray of Frost"]).with_dice(d20=8)
    assert not any("Dispel" in label for label in labels(game, "mage"))
    game.cast("rival", "Bane", "mage", "kira")
    game.turn("rival")
    game.cast("rival", "Ray of Frost", "kira")
    assert "Cast Dispel Magic on kira" in labels(game, "mage")
    game.cast("mage", "Dispel Magic", "kira")
    assert not game.has("kira", "Bane") and game.has("mage", "Bane")
    assert game.has("kira", "Ray of Frost")


def test_dispel_magic_ends_a_zone_by_its_square_and_not_by_its_caster():
    game = with_rival("Dispel Magic", rival=["Fog Cloud"])
    game.cast("rival", "Fog Cloud", at=(15, 15))
    game.cast("mage", "Dispel Magic", "rival")
    assert game.game.zones
    game.turn("mage")
    game.cast("mage", "Dispel Magic", at=(13, 14))
    assert not game.game.zones and not game.has("rival", "Concentration")


@pytest.mark.parametrize(("d20", "stays"), [(10, True), (11, False)])
def test_dispel_magic_needs_a_check_against_a_higher_level(d20, stays):
    game = spell_range("Dispel Magic", "Blur")
    game.inflict("kira", {"effect": "Gift", "spells": [{"spell": "Blur", "level": 4}]})
    game.cast("kira", "Blur")
    assert game.with_dice(d20=d20).cast("mage", "Dispel Magic", "kira").one("check")["dc"] == 14
    assert game.has("kira", "Blur") == stays


def test_mirror_image_rolls_a_die_for_each_duplicate_that_is_left():
    game = spell_range("Mirror Image")
    game.cast("mage", "Mirror Image")
    for faces, hurt in (([2, 2, 2], True), ([1, 1, 3], False), ([6, 6], False), ([3], False)):
        game.turn("ogre")
        blow = game.with_dice(d6=faces).attack("ogre", "mage", "Greatclub")
        assert (blow.one("decoy")["faces"], bool(blow.damage)) == (faces, hurt)
    assert not game.has("mage", "Mirror Image")


def test_blindsight_is_not_fooled_by_blur_or_mirror_image():
    game = spell_range("Blur", "Mirror Image").with_dice(d6=6)
    for spell in ("Blur", "Mirror Image"):
        game.turn("mage")
        game.cast("mage", spell)
    assert game.attack("ogre", "mage", "Greatclub").attack["edge"] == -1
    sense = {"on": "sense", "of": "blindsight", "at_least": 10}
    game.inflict("ogre", {"effect": "Keen", "modifiers": [sense]})
    game.turn("ogre")
    blow = game.attack("ogre", "mage", "Greatclub")
    assert blow.attack["edge"] == 0 and blow.damage


def warded():
    game = with_rival("Sanctuary", rival=["Magic Missile", "Shatter", "Fire Bolt"])
    game.cast("mage", "Sanctuary", "kira")
    return game


def test_sanctuary_loses_an_attack_or_sends_it_elsewhere():
    assert not warded().attack("ogre", "kira", "Greatclub").all("attack")
    game = warded().reacting("ogre", Attack(target="mage", weapon="Greatclub"))
    assert game.attack("ogre", "kira", "Greatclub").one("damage")["target"] == "mage"
    assert warded().with_dice(d20=19).attack("ogre", "kira", "Greatclub").attack["target"] == "kira"


@pytest.mark.parametrize("spell", ["Magic Missile", "Fire Bolt"])
def test_sanctuary_turns_a_damaging_spell_with_one_save(spell):
    game = warded().reacting("rival", Cast(spell=spell, targets=["mage"]))
    cast = game.cast("rival", spell, "kira")
    assert not cast.save["passed"] and cast.one("damage")["target"] == "mage"


def test_sanctuary_stops_no_area_and_ends_when_its_bearer_attacks():
    game = warded()
    game.cast("rival", "Shatter", "kira")
    assert game["kira"].hp < 60 and game.has("kira", "Sanctuary")
    game.with_dice(d20=1).attack("kira", "ogre", "Longsword")
    assert not game.has("kira", "Sanctuary")


def bonded():
    game = spell_range("Warding Bond")
    game.cast("mage", "Warding Bond", "kira")
    return game


def test_warding_bond_halves_damage_and_shares_it():
    game = bonded()
    assert game.inflict("kira", {"damage": 11, "type": "fire"}, by="ogre").damage == [5, 5]
    assert (game["kira"].hp, game["mage"].hp, game.ac("kira")) == (55, 55, 11)


def test_warding_bond_ends_beyond_60_feet_or_when_its_caster_drops():
    game = bonded()
    game.inflict("mage", {"damage": 60})
    assert not game.has("kira", "Warding Bond")
    game = bonded()
    for to, holds in (((0, 7), True), ((0, 12), True), ((0, 13), False)):
        game.turn("kira")
        game.move("kira", to)
        assert game.has("kira", "Warding Bond") == holds


def test_haste_gives_one_more_attack_but_no_spell_and_then_costs_a_turn():
    game = spell_range("Haste", "Fire Bolt")
    game.cast("mage", "Haste", "mage")
    with game.refused("mage", "no_action"):
        game.cast("mage", "Fire Bolt", "far")
    assert game.attack("mage", "ogre").attack
    assert (game.ac("mage"), game.speed_ft("mage")) == (12, 60)
    game.turn("mage")
    assert len(game.game.turn.actions) == 2
    game.turn("ogre")
    game.with_dice(d20=1).inflict("mage", {"damage": 1})
    game.turn("mage")
    assert (game["mage"].conditions, game.speed_ft("mage")) == (("incapacitated",), 0)
    game.end_turn()
    assert game["mage"].conditions == ()


def test_invisibility_outlasts_its_own_casting_and_ends_after_the_next():
    game = spell_range("Invisibility", "Shocking Grasp", "Mage Hand")
    for spell, targets in (("Mage Hand", ()), ("Shocking Grasp", ("ogre",))):
        game.turn("mage")
        game.cast("mage", "Invisibility")
        assert game["mage"].conditions == ("invisible",)
        game.turn("mage")
        cast = game.cast("mage", spell, *targets)
        assert game["mage"].conditions == ()
    assert cast.attack["edge"] == 1


def test_shillelagh_changes_one_weapon_until_it_is_let_go():
    game = spell_range(mage=caster("Shillelagh", equipped=["Club"]))
    game.cast("mage", "Shillelagh")
    blow = game.with_dice(d10=7).attack("mage", "ogre", "Club")
    assert (blow.attack["bonus"], blow.one("damage")["types"]) == (6, {"force": 10})
    game.inflict("mage", {"condition": "unconscious"})
    assert not game.has("mage", "Shillelagh")


@pytest.mark.parametrize(("slot_level", "bonus"), [(2, 1), (3, 2)])
def test_magic_weapon_betters_one_weapon(slot_level, bonus):
    game = spell_range("Magic Weapon")
    game.cast("mage", "Magic Weapon", "kira", slot_level=slot_level)
    blow = game.attack("kira", "ogre", "Longsword")
    assert (blow.attack["total"], blow.damage) == (12 + bonus, [1 + bonus])
    game.turn("kira")
    assert game.attack("kira", "ogre").attack["total"] == 12


def test_alter_self_can_be_changed_without_ending():
    game = spell_range("Alter Self")
    game.cast("mage", "Alter Self", choice="slashing")
    game.turn("mage")
    assert game.with_dice(d6=4).attack("mage", "ogre").one("damage")["types"] == {"slashing": 7}
    game.turn("mage")
    game.use("mage", "Alter Again", choice="gills")
    assert game.speed_ft("mage", "swim") == 30 and game.has("mage", "Concentration")
    game.turn("mage")
    assert game.attack("mage", "ogre").one("damage")["types"] == {"bludgeoning": 1}


def test_resistance_works_once_in_a_turn():
    game = spell_range("Resistance").with_dice(d4=3)
    game.cast("mage", "Resistance", "kira", choice="fire")
    burn = {"damage": 5, "type": "fire"}
    assert game.inflict("kira", {"damage": 5, "type": "cold"}, burn, burn).damage == [5, 2, 5]


def test_heroism_lifts_fear_and_gives_temporary_hit_points_each_turn():
    game = spell_range("Heroism")
    game.inflict("kira", {"condition": "frightened"}, by="ogre")
    game.cast("mage", "Heroism", "kira")
    game.turn("kira")
    assert (game["kira"].conditions, game["kira"].temp_hp) == ((), 3)


def test_protection_from_evil_and_good_is_against_six_types_only():
    name = "Protection from Evil and Good"
    game = spell_range(name, zombie=monster("Zombie", at=(0, 2)))
    game.cast("mage", name, "kira")
    assert game.attack("zombie", "kira", "Slam").attack["edge"] == -1
    for by, conditions in (("zombie", ()), ("ogre", ("frightened",))):
        game.inflict("kira", {"condition": "frightened"}, by=by)
        assert game["kira"].conditions == conditions


def test_nondetection_bars_divination():
    game = with_rival("Nondetection", rival=["Hunter's Mark"])
    game.cast("mage", "Nondetection", "kira")
    with game.refused("rival", "bad_target"):
        game.cast("rival", "Hunter's Mark", "kira")


def test_revivify_works_within_a_minute_and_uses_up_the_diamond():
    game = spell_range("Revivify")
    game.inflict("kira", {"exhaustion": 2}, {"kill": True})
    assert "Cast Revivify on kira" in labels(game, "mage")
    wait(game, 60)
    game.cast("mage", "Revivify", "kira")
    kira = game["kira"]
    assert (kira.status, kira.hp, kira.exhaustion) == ("up", 1, 1)
    assert not game.count("mage", "Flawless Diamond")


def test_revivify_is_too_late_after_a_minute_unless_the_body_was_preserved():
    game = spell_range("Revivify")
    game.inflict("kira", {"kill": True})
    wait(game, 61)
    with game.refused("mage", "bad_target"):
        game.cast("mage", "Revivify", "kira")
    game = spell_range("Revivify", "Gentle Repose")
    game.inflict("kira", {"kill": True})
    game.cast("mage", "Gentle Repose", "kira")
    wait(game, 86400)
    game.turn("mage")
    game.cast("mage", "Revivify", "kira")
    assert game["kira"].status == "up"


def test_goodberries_heal_1_each_and_vanish_after_a_day():
    game = spell_range("Goodberry")
    game.inflict("mage", {"damage": 5})
    game.do("mage", Cast(spell="Goodberry"), Use(name="Eat a Goodberry"))
    assert (game["mage"].hp, game.count("mage", "Goodberry")) == (56, 9)
    wait(game, 3600)
    game.turn("mage")
    game.cast("mage", "Goodberry")
    for seconds, left in ((23 * 3600, 10), (7200, 0)):
        wait(game, seconds)
        assert game.count("mage", "Goodberry") == left


def test_jump_covers_30_feet_for_10_once_a_turn_and_provokes():
    game = spell_range("Jump")
    game.cast("mage", "Jump", "kira")
    game.use("kira", "Magic Leap", at=(0, 7))
    assert (game["kira"].at, game.game.turn.moved_ft) == ((0, 7), 10)
    assert [name for name, _ in game.asked] == ["ogre"]
    with game.refused("kira", "no_uses"):
        game.use("kira", "Magic Leap", at=(0, 9))


def test_expeditious_retreat_dashes_now_and_as_a_bonus_action_later():
    game = spell_range("Expeditious Retreat")
    game.cast("mage", "Expeditious Retreat")
    game.move("mage", (0, 12))
    game.turn("mage")
    game.use("mage", "Dash")
    assert game.game.turn.bonus_used and game.game.turn.actions


def test_spider_climb_counts_a_bonus_to_speed_once():
    game = spell_range("Spider Climb", "Longstrider")
    for spell in ("Spider Climb", "Longstrider"):
        game.turn("mage")
        game.cast("mage", spell)
    assert game.speed_ft("mage", "climb") == game.speed_ft("mage") == 40


def test_spare_the_dying_reaches_30_feet_from_level_5():
    game = spell_range("Spare the Dying", kira=hero(at=(0, 6), hp=5))
    game.inflict("kira", {"damage": 5})
    game.cast("mage", "Spare the Dying", "kira")
    assert game["kira"].status == "stable"


def test_a_probe_of_thoughts_that_is_resisted_ends_the_spell():
    game = spell_range("Detect Thoughts")
    game.cast("mage", "Detect Thoughts")
    game.turn("mage")
    game.with_dice(d20=20).use("mage", "Probe Thoughts", "ogre")
    assert not game.game.effects


def test_a_caster_cannot_spend_a_second_slot_to_counter_a_counterspell():
    game = with_rival("Counterspell", rival=["Magic Missile", "Counterspell"])
    game.reacting("mage", Cast(spell="Counterspell")).cast("rival", "Magic Missile", "kira")
    assert [name for name, _ in game.asked] == ["mage"]


@pytest.mark.parametrize("faller", ["mage", "kira"])
def test_feather_fall_makes_one_fall_harmless(faller):
    game = spell_range("Feather Fall").reacting("mage", Cast(spell="Feather Fall"))
    assert game.run(hazards.fall(game.game, game[faller], 50)).value == 0
    assert game.run(hazards.fall(game.game, game[faller], 50)).value == 5


def test_prayer_of_healing_is_a_short_rest_once_between_long_rests():
    game = spell_range("Prayer of Healing").with_dice(d8=4)
    game.inflict("kira", {"damage": 20}, {"regain": "Second Wind", "uses": -2})

    def pray():
        act = Cast(spell="Prayer of Healing", targets=["kira"])
        game.run(plans.prepare(game.game, game["mage"], act).run())

    pray()
    assert (game["kira"].hp, game.left("kira", "Second Wind")) == (48, 1)
    pray()
    assert (game["kira"].hp, game.left("kira", "Second Wind")) == (48, 1)
    game.run(rests.finish_long_rest(game.game, game["kira"]))
    game.inflict("kira", {"damage": 20})
    pray()
    assert game["kira"].hp == 48


def test_a_long_rest_restores_a_lowered_maximum_unless_a_rule_forbids_it():
    game = spell_range()
    for name, max_hp in (("kira", 60), ("mage", 50)):
        game.inflict(name, {"lower_max_hp": 10})
        game.inflict("mage", {"effect": "Rot", "modifiers": [{"on": "stays_drained"}]})
        game.run(rests.finish_long_rest(game.game, game[name]))
        assert game[name].hp == game[name].max_hp == max_hp


def test_mind_spike_keeps_a_hider_found_for_its_caster_alone():
    game = spell_range("Mind Spike")
    game.cast("mage", "Mind Spike", "far")
    game.inflict("mage", {"condition": "blinded"})
    game.run(effects.impose(Moment.of(game.game, game["far"]), game["far"], "Hidden", count=30))
    found = [senses.located(game.game, game[name], game["far"]) for name in ("mage", "kira")]
    assert found == [True, False]


def test_water_walk_makes_water_cost_no_more_than_ground():
    game = spell_range("Water Walk", layout={"water": [(0, 2), (1, 2)]})
    game.cast("mage", "Water Walk", "kira")
    game.move("kira", (0, 2))
    assert game.game.turn.moved_ft == 5
