import pytest

from support.outing import DAY, HOUR, MINUTE, outing
from support.skirmish import caster, hero
from tablewright.referee.protocol import Cast
from tablewright.referee.rulebook import SRD
from tablewright.referee.rules import zones
from tablewright.referee.world import afflictions, hazards, rests, traps

SCRATCH = {"damage": 1, "type": "fire"}


def lone(**build):
    """A rogue has no proficiency in Constitution saves."""
    trip = outing(kira=hero("Rogue", **{"hp": 100} | build))
    return trip, trip["kira"]


def test_a_fall_is_nobodys_doing():
    trip, kira = lone(carried={"Potion of Invisibility": 1})
    trip.uses("kira", "Potion of Invisibility")
    assert trip.does(hazards.fall, kira, 10).one("damage")["actor"] is None
    assert "invisible" in kira.conditions


def test_feather_fall_leaves_the_faller_unhurt_and_standing():
    trip = outing(mira=caster("Feather Fall"))
    trip.reacting("mira", Cast(spell="Feather Fall", targets=["mira"]))
    assert trip.does(hazards.fall, trip["mira"], 60).value == 0
    assert trip["mira"].conditions == ()


@pytest.mark.parametrize(("con", "breath_s"), [(14, 3 * MINUTE), (6, 30)])
def test_suffocation_starts_when_breath_runs_out_and_is_undone_by_air(con, breath_s):
    trip, kira = lone(scores={"con": con})
    trip.inflict("kira", {"exhaustion": 1})
    trip.does(hazards.cut_off_air, kira)
    trip.wait(breath_s)
    assert kira.exhaustion == 1
    trip.wait(18)
    assert kira.exhaustion == 4
    trip.does(hazards.restore_air, kira)
    assert kira.exhaustion == 1


def test_choking_kills_in_six_rounds():
    trip, kira = lone()
    trip.does(hazards.cut_off_air, kira, choking=True)
    trip.wait(36)
    assert kira.status == "dead"


def test_thirst_tires_until_a_full_days_water_is_drunk():
    trip, kira = lone()
    levels = []
    for gallons in (0.4, 0.5, 0, 1):
        trip.does(hazards.end_day, kira, water_gallons=gallons, food_lb=1)
        trip.does(rests.long_rest, [kira])
        trip.wait(16 * HOUR)
        levels.append(kira.exhaustion)
    assert levels == [1, 1, 2, 1]


def test_fasting_tires_from_the_fifth_day_and_short_commons_need_a_save():
    trip, kira = lone()
    levels = []
    for food_lb in (0, 0, 0, 0, 0, 0, 0.25, 0):
        trip.does(hazards.end_day, kira, water_gallons=1, food_lb=food_lb)
        trip.wait(DAY)
        levels.append(kira.exhaustion)
    assert levels == [0, 0, 0, 0, 1, 2, 3, 3]


def test_a_day_is_settled_once_and_uses_up_rations():
    trip, kira = lone(carried={"Rations": 2})
    with trip.refuses("bad_amount"):
        trip.does(hazards.end_day, kira, water_gallons=1, rations=3)
    trip.does(hazards.end_day, kira, water_gallons=1, rations=1)
    assert trip.count("kira", "Rations") == 1
    with trip.refuses("too_soon"):
        trip.does(hazards.end_day, kira, water_gallons=1)


# Every die but the d20 shows 1, so that damage counts the dice.
POISONS = {
    "Assassin's Blood": (10, 1, {"poisoned"}, DAY),
    "Burnt Othur Fumes": (13, 3, set(), None),
    "Crawler Mucus": (13, 0, {"poisoned", "paralyzed"}, MINUTE),
    "Essence of Ether": (15, 0, {"poisoned", "unconscious"}, 8 * HOUR),
    "Malice": (15, 0, {"poisoned", "blinded"}, HOUR),
    "Oil of Taggit": (13, 0, {"poisoned", "unconscious"}, DAY),
    "Pale Tincture": (16, 1, {"poisoned"}, None),
    "Purple Worm Poison": (21, 10, set(), None),
    "Serpent Venom": (11, 3, set(), None),
    "Spider's Sting": (13, 0, {"poisoned", "unconscious"}, HOUR),
    "Torpor": (15, 0, {"poisoned"}, 4 * HOUR),
    "Truth Serum": (11, 0, {"poisoned"}, HOUR),
    "Wyvern Poison": (14, 7, set(), None),
}


