import pytest

from support.outing import DAY, HOUR, MINUTE, outing
from support.skirmish import caster, hero, monster
from tablewright.referee.protocol import Use
from tablewright.referee.rules import roster
from tablewright.referee.world import checks, clock, rests, travel

SCRATCH = {"damage": 1, "type": "fire"}


def test_time_ends_a_spell_at_its_hour_and_not_before():
    trip = outing(mira=caster("Mage Armor"))
    trip.casts("mira", "Mage Armor")
    trip.wait(8 * HOUR - 6)
    assert trip.ac("mira") == 13
    assert trip.wait(6).lines == ["Mage Armor ends on mira."]
    assert trip.ac("mira") == 10


def test_a_night_is_told_as_sleep_and_not_as_effects():
    trip = outing(kira=hero())
    assert trip.does(rests.long_rest, [trip["kira"]]).lines == [
        "kira falls asleep.",
        "kira is prone.",
        "kira wakes.",
        "kira stops resting.",
        "kira finishes a Long Rest.",
        "It is day 1, 14:00.",
    ]


def test_a_pace_is_told_once_for_the_party():
    trip = outing(kira=hero(), mira=hero(at=(0, 1)))
    lines = trip.does(travel.travel, [trip["kira"], trip["mira"]], "slow", 1, "hill").lines
    assert sum("pace" in line.lower() for line in lines) == 1


def test_what_lasts_a_turn_is_over_once_time_passes():
    trip = outing(kira=hero())
    trip.use("kira", "Dodge")
    trip.end_turn()
    trip.set("kira", reaction_used=True)
    trip.wait(6)
    assert not trip.has("kira", "Dodging") and not trip["kira"].reaction_used


def test_the_dying_roll_their_saves_and_the_stable_wake_after_d4_hours():
    trip = outing(kira=hero())
    trip.inflict("kira", {"damage": 10, "type": "fire"})
    assert len(trip.with_dice(d4=3).wait(3 * HOUR).all("save")) == 3
    assert trip["kira"].status == "stable"
    trip.wait(MINUTE)
    assert (trip["kira"].status, trip["kira"].hp) == ("up", 1)


def test_the_knocked_out_wake_from_a_short_rest():
    trip = outing(kira=hero(), goblin=monster(hp=1))
    trip.with_dice(d20=[19]).attack("kira", "goblin", knock_out=True)
    trip.end_turn()
    assert trip.wait(HOUR).one("rest")["actor"] == "goblin"
    assert trip["goblin"].conditions == ("prone",)


def test_time_stops_when_somebody_is_hurt():
    trip = outing(kira=hero())
    trip.inflict("kira", {"apply": "Burning"})
    assert trip.wait(HOUR).value == 6


def test_rounds_that_never_settle_are_given_up_aloud():
    trip = outing(kira=hero())
    tic = {"on": "turn_end", "steps": [{"save": "con", "dc": 10}]}
    trip.inflict("kira", {"effect": "Tic", "triggers": [tic]})
    waited = trip.wait(HOUR)
    assert waited.value == HOUR and waited.one("unsupported")["actor"] == "kira"


def test_charges_return_at_dawn_up_to_the_most():
    trip = outing(kira=hero(carried={"Wand of Magic Missiles": 1}))
    wand = trip.item("kira", "Wand of Magic Missiles")
    trip.game.emit("mark", {}, wand.set(charges=1))
    trip.with_dice(d6=3).wait(DAY - 6)
    assert wand.charges == 1
    trip.wait(6)
    assert wand.charges == 5
    trip.wait(DAY)
    assert wand.charges == 7


def test_a_dawn_that_falls_in_a_fight_is_made_up_for():
    trip = outing(kira=hero())
    trip.wait(DAY - 6)
    trip.turn("kira")
    trip.turn("kira")
    trip.turn("kira")
    trip.end_turn()
    assert trip.game.scene.clock_s > DAY
    assert len(trip.wait(HOUR).all("dawn")) == 1


