"""The Bard, Cleric, Druid, Paladin, Ranger and Wizard."""

import pytest

from support.combatants import afflict, dummy, fight, harm, labels, roll_check, roll_save
from support.skirmish import hero, monster
from tablewright.referee.protocol import Attack, Cast, Use
from tablewright.referee.rules import senses
from tablewright.referee.world import clock, rests

CUTTING_WORDS = Use(name="Cutting Words")


def bard(level=3, **others):
    return hero("Bard", level, subclass="Lore", scores={"cha": 16}, **others)


def cleric(level=3, **others):
    return hero("Cleric", level, subclass="Life", scores={"wis": 16}, **others)


def druid(level=2, **others):
    return hero("Druid", level, forms=["Wolf", "Riding Horse"], scores={"wis": 16}, **others)


def hunter(prey, **others):
    gear = {"equipped": ["Longbow"], "carried": {"Arrows": 9}}
    return hero("Ranger", 5, subclass="Hunter", choices={"Hunter's Prey": [prey]}, **gear, **others)


def spend(game, name, resource, uses):
    game.inflict(name, {"regain": resource, "uses": -uses})


@pytest.mark.parametrize(("level", "die"), [(1, "d6"), (5, "d8")])
def test_bardic_inspiration_turns_one_failed_test(level, die):
    game = fight(ada=hero("Bard", level, scores={"cha": 16}), pal=hero(at=(12, 0)))
    assert "Inspire pal" in labels(game, "ada")
    game.use("ada", "Bardic Inspiration", "pal")
    game.turn("ada")
    with game.refused("ada", "bad_target"):
        game.use("ada", "Bardic Inspiration", "pal")
    game.reacting("pal", Use(name="Inspiration Die")).with_dice(**{die: 4})
    assert roll_save(game, "pal", "wis", dc=14)["passed"]
    assert not game.has("pal", "Inspired")
    assert game.left("ada", "Bardic Inspiration") == 2


def test_jack_of_all_trades_is_for_untrained_skills_alone():
    game = fight(ada=bard(skills=["stealth"]))
    totals = [roll_check(game, "ada", what)["total"] for what in ("athletics", "stealth", "str")]
    assert totals == [11, 12, 10]


def test_cutting_words_turns_a_hit_into_a_miss():
    game = fight(foe=dummy(), ada=bard()).reacting("ada", CUTTING_WORDS)
    assert not game.with_dice(d20=[12], d6=3).attack("foe", "ada", "Sword").attack["hit"]
    assert game["ada"].reaction_used
    assert game.left("ada", "Bardic Inspiration") == 2


def test_cutting_words_lessens_an_areas_damage_for_everyone_and_never_a_save():
    mage = dummy(at=(10, 0), spells=[{"spell": "Fireball", "dc": 15}])
    game = fight(foe=mage, ada=bard(max_hp=90), pal=hero(at=(0, 1), max_hp=90))
    game.reacting("ada", CUTTING_WORDS).with_dice(d20=[20, 1], d6=4)
    blast = game.cast("foe", "Fireball", at=(0, 0))
    assert blast.damage == [14, 28]
    assert len(game.asked) == 1


def test_font_of_inspiration_restores_uses_for_a_slot_or_a_short_rest():
    game = fight(ada=bard(5))
    spend(game, "ada", "Bardic Inspiration", 3)
    game.use("ada", "Font of Inspiration", choice="2")
    assert (game.left("ada", "Bardic Inspiration"), game.left("ada", "slot 2")) == (1, 2)
    game.run(rests.finish_short_rest(game.game, game["ada"]))
    assert game.left("ada", "Bardic Inspiration") == 3


def test_divine_spark_harms_for_half_on_a_save_and_must_say_which_it_is():
    game = fight(ada=cleric(), foe=dummy()).with_dice(d20=18, d8=6)
    with game.refused("ada", "ambiguous_name"):
        game.use("ada", "Divine Spark", "foe")
    spark = game.use("ada", "Divine Spark (harm)", "foe", choice="necrotic")
    assert spark.one("damage")["types"] == {"necrotic": 4}