@pytest.mark.parametrize("name", sorted(set(SRD.poisons.names()) - {"Midnight Tears"}))
def test_each_poison_has_its_dc_dice_conditions_and_duration(name):
    dc, dice, conditions, lasts_s = POISONS[name]
    trip, kira = lone()
    dose = trip.with_dice(d20=1).does(afflictions.poison, kira, name)
    assert (dose.save["dc"], sum(dose.damage)) == (dc, dice)
    assert set(kira.conditions) - {"incapacitated", "prone"} == conditions
    if lasts_s:
        trip.wait(lasts_s - 6)
        assert conditions <= set(kira.conditions)
        trip.wait(6)
        assert set(kira.conditions) <= {"prone"}


def test_othur_fumes_burn_until_three_saves_succeed():
    trip, kira = lone()
    trip.with_dice(d20=[1, 15, 1, 15, 15]).does(afflictions.poison, kira, "Burnt Othur Fumes")
    assert [sum(trip.wait(6).damage) for _ in range(4)] == [0, 1, 0, 0]
    assert not trip.has("kira", "Burnt Othur Fumes")


@pytest.mark.parametrize(("cured", "damage"), [(False, [9]), (True, [])])
def test_midnight_tears_strike_at_midnight_unless_neutralized(cured, damage):
    trip, kira = lone()
    trip.does(afflictions.poison, kira, "Midnight Tears")
    assert not trip.wait(18 * HOUR - 6).all("save")
    if cured:
        trip.inflict("kira", {"end": "poisoned"})
    assert trip.wait(6).damage == damage


def test_pale_tincture_cannot_be_healed_until_seven_saves_succeed():
    trip, kira = lone()
    trip.inflict("kira", {"damage": 10, "type": "fire"})
    trip.with_dice(d20=1, d6=4).does(afflictions.poison, kira, "Pale Tincture")
    trip.wait(DAY)
    trip.inflict("kira", {"heal": 50})
    assert kira.hp == 92
    trip.with_dice(d20=20).wait(6 * DAY)
    assert "poisoned" in kira.conditions
    trip.wait(DAY)
    trip.inflict("kira", {"heal": 50})
    assert (kira.hp, trip.game.effects) == (100, {})


def test_cackle_fever_incubates_tires_and_is_beaten_by_three_saves():
    trip, kira = lone()
    assert trip.with_dice(d4=2).does(afflictions.expose, kira, "Cackle Fever").value
    trip.wait(2 * DAY - 6)
    assert not trip.inflict("kira", SCRATCH).all("save")
    trip.wait(6)
    assert not trip.inflict("kira", {"damage": 1, "type": "psychic"}).all("save")
    assert trip.inflict("kira", SCRATCH).damage == [1, 1]
    assert kira.conditions == ("exhaustion", "incapacitated")
    levels = []
    for _ in range(3):
        trip.with_dice(d20=20).wait(16 * HOUR)
        trip.does(rests.long_rest, [kira])
        levels.append(kira.exhaustion)
    assert levels == [1, 1, 0]
    assert not trip.does(afflictions.expose, kira, "Cackle Fever").value


def test_cackle_fever_spreads_within_ten_feet_once_a_day_and_spares_gnomes():
    trip = outing(
        kira=hero(),
        near=hero(at=(2, 0)),
        far=hero(at=(0, 5)),
        gnome=hero(species="Gnome", at=(0, 1)),
    )
    trip.does(afflictions.expose, trip["kira"], "Cackle Fever")
    assert trip.with_dice(d20=20, d4=4).wait(DAY).save["actor"] == "near"
    trip.with_dice(d20=1).wait(HOUR)
    assert [name for name in trip.game.creatures if trip.has(name, "Cackle Fever")] == [
        "kira",
        "near",
    ]


def test_sewer_plague_spoils_rest_and_is_fought_at_dawn():
    trip, kira = lone(max_hp=200)
    trip.does(afflictions.expose, kira, "Sewer Plague")
    trip.wait(DAY + 6)
    assert kira.exhaustion == 2  # Its onset, and the dawn at which it fell.
    trip.does(rests.short_rest, [kira])
    assert trip.with_dice(d8=[7]).does(rests.spend_hit_die, kira).value == 3
    trip.does(rests.long_rest, [kira])
    assert (kira.hp, kira.exhaustion) == (103, 2)
    trip.with_dice(d20=20).wait(2 * DAY)
    assert not kira.exhaustion and not trip.has("kira", "Sewer Plague")


