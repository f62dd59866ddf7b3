import pytest

from support.outing import outing
from support.skirmish import caster, hero
from tablewright.referee.world import checks

TOOLS = "Thieves' Tools"


def test_effects_count_in_checks_and_saves_by_themselves():
    trip = outing(mira=caster("Bless", carried={"Holy Symbol": 1}))
    trip.casts("mira", "Bless")
    trip.inflict("mira", {"condition": "poisoned"}, {"exhaustion": 1})
    check = trip.with_dice(d20=[15, 9]).does(checks.check, trip["mira"], "Strength", 10).value
    assert (check.total, check.passed) == (9 - 2, False)
    save = trip.with_dice(d20=[9], d4=[3]).does(checks.save, trip["mira"], "dex", 10, "ice").value
    assert (save.total, save.passed) == (9 + 3 - 2, True)


@pytest.mark.parametrize(
    ("trained", "bonus", "edge"),
    [([], 0, 0), ([TOOLS], 2, 0), (["sleight of hand"], 2, 0), ([TOOLS, "sleight of hand"], 2, 1)],
)
def test_a_tool_adds_proficiency_or_with_the_skill_advantage(trained, bonus, edge):
    trip = outing(kira=hero(skills=trained, carried={TOOLS: 1}))
    test = trip.does(checks.check, trip["kira"], "Sleight of Hand", 15, using=TOOLS).value
    assert (test.bonus, test.edge) == (bonus, edge)


def test_gear_helps_only_the_check_that_it_is_used_for():
    trip = outing(kira=hero(carried={"Crowbar": 1, "Portable Ram": 1}))

    def rolled(what, using=None):
        test = trip.does(checks.check, trip["kira"], what, 15, using=using).value
        return test.total, test.edge

    assert rolled("str", "Crowbar") == (10, 1)
    assert rolled("str", "Portable Ram") == (14, 0)
    assert rolled("str") == rolled("dex", "Crowbar") == (10, 0)


def test_one_advantage_cancels_any_number_of_disadvantages():
    trip = outing(light="dim", kira=hero())
    trip.inflict("kira", {"condition": "poisoned"})
    look = trip.does(checks.check, trip["kira"], "perception", 9, looking_at=(2, 0), advantage=True)
    assert look.value.edge == 0


def test_a_skill_can_go_with_another_ability():
    trip = outing(kira=hero(scores={"str": 18}, skills=["intimidation"]))
    assert trip.does(checks.check, trip["kira"], "intimidation", 9, ability="str").value.bonus == 6


@pytest.mark.parametrize(
    ("what", "dc", "options", "code"),
    [
        ("lockpicking", 10, {}, "unknown_name"),
        ("dex", 99, {}, "bad_amount"),
        ("dex", 10, {"using": TOOLS}, "not_owned"),
        ("perception", 10, {"looking_at": (99, 0)}, "off_map"),
    ],
)
def test_a_bad_check_is_refused(what, dc, options, code):
    trip = outing(kira=hero())
    with trip.refuses(code):
        trip.does(checks.check, trip["kira"], what, dc, **options)


def test_nothing_is_noticed_by_sight_in_the_dark_though_it_may_be_heard():
    trip = outing(light="dark", kira=hero())
    assert checks.passive_perception(trip.game, trip["kira"], (2, 0)) == 0
    assert checks.passive_perception(trip.game, trip["kira"]) == 10