def test_sear_undead_rolls_once_and_the_turned_run_until_the_cleric_falls():
    undead = {name: monster("Skeleton", at=(2, y), hp=40) for y, name in enumerate(("one", "two"))}
    game = fight(ada=cleric(5), **undead, man=dummy())
    assert game.with_dice(d20=1, d8=[2, 3, 4]).use("ada", "Turn Undead").damage == [9, 9]
    game.turn("one")
    assert game["one"].at[0] == 8 or game["one"].at[1] == 6
    assert "frightened" in game["two"].conditions
    afflict(game, "ada", "incapacitated")
    assert game["two"].conditions == ()


@pytest.mark.parametrize(("slot_level", "healed"), [(1, 2 + 3 + 3), (2, 4 + 3 + 4), (None, 2 + 3)])
def test_disciple_of_life_needs_a_slot(slot_level, healed):
    initiate = {"Magic Initiate (Cleric)": ["Healing Word", "wis"]}
    game = fight(ada=cleric(background="Acolyte", choices=initiate, hp=1, max_hp=30))
    word = game.cast("ada", "Healing Word", "ada", slot_level=slot_level)
    assert word.one("heal")["amount"] == healed


def test_preserve_life_stops_at_half_and_needs_bloodied_targets():
    game = fight(
        ada=cleric(hp=9, max_hp=21), pal=hero(at=(0, 1), hp=2, max_hp=60), fit=hero(at=(0, 2))
    )
    with game.refused("ada", "bad_target"):
        game.use("ada", "Preserve Life", "fit")
    assert "Use Preserve Life on pal and myself" in labels(game, "ada")
    game.use("ada", "Preserve Life", "ada", "pal")
    assert (game["ada"].hp, game["pal"].hp) == (10, 16)


def test_wild_shape_gives_a_beasts_body_and_no_spells():
    ada = druid(spells=["Entangle", "Healing Word"], equipped=["Sickle"], hp=9)
    game = fight(ada=ada, foe=dummy())
    assert "Use Wild Shape (Wolf)" in labels(game, "ada")
    game.cast("ada", "Entangle", at=(9, 9))
    game.use("ada", "Wild Shape", choice="Wolf")
    assert (game["ada"].hp, game["ada"].temp_hp, game.speed_ft("ada")) == (9, 2, 40)
    assert game.has("ada", "Concentration")
    game.turn("ada")
    with game.refused("ada", "forbidden"):
        game.cast("ada", "Healing Word")
    with game.refused("ada", "not_owned"):
        game.attack("ada", "foe", "Sickle")
    assert game.attack("ada", "foe", "Bite").attack["bonus"] == 4
    game.turn("ada")
    game.do("ada", Use(name="Leave Form"), Attack(target="foe", weapon="Sickle"))
    assert (game["ada"].form, game.left("ada", "Wild Shape")) == (None, 1)


def test_wild_shape_takes_only_a_known_form_and_replaces_the_last():
    game = fight(ada=druid())
    with game.refused("ada", "unknown_name"):
        game.use("ada", "Wild Shape", choice="Brown Bear")
    game.use("ada", "Wild Shape", choice="Riding Horse")
    assert game["ada"].squares == 2
    game.turn("ada")
    game.use("ada", "Wild Shape", choice="Wolf")
    assert (game["ada"].form, game["ada"].squares) == ("Wolf", 1)


@pytest.mark.parametrize("ending", ["stunned", "dying", "dead", "an hour"])
def test_wild_shape_ends(ending):
    game = fight(ada=druid(max_hp=10), pal=hero(at=(5, 5)))
    game.use("ada", "Wild Shape", choice="Riding Horse")
    if ending == "stunned":
        afflict(game, "ada", ending)
    elif ending == "an hour":
        game.end_turn()
        game.run(clock.pass_time(game.game, 3590))
        assert game["ada"].form
        game.run(clock.pass_time(game.game, 10))
    else:
        harm(game, "ada", 12 if ending == "dying" else 99)
    assert (game["ada"].form, game["ada"].squares) == (None, 1)