def test_a_ritual_takes_ten_minutes_and_no_slot():
    trip = outing(mira=caster("Detect Magic", "Blur"))
    trip.casts("mira", "Blur")
    ritual = trip.casts("mira", "Detect Magic", ritual=True)
    assert ritual.lines[:2] == ["Blur ends on mira.", "It is day 1, 06:10."]
    assert (trip.game.scene.clock_s, trip.left("mira", "slot 1")) == (10 * MINUTE, 4)


@pytest.mark.parametrize(
    "attempt",
    [
        lambda trip: trip.wait(HOUR),
        lambda trip: trip.does(rests.short_rest, [trip["kira"]]),
        lambda trip: trip.does(rests.long_rest, [trip["kira"]]),
        lambda trip: trip.does(travel.travel, [trip["kira"]], "slow", 1, "hill"),
    ],
)
def test_nothing_slow_happens_in_a_fight(attempt):
    trip = outing(kira=hero())
    trip.turn("kira")
    with trip.refuses("in_a_fight"):
        attempt(trip)


@pytest.mark.parametrize("span_s", [0, -6, 10**12])
def test_time_goes_forward_and_not_for_ever(span_s):
    trip = outing(kira=hero())
    with trip.refuses("bad_amount"):
        trip.wait(span_s)


def test_a_short_rest_gives_back_only_what_says_so():
    trip = outing(kira=hero(level=2), mira=caster(at=(1, 0)))
    for name in ("kira", "mira"):
        trip.set(name, resources=dict.fromkeys(trip[name].resources, 0))
    trip.does(rests.short_rest, [trip["kira"], trip["mira"]])
    assert [trip.left("kira", one) for one in ("Second Wind", "Action Surge")] == [1, 1]
    assert trip.left("kira", "Hit Dice") == trip.left("mira", "slot 1") == 0


def test_hit_dice_are_spent_only_as_a_short_rest_ends_and_only_while_they_last():
    trip = outing(kira=hero(hp=1))
    kira = trip["kira"]
    with trip.refuses("wrong_time"):
        trip.does(rests.spend_hit_die, kira)
    trip.does(rests.short_rest, [kira])
    trip.does(rests.spend_hit_die, kira)
    with trip.refuses("no_uses"):
        trip.does(rests.spend_hit_die, kira)


def test_nobody_rests_at_zero_hit_points():
    trip = outing(kira=hero(), bram=hero(at=(1, 0)))
    trip.inflict("bram", {"damage": 10, "type": "fire"})
    with trip.refuses("incapacitated"):
        trip.does(rests.long_rest, [trip["kira"], trip["bram"]])


@pytest.mark.parametrize(
    ("disturb", "finishes"),
    [
        (lambda trip: trip.inflict("mira", SCRATCH), False),
        (lambda trip: trip.run(roster.roll_initiative(trip.game, [trip["mira"]])), False),
        (lambda trip: trip.casts("mira", "Mage Armor"), False),
        (lambda trip: trip.casts("mira", "Light"), True),
    ],
)
def test_damage_initiative_or_a_levelled_spell_voids_a_short_rest(disturb, finishes):
    trip = outing(mira=caster("Mage Armor", "Light", carried={"Ring of Protection": 1}))
    mira = trip["mira"]
    trip.does(rests.begin_short_rest, [mira], attune=[(mira, "Ring of Protection")])
    trip.wait(30 * MINUTE)
    disturb(trip)
    assert bool(trip.wait(30 * MINUTE).all("rest")) == finishes
    assert trip.item("mira", "Ring of Protection").attuned == finishes


@pytest.mark.parametrize(("slept_s", "second_winds"), [(HOUR - 6, 0), (3 * HOUR, 1)])
def test_a_broken_long_rest_is_a_short_one_after_an_hour(slept_s, second_winds):
    trip = outing(kira=hero())
    trip.set("kira", resources={"Second Wind": 0})
    trip.does(rests.begin_long_rest, [trip["kira"]])
    trip.wait(slept_s)
    assert "unconscious" in trip["kira"].conditions
    trip.inflict("kira", SCRATCH)
    assert trip.left("kira", "Second Wind") == second_winds
    assert trip["kira"].conditions == ("prone",)


