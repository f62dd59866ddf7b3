"""The spell list as a whole."""

from collections import Counter

import pytest

from support.spell_range import spell_range
from tablewright.referee.rulebook import SRD


def test_every_spell_up_to_level_3_is_there():
    counts = Counter(spell.level for spell in SRD.spells.all())
    assert [counts[level] for level in range(4)] == [27, 57, 57, 42]


def test_every_costly_component_is_an_item_worth_its_price():
    for spell in SRD.spells.all():
        if spell.material:
            assert SRD.items[spell.material.item].cost_cp >= 100 * spell.material.cost_gp, (
                spell.name
            )


# With every die showing 2: the total at the spell's own level, and with a level 3 slot.
@pytest.mark.parametrize(
    ("spell", "plain", "upcast"),
    [
        ("Acid Arrow", 8, 10),
        ("Burning Hands", 6, 10),
        ("Guiding Bolt", 8, 12),
        ("Ice Knife", 6, 10),
        ("Inflict Wounds", 4, 8),
        ("Magic Missile", 9, 15),
        ("Mind Spike", 6, 8),
        ("Ray of Sickness", 4, 8),
        ("Scorching Ray", 12, 16),
        ("Shatter", 6, 8),
        ("Thunderwave", 4, 8),
    ],
)
def test_a_higher_slot_deals_more(spell, plain, upcast):
    for slot_level, dealt in ((None, plain), (3, upcast)):
        game = spell_range(spell).with_dice(d20=8, d4=2, d6=2, d8=2, d10=2)
        game.cast("mage", spell, "ogre", slot_level=slot_level)
        assert 200 - game["ogre"].hp == dealt


@pytest.mark.parametrize(
    ("spell", "sides"),
    [
        ("Acid Splash", 6),
        ("Chill Touch", 10),
        ("Eldritch Blast", 10),
        ("Poison Spray", 12),
        ("Ray of Frost", 8),
        ("Sacred Flame", 8),
        ("Shocking Grasp", 8),
        ("Starry Wisp", 8),
        ("Vicious Mockery", 6),
    ],
)
def test_a_cantrip_gains_a_die_at_level_5(spell, sides):
    for level, dice in ((4, 1), (5, 2)):
        game = spell_range(spell, level=level).with_dice(**{f"d{sides}": 3})
        game.cast("mage", spell, "ogre")
        assert 200 - game["ogre"].hp == 3 * dice


@pytest.mark.parametrize(
    ("spell", "slot_level", "hours"), [("Hex", 1, 1), ("Hex", 2, 4), ("Hex", 3, 8)]
)
def test_a_higher_slot_lasts_longer(spell, slot_level, hours):
    game = spell_range(spell)
    game.cast("mage", spell, "ogre", slot_level=slot_level, choice="Strength")
    assert {effect.ends_s for effect in game.game.effects.values()} == {hours * 3600}


def test_an_open_ended_spell_keeps_its_range_slot_and_concentration():
    game = spell_range("Silent Image")
    with game.refused("mage", "out_of_range"):
        game.cast("mage", "Silent Image", at=(13, 0))
    assert game.cast("mage", "Silent Image", at=(12, 0)).one("adjudicated")
    assert game.left("mage", "slot 1") == 3 and game.has("mage", "Silent Image")
    game.inflict("mage", {"damage": 30})
    assert not game.has("mage", "Silent Image")


def test_a_dearer_diamond_serves_for_a_component_that_is_not_consumed():
    game = spell_range("Chromatic Orb", "Revivify")
    diamond = next(item for item in game.game.items.values() if item.name == "Diamond")
    game.game.emit("mark", {}, diamond.removed())
    assert game.cast("mage", "Chromatic Orb", "ogre", choice="fire").damage