def test_sight_rot_blinds_until_magic_cures_it():
    trip = outing(kira=hero(), mira=caster("Lesser Restoration", at=(1, 0)))
    trip.does(afflictions.expose, trip["kira"], "Sight Rot")
    assert trip["kira"].conditions == ("blinded",)
    trip.casts("mira", "Lesser Restoration", "kira", choice="blinded")
    assert trip.game.effects == {}


def test_three_doses_of_ointment_end_sight_rot():
    trip, kira = lone(skills=["Herbalism Kit"], carried={"Herbalism Kit": 1})
    trip.does(afflictions.expose, kira, "Sight Rot")
    blind_again = []
    for _ in range(3):
        trip.uses("kira", "Make Sight Rot Ointment")
        trip.uses("kira", "Apply Ointment")
        assert kira.conditions == ()
        trip.wait(DAY)
        blind_again.append("blinded" in kira.conditions)
    assert blind_again == [True, True, False]


def test_three_quiet_days_give_advantage_against_a_contagion():
    trip, kira = lone()
    trip.with_dice(d4=4).does(afflictions.expose, kira, "Sewer Plague")
    assert trip.with_dice(d20=15).does(afflictions.recuperate, [kira]).value == [kira]
    assert trip.has("kira", "Recuperated") and trip.game.scene.clock_s == 3 * DAY


# The save's DC and the dice of damage, below level 5 and from it.
TRAPS = {
    "Collapsing Roof": [(13, 2), (15, 4)],
    "Falling Net": [(10, 0), (12, 0)],
    "Fire-Casting Statue": [(15, 2), (15, 4)],
    "Hidden Pit": [(None, 1), (None, 3)],
    "Poisoned Darts": [(13, 1), (13, 2)],
    "Poisoned Needle": [(11, 1), (13, 2)],
    "Spiked Pit": [(None, 3), (None, 6)],
}


def trapped(name, level=1, **others):
    trip = outing(kira=hero(hp=100, at=(5, 5)), **others)
    return trip, traps.place(trip.game, name, (5, 5), level, origin=(3, 5))


@pytest.mark.parametrize("level", [4, 5])
@pytest.mark.parametrize("name", SRD.traps.names())
def test_each_trap_has_its_dc_and_dice(name, level):
    trip, snare = trapped(name, level)
    sprung = trip.with_dice(d20=1).does(traps.spring, trip["kira"], snare)
    dc = next((save["dc"] for save in sprung.all("save")), None)
    assert (dc, sum(sprung.damage)) == TRAPS[name][level == 5]


def test_a_roof_is_rolled_once_for_all_under_it_and_leaves_rubble():
    trip, snare = trapped("Collapsing Roof", bram=hero(hp=99, at=(4, 4)), far=hero(at=(9, 9)))
    sprung = trip.with_dice(d20=[1, 20], d10=[4, 6]).does(traps.spring, trip["kira"], snare)
    assert sprung.damage == [10, 5]
    assert zones.covered(trip.game, lambda zone: zone.difficult).bit_count() == 4
    with trip.refuses("requirement"):
        trip.does(traps.spring, trip["kira"], snare)


def test_darts_are_rolled_one_by_one_and_fire_three_times():
    trip, snare = trapped("Poisoned Darts")
    trip.with_dice(d3=[2], d6=[2, 5])
    assert trip.does(traps.spring, trip["kira"], snare).damage == [2, 5]
    for armed in (True, False):
        trip.does(traps.spring, trip["kira"], snare)
        assert snare.armed == armed


def test_a_trap_is_found_by_its_own_skill_and_only_then_disarmed():
    trip, snare = trapped("Hidden Pit")
    kira = trip["kira"]
    with trip.refuses("target_hidden"):
        trip.does(traps.disarm, kira, snare)
    for skill, d20, at in [
        ("perception", 20, 5),
        ("investigation", 14, 5),
        ("investigation", 20, 9),
    ]:
        search = trip.with_dice(d20=[d20]).does(traps.search, kira, skill, (at, 5))
        assert not search.value and "Pit" not in " ".join(search.lines)
    assert trip.with_dice(d20=[15]).does(traps.search, kira, "investigation", (4, 5)).value == [
        snare
    ]
    assert trip.does(traps.disarm, kira, snare).value and not snare.armed


def test_a_botched_disarming_springs_the_needle():
    trip, snare = trapped("Poisoned Needle")
    trip.with_dice(d20=[15, 14, 1]).does(traps.search, trip["kira"], "perception", (5, 5))
    assert not trip.does(traps.disarm, trip["kira"], snare).value
    assert trip["kira"].conditions == ("poisoned",)
