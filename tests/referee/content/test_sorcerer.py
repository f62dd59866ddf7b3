import pytest

from support.combatants import dummy, fight, harm, labels
from support.skirmish import hero
from tablewright.referee.protocol import Cast, Use
from tablewright.referee.world import rests

SPELLS = ["Fire Bolt", "Shocking Grasp", "Fireball", "Hold Person", "Sacred Flame", "Magic Missile"]


def sorcery(*metamagic, **others):
    choices = {"Metamagic": list(metamagic)}
    ada = hero("Sorcerer", 5, scores={"cha": 16}, spells=SPELLS, choices=choices, max_hp=60)
    return fight(ada=ada, **{"foe": dummy(at=(6, 0))} | others)


def points(game):
    return game.left("ada", "Sorcery Points")


def test_innate_sorcery_sharpens_sorcerer_spells_alone():
    game = sorcery()
    assert "Use Innate Sorcery" in labels(game, "ada")
    game.use("ada", "Innate Sorcery")
    assert game.cast("ada", "Fire Bolt", "foe").attack["edge"] == 1
    for spell, dc in (("Hold Person", 15), ("Sacred Flame", 14)):
        game.turn("ada")
        assert game.cast("ada", spell, "foe").save["dc"] == dc


def test_font_of_magic_trades_points_and_slots_and_a_long_rest_takes_the_surplus():
    game = sorcery()
    game.use("ada", "Create Level 3 Slot")
    assert (points(game), game.left("ada", "slot 3")) == (0, 3)
    game.use("ada", "Convert Slot", choice="level 2")
    assert (points(game), game.left("ada", "slot 2")) == (2, 2)
    game.cast("ada", "Fireball", at=(9, 0), slot_level=3)
    game.turn("ada")
    game.use("ada", "Create Level 1 Slot")
    game.run(rests.finish_long_rest(game.game, game["ada"]))
    assert (points(game), game.left("ada", "slot 1")) == (5, 4)


def test_sorcerous_restoration_works_once_a_day():
    game = sorcery().reacting("ada", *[Use(name="Sorcerous Restoration")] * 2)
    game.use("ada", "Create Level 3 Slot")
    for _ in range(2):
        game.run(rests.finish_short_rest(game.game, game["ada"]))
    assert points(game) == 2


def test_draconic_resilience_adds_hit_points_and_armour():
    game = fight(ada=hero("Sorcerer", 3, subclass="Draconic", scores={"cha": 16, "dex": 14}))
    assert (game["ada"].max_hp, game.ac("ada")) == (6 + 4 + 4 + 3, 15)


def test_careful_spell_spares_an_ally_all_damage():
    game = sorcery("Careful Spell", pal=hero(at=(7, 0)))
    blast = game.with_dice(d20=1).cast("ada", "Fireball", at=(7, 0), using=["Careful Spell"])
    assert (blast.one("damage")["target"], points(game)) == ("foe", 4)


@pytest.mark.parametrize(("spell", "squares"), [("Shocking Grasp", 6), ("Hold Person", 24)])
def test_distant_spell_doubles_a_range_or_makes_touch_thirty_feet(spell, squares):
    game = sorcery("Distant Spell", foe=dummy(at=(squares, 0)), far=dummy(at=(squares + 1, 1)))
    with game.refused("ada", "out_of_range"):
        game.cast("ada", spell, "far", using=["Distant Spell"])
    assert game.cast("ada", spell, "foe", using=["Distant Spell"]).one("cast")


def test_empowered_spell_rerolls_the_lowest_dice_once_for_all_and_goes_with_another():
    game = sorcery("Empowered Spell", "Quickened Spell", two=dummy(at=(7, 0)))
    game.reacting("ada", Use(name="Empowered Spell"))
    game.with_dice(d20=1, d6=[1, 6, 2, 3, 1, 6, 6, 6, 5, 5, 1])
    blast = game.cast("ada", "Fireball", at=(7, 0), using=["Quickened Spell"])
    assert (blast.damage, points(game)) == ([38, 38], 2)


