"""The clauses of spells and items that are easy to lose: whom they reach, and what ends them."""

import pytest

from support.skirmish import caster, hero, monster, skirmish
from support.spell_range import labels, spell_range
from tablewright.referee.protocol import Cast
from tablewright.referee.refusal import RefusalError
from tablewright.referee.rules import casting, senses, zones

WALL = {"walls": [[3, y] for y in range(30)]}


def light_at(game, at):
    return senses.light_on(game.game, at)


def lighting(game, name, item):
    game.inflict(name, {"gain": {item: 1, "Tinderbox": 1, "Oil": 1}})
    game.use(name, item)


# Whom a spell reaches


@pytest.mark.parametrize("spell", ["Mirror Image", "False Life", "Light"])
def test_a_spell_for_its_caster_is_refused_on_another(spell):
    game = spell_range(spell)
    with game.refused("mage", "bad_target"):
        game.cast("mage", spell, "kira")
    assert game.cast("mage", spell, "mage").one("cast")


def test_an_open_ended_spell_keeps_its_range_to_a_named_creature():
    game = spell_range("Prestidigitation")
    with game.refused("mage", "out_of_range"):
        game.cast("mage", "Prestidigitation", "far")
    assert game.cast("mage", "Prestidigitation", "kira").one("adjudicated")


def test_message_passes_a_wall_but_keeps_its_range():
    game = spell_range("Message", layout=WALL, lost=hero(at=(25, 5)))
    assert "Cast Message on kira" in labels(game, "mage")
    with game.refused("mage", "out_of_range"):
        game.cast("mage", "Message", "lost")
    with game.refused("mage", "bad_target"):
        game.cast("mage", "Message")
    assert game.cast("mage", "Message", "far").one("cast")["targets"] == ["far"]


@pytest.mark.parametrize("spell", ["Find Steed", "Unseen Servant"])
def test_a_summons_needs_a_free_square_but_not_sight_of_it(spell):
    game = spell_range(spell, layout={"light": "dark"})
    with game.refused("mage", "blocked"):
        game.cast("mage", spell, at=(0, 1))
    assert game.cast("mage", spell, at=(0, 4)).one("summon")


def test_hypnotic_pattern_spares_those_in_fog():
    for fog, saves in ((False, 1), (True, 0)):
        game = spell_range("Hypnotic Pattern", "Fog Cloud", druid=caster("Fog Cloud", at=(0, 9)))
        if fog:
            game.cast("druid", "Fog Cloud", at=(9, 1))
        assert len(game.cast("mage", "Hypnotic Pattern", at=(8, 1)).all("save")) == saves


def test_mage_armor_does_nothing_for_a_monster_in_armor():
    game = spell_range("Mage Armor", goblin=monster(at=(0, 1), side="party"), kira=hero(at=(9, 9)))
    assert "Cast Mage Armor on goblin" not in labels(game, "mage")
    game.cast("mage", "Mage Armor", "goblin")
    assert not game.has("goblin", "Mage Armor")


def test_nondetection_stops_a_mark_but_not_true_strike():
    foe = caster("True Strike", "Hunter's Mark", at=(0, 1), equipped=["Dagger"])
    game = spell_range("Nondetection", kira=foe)
    game.cast("mage", "Nondetection")
    with game.refused("kira", "bad_target"):
        game.cast("kira", "Hunter's Mark", "mage")
    assert game.cast("kira", "True Strike", "mage").attack["hit"]


def test_magic_sees_the_type_that_a_mask_shows():
    game = spell_range("Arcanist's Magic Aura", "Hold Person", "Animal Friendship")
    game.cast("mage", "Arcanist's Magic Aura", "kira", choice="beast")
    game.turn("mage")
    game.with_dice(d20=2).cast("mage", "Hold Person", "kira")
    game.turn("mage")
    game.cast("mage", "Animal Friendship", "kira")
    assert game["kira"].conditions == ("charmed",)