def test_moonbeam_ends_a_wild_shape_and_forbids_another():
    game = fight(ada=druid(max_hp=30), foe=dummy(at=(9, 0), spells=[{"spell": "Moonbeam"}]))
    game.use("ada", "Wild Shape", choice="Wolf")
    game.with_dice(d20=1).cast("foe", "Moonbeam", at=(0, 0))
    assert game["ada"].form is None
    with game.refused("ada", "forbidden"):
        game.use("ada", "Wild Shape", choice="Wolf")


def test_wild_companion_is_an_action_and_lasts_until_a_long_rest():
    game = fight(ada=druid())
    assert (
        game.cast("ada", "Find Familiar", at=(1, 1), choice="Owl").one("cast")["cost"] == "action"
    )
    assert (game.left("ada", "Wild Shape"), game.left("ada", "slot 1")) == (1, 3)
    game.end_turn()
    game.run(rests.finish_long_rest(game.game, game["ada"]))
    assert game["Familiar"].status == "gone"


def test_lands_aid_harms_foes_and_heals_one_friend_even_if_they_die():
    game = fight(
        ada=druid(3, subclass="Land"),
        foe=monster(at=(8, 0), hp=3),
        pal=hero(at=(8, 1), hp=1, max_hp=20),
        far=hero(at=(0, 5), hp=1),
    )
    aid = game.with_dice(d20=1, d6=3).use("ada", "Land's Aid", at=(8, 0))
    assert aid.one("damage")["types"] == {"necrotic": 6}
    assert (game["pal"].hp, game["far"].hp) == (7, 1)


def test_wild_resurgence_trades_both_ways():
    game = fight(ada=druid(5))
    with game.refused("ada", "requirement"):
        game.use("ada", "Wild Resurgence (shape)")
    game.use("ada", "Wild Resurgence (slot)")
    assert (game.left("ada", "slot 1"), game.left("ada", "Wild Shape")) == (5, 1)
    with game.refused("ada", "no_uses"):
        game.use("ada", "Wild Resurgence (slot)")
    spend(game, "ada", "Wild Shape", 1)
    game.use("ada", "Wild Resurgence (shape)")
    assert (game.left("ada", "slot 1"), game.left("ada", "Wild Shape")) == (4, 1)


@pytest.mark.parametrize(("amount", "hp", "left"), [(3, 16, 7), (None, 20, 3)])
def test_lay_on_hands_spends_what_it_heals(amount, hp, left):
    game = fight(ada=hero("Paladin", 2), pal=hero(at=(1, 0), hp=13, max_hp=20))
    with game.refused("ada", "bad_amount"):
        game.use("ada", "Lay On Hands", "pal", amount=11)
    assert game.use("ada", "Lay On Hands", "pal", amount=amount).one("use")["cost"] == "bonus"
    assert (game["pal"].hp, game.left("ada", "Lay On Hands")) == (hp, left)


@pytest.mark.parametrize(("choice", "hp", "left"), [(None, 1, 5), ("and heal", 6, 0)])
def test_lay_on_hands_ends_poison_for_five_points(choice, hp, left):
    game = fight(ada=hero("Paladin", 2, hp=1))
    afflict(game, "ada", "poisoned")
    game.use("ada", "Lay On Hands (cure)", choice=choice)
    assert game["ada"].conditions == ()
    assert (game["ada"].hp, game.left("ada", "Lay On Hands")) == (hp, left)


def test_divine_sense_locates_hidden_undead_and_nothing_else():
    game = fight(ada=hero("Paladin", 3), dead=monster("Zombie", at=(9, 0)), man=dummy(at=(9, 1)))
    for name in ("dead", "man"):
        game.inflict(name, {"effect": "Hidden", "conditions": "invisible", "count": 30})
    assert "Use Divine Sense" in labels(game, "ada")
    game.use("ada", "Divine Sense")
    found = [senses.located(game.game, game["ada"], game[name]) for name in ("dead", "man")]
    assert found == [True, False]