@pytest.mark.parametrize(("pause_s", "takes_s"), [(MINUTE, 6 * HOUR), (HOUR, 8 * HOUR)])
def test_a_long_rest_that_is_resumed_at_once_takes_an_hour_more(pause_s, takes_s):
    trip = outing(kira=hero())
    trip.does(rests.begin_long_rest, [trip["kira"]])
    trip.wait(3 * HOUR)
    trip.inflict("kira", SCRATCH)
    trip.wait(pause_s)
    trip.does(rests.long_rest, [trip["kira"]])
    assert trip.game.scene.clock_s == 3 * HOUR + pause_s + takes_s
    assert not trip["kira"].bloodied and trip["kira"].hp == trip["kira"].max_hp


def test_a_sleeper_keeps_its_weapon_and_gets_up_again():
    trip = outing(kira=hero(equipped=["Longsword", "Shield"]))
    trip.does(rests.long_rest, [trip["kira"]])
    assert (trip.count("kira", "Longsword"), trip["kira"].conditions) == (1, ())


def test_an_elf_stays_awake_and_needs_four_hours():
    trip = outing(ela=hero(species="Elf"))
    night = trip.does(rests.long_rest, [trip["ela"]])
    assert trip.game.scene.clock_s == 4 * HOUR
    assert [effect["name"] for effect in night.all("effect")] == ["Long Rest"]


def test_a_long_rest_restores_a_lowered_maximum_and_fills_it():
    trip = outing(kira=hero())
    trip.inflict("kira", {"lower_max_hp": 4})
    trip.does(rests.long_rest, [trip["kira"]])
    assert trip["kira"].hp == trip["kira"].max_hp == 10


def test_a_seat_is_asked_about_what_it_may_do_as_a_short_rest_ends():
    trip = outing(kira=hero())
    snack = {"name": "Snack", "cost": "free", "trigger": {"on": "short_rest"}}
    trip.inflict("kira", {"effect": "Larder", "actions": [snack | {"steps": [{"temp_hp": 3}]}]})
    trip.reacting("kira", Use(name="Snack")).does(rests.short_rest, [trip["kira"]])
    assert trip["kira"].temp_hp == 3


def test_hours_of_travel_add_up_over_a_day_until_a_long_rest():
    trip = outing(kira=hero())

    def saves_in(hours):
        return len(trip.does(travel.travel, [trip["kira"]], "slow", hours, "swamp").all("save"))

    assert [saves_in(5), saves_in(4)] == [0, 1]
    trip.does(rests.long_rest, [trip["kira"]])
    assert saves_in(5) == 0


def test_one_at_half_speed_holds_the_group_to_a_slow_pace():
    trip = outing(kira=hero(), bram=hero(at=(1, 0)))
    party = [trip["kira"], trip["bram"]]
    march = trip.with_dice(d20=1).does(travel.travel, party, "normal", 14, "hill")
    assert (march.value, trip["bram"].exhaustion) == (33, 3)
    with trip.refuses("too_fast"):
        trip.does(travel.travel, party, "normal", 1, "hill")
    assert trip.does(travel.travel, party, "slow", 1, "hill").value == 2


def test_a_pace_ends_with_the_march():
    trip = outing(kira=hero())
    trip.does(travel.travel, [trip["kira"]], "fast", 1, "grassland")
    trip.wait(MINUTE)
    assert trip.does(checks.check, trip["kira"], "stealth", 10).value.edge == 0
    assert clock.time_of_day(trip.game) == "day 1, 07:01"


def test_time_stops_for_hit_points_lost_with_no_damage():
    trip = outing(kira=hero("Fighter", 5), devil=monster("Bearded Devil", at=(1, 0)))
    trip.with_dice(d20=[15, 1], d10=6).attack("devil", "kira", "Infernal Glaive")
    trip.end_turn()
    clock.end_turns(trip.game)
    waited = trip.with_dice(d20=5).wait(10 * MINUTE)
    assert (waited.value, len(waited.all("hp_lost")), trip["kira"].status) == (6, 1, "up")