def test_gentle_repose_keeps_a_corpse_from_being_animated():
    game = spell_range("Gentle Repose", "Animate Dead")
    game.inflict("kira", {"kill": True})
    game.cast("mage", "Gentle Repose", "kira")
    game.turn("far")
    game.end_turn()
    with pytest.raises(RefusalError, match="Gentle Repose"):
        casting.prepare(game.game, game["mage"], Cast(spell="Animate Dead", targets=["kira"]))


def test_a_body_that_has_risen_cannot_be_revivified():
    game = spell_range("Animate Dead", "Revivify")
    game.inflict("kira", {"kill": True})
    act = Cast(spell="Animate Dead", targets=["kira"])
    game.run(casting.prepare(game.game, game["mage"], act).run())
    with game.refused("mage", "bad_target"):
        game.cast("mage", "Revivify", "kira")


def test_shield_does_not_answer_a_rebuke_of_its_casters_own_attack():
    game = skirmish(
        mage=caster("Shield", equipped=["Dagger"], hp=50),
        lock=caster("Hellish Rebuke", at=(1, 0), hp=50),
    )
    game.game.emit("mark", {}, game["lock"].set(side="foes"))
    game.reacting("lock", Cast(spell="Hellish Rebuke", targets=["mage"]))
    assert game.with_dice(d20=15).attack("mage", "lock", "Dagger").save
    assert [name for name, _ in game.asked] == ["lock"]


# What a spell ends, and what ends it


def test_heroism_holds_off_a_fear_that_is_already_there():
    game = spell_range("Heroism")
    game.inflict("kira", {"condition": "frightened"}, by="ogre")
    game.cast("mage", "Heroism", "kira")
    assert "frightened" not in game["kira"].conditions
    game.inflict("mage", {"end": "Concentration"})
    assert "frightened" in game["kira"].conditions


@pytest.mark.parametrize(
    ("given", "cured", "left"),
    [
        (["blinded", "restrained"], "blinded", ("restrained",)),
        (["poisoned", "paralyzed"], "paralyzed", ("poisoned",)),
        (["poisoned", "blinded"], "poisoned", ()),
    ],
)
def test_lesser_restoration_ends_one_condition_of_several(given, cured, left):
    game = spell_range("Lesser Restoration")
    game.inflict("kira", {"condition": given}, by="ogre")
    game.cast("mage", "Lesser Restoration", "kira", choice=cured)
    assert game["kira"].conditions == left


def test_an_elixir_of_health_does_not_loosen_a_grip_that_blinds():
    game = spell_range()
    game.inflict("kira", {"condition": ["blinded", "restrained"]}, by="ogre")
    game.inflict("kira", {"gain": {"Elixir of Health": 1}})
    game.use("kira", "Elixir of Health")
    assert game["kira"].conditions == ("restrained",)


def test_a_second_rope_trick_leaves_the_first():
    game = spell_range("Rope Trick")
    for _ in range(2):
        game.turn("mage")
        game.cast("mage", "Rope Trick")
    assert [effect.name for effect in game.game.effects.values()] == ["Rope Trick"] * 2


@pytest.mark.parametrize("spell", ["Arcane Lock", "Silent Image", "Major Image", "Minor Illusion"])
def test_what_is_cast_on_a_place_is_dispelled_there_and_not_on_its_caster(spell):
    game = spell_range(spell, kira=caster("Dispel Magic", at=(0, 3)))
    game.cast("mage", spell, at=(0, 1))
    game.cast("kira", "Dispel Magic", "mage")
    assert game.has("mage", spell)
    game.turn("kira")
    game.cast("kira", "Dispel Magic", at=(0, 1))
    assert not game.has("mage", spell)


