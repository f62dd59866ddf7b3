import pytest

from tablewright.referee.generation import make_world
from tablewright.referee.generation.draws import Draws
from tablewright.referee.generation.world import journey, next_place
from tablewright.referee.story.schema import WorldSize
from tablewright.referee.world.travel import FASTEST_PACES


def reached_from(world, start):
    seen, edge = {start}, [start]
    while edge:
        x, y = edge.pop()
        for at in {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - seen:
            on_map = 0 <= at[0] < world.width and 0 <= at[1] < world.height
            if on_map and world.region_at(at) is world.region_at(start):
                seen.add(at)
                edge.append(at)
    return seen


def test_the_default_world_is_30_by_30_with_10_terrains():
    world = make_world(1, WorldSize())
    assert (world.width, world.height) == (30, 30)
    assert len({region.terrain for region in world.regions}) == len(world.regions) == 10
    assert world == make_world(1, WorldSize()) != make_world(2, WorldSize())


@pytest.mark.parametrize(
    "width, height, regions", [(30, 30, 10), (8, 8, 30), (8, 8, 1), (8, 100, 7), (100, 100, 30)]
)
def test_regions_are_named_whole_and_cover_the_map(width, height, regions):
    world = make_world(5, WorldSize(width=width, height=height, regions=regions))
    assert sum(len(reached_from(world, region.at)) for region in world.regions) == width * height
    assert all(world.region_at(region.at) is region for region in world.regions)
    assert len({region.name for region in world.regions}) == regions
    assert len({region.settlement for region in world.regions}) == regions
    assert {region.terrain for region in world.regions} <= set(FASTEST_PACES)


@pytest.mark.parametrize("last", [(0, 0), (4, 3), (7, 7), (90, -4)])
def test_the_next_place_is_on_the_map_and_within_two_days(last):
    world = make_world(2, WorldSize(width=8, height=8, regions=3))
    for seed in range(40):
        place = next_place(Draws(seed), world, last, goal=(seed % 8, 2))
        trip = journey(world, last, place)
        assert min(place) >= 0 and max(place) < 8
        assert 4 <= trip.hours <= 16
        assert trip.terrain == world.region_at(place).terrain