def test_sacred_weapon_adds_charisma_and_can_deal_radiant_until_it_is_dropped():
    ada = hero("Paladin", 3, subclass="Devotion", scores={"cha": 16}, equipped=["Mace"])
    game = fight(ada=ada, foe=dummy(), layout={"light": "dark"})
    blow = game.reacting("ada", Use(name="Sacred Weapon")).attack("ada", "foe", "Mace")
    assert (blow.attack["total"], list(blow.one("damage")["types"])) == (15, ["bludgeoning"])
    assert senses.light_on(game.game, (4, 0)) == "bright"
    game.turn("ada")
    game.use("ada", "Sacred Damage", choice="radiant")
    assert list(game.attack("ada", "foe", "Mace").one("damage")["types"]) == ["radiant"]
    afflict(game, "ada", "unconscious")
    assert not game.has("ada", "Imbued Weapon")
    assert not game.has("ada", "Sacred Damage")


def test_faithful_steed_needs_no_slot_once():
    game = fight(ada=hero("Paladin", 5))
    game.cast("ada", "Find Steed", at=(3, 3), choice="Celestial")
    assert (game.left("ada", "Find Steed"), game.left("ada", "slot 2")) == (0, 2)


def test_favored_enemy_pays_for_hunters_mark_and_hunters_lore_reads_the_quarry():
    game = fight(ada=hunter("Colossus Slayer"), foe=monster("Skeleton", at=(5, 0)))
    told = game.cast("ada", "Hunter's Mark", "foe").one("rule")["text"]
    assert "Vulnerability to bludgeoning" in told
    assert "Immunity to poison" in told
    assert (game.left("ada", "Favored Enemy"), game.left("ada", "slot 1")) == (2, 4)


def test_colossus_slayer_needs_a_hurt_target_once_a_turn():
    game = fight(ada=hunter("Colossus Slayer"), foe=dummy(at=(5, 0))).with_dice(d20=15, d8=4)
    shots = [Attack(target="foe", weapon="Longbow")] * 2
    assert game.do("ada", *shots).damage == [4, 8]
    game.turn("ada")
    assert game.do("ada", *shots).damage == [8, 4]


def test_horde_breaker_attacks_a_fresh_neighbour_once_a_turn():
    foes = {"one": dummy(at=(5, 0)), "two": dummy(at=(6, 0)), "far": dummy(at=(9, 0))}
    game = fight(ada=hunter("Horde Breaker"), **foes)
    game.attack("ada", "far", "Longbow")
    assert not game.asked
    game.reacting("ada", Use(name="Horde Breaker", targets=["two"]))
    shots = game.attack("ada", "one", "Longbow").all("attack")
    assert [shot["target"] for shot in shots] == ["one", "two"]
    assert len(game.asked) == 1


@pytest.mark.parametrize(("highest", "slots"), [(3, [0, 0, 1]), (2, [1, 1, 0]), (1, [3, 0, 0])])
def test_arcane_recovery_restores_three_levels_once_a_day(highest, slots):
    game = fight(ada=hero("Wizard", 5, carried={"Spellbook": 1}))
    for level in (1, 2, 3):
        spend(game, "ada", f"slot {level}", 4)
    game.reacting("ada", Use(name="Arcane Recovery", choice=f"level {highest}"))
    for _ in range(2):
        game.run(rests.finish_short_rest(game.game, game["ada"]))
    assert [game.left("ada", f"slot {level}") for level in (1, 2, 3)] == slots
    assert len(game.asked) == 1


def test_potent_cantrip_deals_half_on_a_miss_and_nothing_more():
    game = fight(ada=hero("Wizard", 3, subclass="Evoker", spells=["Ray of Frost"]), foe=dummy())
    ray = game.with_dice(d20=2, d8=7).do("ada", Cast(spell="Ray of Frost", targets=["foe"]))
    assert (ray.damage, game.speed_ft("foe")) == ([3], 30)