def test_plant_growth_is_instantaneous_so_it_cannot_be_dispelled_and_does_not_run_out():
    game = spell_range("Plant Growth", "Dispel Magic")
    game.cast("mage", "Plant Growth", at=(9, 9))
    game.turn("mage")
    game.cast("mage", "Dispel Magic", at=(9, 9))
    assert [(one.name, one.ends_s) for one in game.game.effects.values()] == [
        ("Plant Growth", None)
    ]


def test_haste_adds_no_action_to_a_potion_of_speed():
    game = spell_range("Haste")
    game.inflict("mage", {"gain": {"Potion of Speed": 1}})
    game.use("mage", "Potion of Speed")
    game.cast("mage", "Haste", "mage")
    assert len(game.game.turn.actions) == 1


def test_a_gaseous_creature_cannot_use_an_item():
    game = spell_range("Gaseous Form")
    game.inflict("mage", {"gain": {"Potion of Healing": 1}})
    game.cast("mage", "Gaseous Form")
    with game.refused("mage", "forbidden"):
        game.use("mage", "Potion of Healing")


def test_moonbeam_keeps_a_shape_shifter_in_its_true_form_until_it_leaves():
    game = spell_range("Moonbeam", wolf=monster("Werewolf", at=(9, 9), hp=200))
    game.use("wolf", "Shape-Shift", choice="wolf")
    game.with_dice(d20=2).cast("mage", "Moonbeam", at=(9, 9))
    with game.refused("wolf", "forbidden"):
        game.use("wolf", "Shape-Shift", choice="wolf")
    game.move("wolf", (13, 9))
    game.use("wolf", "Shape-Shift", choice="wolf")
    assert game.has("wolf", "Shape-Shift")


def test_mending_repairs_corrosion():
    game = spell_range("Mending", kira=hero(at=(0, 1), equipped=["Chain Mail"]))
    game.inflict("kira", {"corrode": "armor"}, by="ogre")
    assert game.ac("kira") == 15
    act = Cast(spell="Mending", targets=["kira"])
    game.run(casting.prepare(game.game, game["mage"], act).run())
    assert game.ac("kira") == 16


def test_two_sanctuaries_force_one_save_at_the_higher_dc():
    game = spell_range("Sanctuary", novice=caster("Sanctuary", level=1, at=(0, 2)))
    for name in "mage", "novice":
        game.cast(name, "Sanctuary", "kira")
    assert game.with_dice(d20=19).attack("ogre", "kira", "Greatclub").save["dc"] == 14


def test_of_two_castings_of_magic_weapon_the_higher_counts():
    game = spell_range("Magic Weapon", ada=caster("Magic Weapon", at=(0, 2)))
    game.cast("mage", "Magic Weapon", "kira")
    game.cast("ada", "Magic Weapon", "kira", slot_level=3)
    assert game.attack("kira", "ogre", "Longsword").attack["extras"] == [("Magic Weapon", 2)]


def test_slow_refuses_a_seventh_target():
    goblins = {f"goblin {x}": monster(at=(x, 5)) for x in range(7)}
    game = skirmish(mage=caster("Slow"), **goblins)
    with game.refused("mage", "too_many_targets"):
        game.cast("mage", "Slow", *goblins, at=(3, 5))


# Flames, fog and light


@pytest.mark.parametrize(
    ("spell", "choice"),
    [("Sleet Storm", None), ("Gust of Wind", None), ("Create or Destroy Water", "rain")],
)
def test_weather_puts_a_torch_out(spell, choice):
    game = spell_range(spell, kira=hero(at=(0, 5)), dry=hero(at=(20, 20)))
    for name in "kira", "dry":
        lighting(game, name, "Torch")
    game.cast("mage", spell, at=(0, 5), choice=choice)
    assert not game.has("kira", "Torchlight") and game.has("dry", "Torchlight")


@pytest.mark.parametrize(("face", "alight"), [(1, True), (2, False)])
def test_gust_of_wind_puts_a_lantern_out_half_of_the_time(face, alight):
    game = spell_range("Gust of Wind", kira=hero(at=(0, 5)))
    lighting(game, "kira", "Hooded Lantern")
    game.with_dice(d2=face).cast("mage", "Gust of Wind", at=(0, 5))
    assert game.has("kira", "Lamplight") == alight


