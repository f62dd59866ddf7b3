"""What must hold of every monster."""

from collections import Counter

import pytest

from support.skirmish import hero, monster, skirmish
from tablewright.referee.protocol import Move
from tablewright.referee.rulebook import SRD
from tablewright.referee.schema.entries import Monster

MONSTERS = [one for one in SRD.monsters.all() if one.is_listed and one.challenge <= 5]


def names(keep):
    return [one.name for one in MONSTERS if keep(one)]


def named_by(act):
    return getattr(act, "weapon", None) or getattr(act, "spell", None) or getattr(act, "name", None)


def facing(name):
    return skirmish(it=monster(name, at=(1, 0)), kira=hero(hp=200, equipped=["Chain Mail"]))


def test_the_srd_has_so_many_of_each_challenge_rating():
    assert Counter(one.cr for one in MONSTERS) == {
        "0": 29, "1/8": 19, "1/4": 32, "1/2": 27, "1": 27, "2": 42, "3": 25, "4": 16, "5": 25,
    }  # fmt: skip


def test_nine_in_ten_have_nothing_unsupported_even_in_their_spells():
    def is_whole(one):
        spells = (SRD.spells[grant.spell] for trait in (one, *one.traits) for grant in trait.spells)
        return not one.all_unsupported and not any(spell.unsupported for spell in spells)

    assert len(names(is_whole)) >= 0.9 * len(MONSTERS)


def test_every_monster_and_feature_has_a_summary():
    for one in MONSTERS:
        traits = (one, *one.traits)
        for entry in (*traits, *(action for trait in traits for action in trait.actions)):
            assert entry.summary, (one.name, entry.name)


def test_hit_points_are_the_average_of_the_hit_dice():
    for one in MONSTERS:
        dice, _, flat = one.hit_dice.partition(" ")
        count, sides = map(int, dice.split("d"))
        assert one.hp == max(count * (sides + 1) // 2 + int(flat.replace(" ", "") or 0), 1), (
            one.name
        )


@pytest.mark.parametrize("name", names(lambda one: True))
def test_its_menu_holds_every_attack_that_it_can_always_make(name):
    menu = facing(name).menu("it")
    offered = {named_by(act) for option in menu.options for act in option.acts}
    assert {one.name for one in SRD.monsters[name].attacks if not one.requires} <= offered


@pytest.mark.parametrize("name", names(lambda one: one.multiattack))
def test_no_menu_forgets_a_multiattack(name):
    """An option that starts one has all of it, or leaves the turn open for the rest."""
    routines = SRD.monsters[name].multiattack
    parts = {part for routine in routines for place in routine for part in place}
    plans = [
        ([act for act in option.acts if not isinstance(act, Move)], option.end_turn)
        for option in facing(name).menu("it").options
        if option.label.startswith("Attack") and option.name in parts
    ]
    assert any(len(acts) > 1 for acts, _ in plans)
    assert all(len(acts) == len(routines[0]) or not ends for acts, ends in plans)


def test_a_shared_trait_that_does_not_exist_is_refused_by_name():
    wolf = SRD.monsters["Wolf"].model_dump(mode="json", by_alias=True, exclude_unset=True)
    with pytest.raises(ValueError, match=r'"Pack Tactic"\. Did you mean "Pack Tactics"'):
        Monster.model_validate(wolf | {"traits": ["Pack Tactic"]})
