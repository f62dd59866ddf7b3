import pytest

from support.outing import DAY, HOUR, outing
from support.skirmish import hero
from tablewright.referee.rules import senses


def lit(light, **carried):
    trip = outing(light="dark", kira=hero(carried={light: 1, "Tinderbox": 1} | carried))
    return trip, lambda *feet: [senses.light_on(trip.game, (one // 5, 0)) for one in feet]


@pytest.mark.parametrize(
    ("light", "bright_ft", "dim_ft", "burns_s"),
    [
        ("Candle", 5, 10, HOUR),
        ("Torch", 20, 40, HOUR),
        ("Lamp", 15, 45, 6 * HOUR),
        ("Hooded Lantern", 30, 60, 6 * HOUR),
        ("Bullseye Lantern", 60, 120, 6 * HOUR),
    ],
)
def test_each_light_has_its_reach_and_burning_time(light, bright_ft, dim_ft, burns_s):
    trip, light_at = lit(light, Oil=1)
    trip.uses("kira", light, at=(9, 0))
    trip.wait(burns_s - 6)
    assert light_at(bright_ft, bright_ft + 5, dim_ft, dim_ft + 5) == [
        "bright",
        "dim",
        "dim",
        "dark",
    ]
    trip.wait(6)
    assert light_at(5) == ["dark"]


def test_a_lamp_keeps_its_oil_between_uses():
    trip, light_at = lit("Lamp", Oil=1)
    trip.uses("kira", "Lamp")
    trip.wait(4 * HOUR)
    trip.uses("kira", "Put Out the Lamp")
    trip.wait(DAY)
    trip.uses("kira", "Lamp")
    trip.wait(2 * HOUR - 6)
    assert light_at(5) == ["bright"]
    trip.wait(6)
    with trip.refuses("no_uses"):
        trip.uses("kira", "Lamp")


def test_a_lowered_hood_leaves_five_feet_of_dim_light():
    trip, light_at = lit("Hooded Lantern", Oil=1)
    trip.uses("kira", "Hooded Lantern")
    trip.uses("kira", "Turn the Hood")
    assert light_at(5, 10) == ["dim", "dark"]