def test_extended_spell_doubles_the_duration_and_steadies_concentration():
    game = sorcery("Extended Spell")
    with game.refused("ada", "requirement"):
        game.cast("ada", "Fire Bolt", "foe", using=["Extended Spell"])
    game.cast("ada", "Hold Person", "foe", using=["Extended Spell"])
    assert {one.ends_s - game.game.scene.clock_s for one in game.game.effects.values()} == {120}
    assert harm(game, "ada", 1).save["edge"] == 1


def test_heightened_spell_hampers_every_save_of_one_target():
    game = sorcery("Heightened Spell", two=dummy(at=(7, 0)))
    hold = game.cast("ada", "Hold Person", "two", "foe", slot_level=3, using=["Heightened Spell"])
    assert {save["actor"]: save["edge"] for save in hold.all("save")} == {"two": -1, "foe": 0}
    game.turn("two")
    assert (game.end_turn().save["edge"], points(game)) == (-1, 3)


def test_quickened_spell_leaves_the_action_for_no_levelled_spell():
    game = sorcery("Quickened Spell")
    quick = Cast(spell="Fire Bolt", targets=["foe"], using=["Quickened Spell"])
    missile = Cast(spell="Magic Missile", targets=["foe"])
    for acts, code in (((missile, quick), "requirement"), ((quick, missile), "forbidden")):
        with game.refused("ada", code):
            game.do("ada", *acts)
    twice = game.do("ada", quick, Cast(spell="Fire Bolt", targets=["foe"]))
    assert [cast["cost"] for cast in twice.all("cast")] == ["bonus", "action"]
    game.turn("ada")
    assert game.do("ada", missile).damage


def test_seeking_spell_rerolls_a_miss():
    game = sorcery("Seeking Spell").reacting("ada", Use(name="Seeking Spell"))
    assert game.with_dice(d20=[2, 15]).cast("ada", "Fire Bolt", "foe").attack["hit"]
    assert points(game) == 4


def test_subtle_spell_needs_no_voice():
    game = sorcery("Subtle Spell")
    game.inflict("ada", {"effect": "Gagged", "modifiers": [{"on": "forbid", "of": "speech"}]})
    with game.refused("ada", "forbidden"):
        game.cast("ada", "Fire Bolt", "foe")
    assert game.cast("ada", "Fire Bolt", "foe", using=["Subtle Spell"]).damage


def test_transmuted_spell_changes_an_elemental_type_alone():
    game = sorcery("Transmuted Spell")
    with game.refused("ada", "requirement"):
        game.cast("ada", "Magic Missile", "foe", using=["Transmuted Spell (cold)"])
    blast = game.cast("ada", "Fireball", at=(7, 0), using=["transmuted cold"])
    assert list(blast.one("damage")["types"]) == ["cold"]


def test_twinned_spell_adds_a_creature_and_no_dart():
    game = sorcery("Twinned Spell", two=dummy(at=(7, 0)))
    with game.refused("ada", "requirement"):
        game.cast("ada", "Magic Missile", "foe", using=["Twinned Spell"])
    hold = game.cast("ada", "Hold Person", "foe", "two", using=["Twinned Spell"])
    assert (len(hold.all("save")), game.left("ada", "slot 2")) == (2, 2)


def test_a_casting_takes_one_metamagic():
    game = sorcery("Subtle Spell", "Distant Spell")
    with game.refused("ada", "requirement"):
        game.cast("ada", "Fire Bolt", "foe", using=["Subtle Spell", "Distant Spell"])


@pytest.mark.parametrize(
    "name",
    [
        "Careful",
        "Distant",
        "Extended",
        "Heightened",
        "Quickened",
        "Subtle",
        "Transmuted",
        "Twinned",
    ],
)
def test_a_menu_offers_each_metamagic_once(name):
    game = sorcery(f"{name} Spell", pal=hero(at=(7, 0)))
    assert sum(f"with {name} Spell" in label for label in labels(game, "ada")) == 1