def test_destroying_water_clears_fog_but_not_a_stinking_cloud():
    for cloud, stays in (("Fog Cloud", False), ("Stinking Cloud", True)):
        game = spell_range("Create or Destroy Water", kira=caster(cloud, at=(0, 1)))
        game.cast("kira", cloud, at=(9, 9))
        game.cast("mage", "Create or Destroy Water", at=(6, 6), choice="clear fog")
        assert game.has("kira", cloud) == stays
        assert not game.has("mage", "Create or Destroy Water")


def test_speak_with_plants_can_make_difficult_terrain():
    for choice, squares in (("talk", 0), ("thicken", 49)):
        game = spell_range("Speak with Plants")
        game.cast("mage", "Speak with Plants", choice=choice)
        assert zones.covered(game.game, lambda zone: zone.difficult).bit_count() == squares


def test_an_object_with_light_can_be_left_behind_fetched_and_covered():
    game = spell_range("Light", layout={"light": "dark"}, kira=hero(at=(20, 20)))
    game.cast("mage", "Light")
    game.use("mage", "Carry the Light")
    game.move("mage", (0, 6))
    assert (light_at(game, (0, 0)), light_at(game, (0, 9))) == ("bright", "dark")
    game.turn("mage")
    with game.refused("mage", "requirement"):
        game.use("mage", "Carry the Light")
    game.move("mage", (0, 1))
    game.use("mage", "Cover the Light")
    assert light_at(game, (0, 0)) == "dark"


def test_darkness_on_an_object_goes_with_whoever_carries_it():
    game = spell_range("Darkness", kira=hero(at=(0, 12)))
    game.cast("mage", "Darkness", at=(0, 1))
    game.use("mage", "Carry the Darkness")
    game.move("mage", (0, 6))
    assert not senses.sees(game.game, game["kira"], game["mage"])
    game.use("mage", "Cover the Darkness")
    assert senses.sees(game.game, game["kira"], game["mage"])


# Gear


def test_manacles_restrain_only_when_fixed_in_place():
    game = skirmish(kira=hero(carried={"Manacles": 1}), goblin=monster())
    game.inflict("goblin", {"condition": "incapacitated", "effect": "Dazed"})
    with game.refused("kira", "requirement"):
        game.use("kira", "Manacles", "goblin", choice="fixed")
    game.inflict("kira", {"gain": {"Chain": 1}})
    game.with_dice(d20=20).use("kira", "Manacles", "goblin", choice="fixed")
    game.inflict("goblin", {"end": "Dazed"})
    assert game["goblin"].conditions == ("restrained",)
    game.use("goblin", "Slip the Manacles")
    assert game["goblin"].conditions == ()


@pytest.mark.parametrize(("later_gift", "left"), [(0, 0), (8, 8)])
def test_a_potion_of_heroism_takes_back_only_its_own_temporary_hit_points(later_gift, left):
    game = skirmish(kira=hero(carried={"Potion of Heroism": 1}))
    game.use("kira", "Potion of Heroism")
    game.inflict("kira", {"damage": 4}, {"temp_hp": later_gift})
    game.game.emit("mark", {}, game.game.scene.set(clock_s=3600))
    game.turn("kira")
    assert game["kira"].temp_hp == left


def test_a_cloak_of_elvenkind_lowers_passive_perception_by_5():
    cloak = ["Cloak of Elvenkind"]
    for worn, stays_hidden in (([], False), (cloak, True)):
        game = skirmish(
            layout=WALL,
            kira=hero(equipped=worn, attuned=worn),
            giant=monster("Owlbear", at=(9, 0)),
        )
        game.with_dice(d20=15).use("kira", "Hide")
        game.end_turn()
        assert game.has("kira", "Hidden") == stays_hidden
