"""The written adventures end, and each way through them works when it is the only one left."""

from functools import cache

import pytest

from tablewright.agents.random_seat import RandomSeat
from tablewright.agents.scripted import ScriptedSeat
from tablewright.referee.protocol import Proposal, TableSettings, Use
from tablewright.referee.story.schema import Adventure
from tablewright.referee.table import Table
from tablewright.scenarios.loader import load_scenario

WRITTEN = ("coastal-caves", "dry-stones", "tuesday-is-missing", "the-cold-beacon")
ROLES = ["entrance", "puzzle", "twist", "climax", "reward"]
SETTINGS = TableSettings(menu_roles=("player", "monster", "dm"))
# A way may rest on a roll that is made only once, so it gets several tables to show itself.
SEEDS_FOR_A_WAY = 20

story = cache(load_scenario)


def play(adventure, seed, seat=ScriptedSeat):
    table = Table(adventure, seed, SETTINGS)
    while request := table.request:
        assert table.propose(seat().propose(request)).accepted
    return table


def told(table, kind, field="name"):
    return [event.payload[field] for event in table.game.events if event.kind == kind]


def without(name, *ways):
    """The adventure, less these tasks, topics and hidden things."""
    data = story(name).model_dump(exclude_unset=True, by_alias=True)
    holders = (*data["rooms"].values(), *data["npcs"].values())
    lists = [one.get(field, {}) for one in holders for field in ("tasks", "topics", "hidden")]
    for way in ways:
        [holding] = [one for one in lists if way in one]
        del holding[way]
    return Adventure.model_validate(data)


def first_victory(adventure):
    for seed in range(SEEDS_FOR_A_WAY):
        if (table := play(adventure, seed)).outcome == "victory":
            return table
    pytest.fail("No table won.")


@pytest.mark.parametrize("name", WRITTEN)
@pytest.mark.parametrize("seed", [1, 2])
def test_scripted_seats_reach_an_ending(name, seed):
    table = play(story(name), seed)
    [ending] = told(table, "ending")
    assert table.outcome == story(name).endings[ending].outcome


@pytest.mark.parametrize("name", WRITTEN)
def test_random_seats_are_never_refused(name):
    table = Table(story(name), 1, SETTINGS.model_copy(update={"max_steps": 150}))
    while request := table.request:
        assert table.propose(RandomSeat().propose(request)).accepted
    assert len(set(told(table, "room"))) > 1


def test_the_campaign_meets_davin_twice_and_registers_him_once():
    table = play(story("salt-and-rain"), 1)
    assert told(table, "chapter") == ["coastal-caves", "dry-stones"]
    davin = table.game.state.npcs["Davin Stoneheart"]
    assert (davin.chapter, davin.room) == (1, "The Blue Eel")
    assert {"dry_coat", "living_corpse"} <= set(table.game.state.facts)


def test_the_caves_have_five_rooms_and_no_door_skips_one():
    rooms = story("coastal-caves").rooms
    assert [room.role for room in rooms.values()] == ROLES
    names = list(rooms)
    assert names[0] == "The Salty Anchor"
    for place, room in enumerate(rooms.values()):
        assert all(abs(names.index(door.to) - place) == 1 for door in room.doors)


# The ways through each room, from the first room to the last.
CAVES = (
    ("a boat to the caves", "a secret way to the caves"),
    ("Answer the gate's riddle", "Haul on the rusty winch", "Dive under the gate to the latch"),
    ("Drag Gaff off the hatch", "the hatch", "A smugglers' crawl"),
    ("Attack Nan Undertow", "the lease"),
    ("Uncork the nine bottles", "Smash the whole shelf"),
)


@pytest.mark.parametrize("route", range(3))
def test_every_way_through_each_room_of_the_caves_leads_through_all_five(route):
    others = (way for ways in CAVES for way in ways if way != ways[route % len(ways)])
    table = first_victory(without("coastal-caves", *others))
    assert list(dict.fromkeys(told(table, "room", "role"))) == ROLES
    assert table.game.state.quests["Clear the Coastal Caves"].status == "completed"


def test_with_every_way_through_a_room_gone_the_caves_cannot_be_won():
    assert play(without("coastal-caves", *CAVES[1]), 1).outcome == "stalled"


def test_a_party_that_the_hag_beats_still_sees_the_fifth_room():
    data = without("coastal-caves", "the lease").model_dump(exclude_unset=True, by_alias=True)
    data["homebrew"]["monsters"]["Bottle Hag"]["hp"] = 900
    table = play(Adventure.model_validate({**data, "restarts": 0}), 1)
    assert told(table, "room", "role")[-1] == "reward"
    assert table.outcome == "retreat"
    assert table.game.state.quests["Clear the Coastal Caves"].status == "failed"


class Fleeing(ScriptedSeat):
    def propose(self, request):
        if (request.role, request.ask) != ("player", "turn"):
            return super().propose(request)
        return Proposal(step=request.step, seat=request.seat, acts=[Use(name="Flee")])


def test_a_party_that_runs_from_the_hag_gets_back_to_the_gallery():
    adventure = without("coastal-caves", "the lease", "Drag Gaff off the hatch", "the hatch")
    table = Table(adventure, 1, SETTINGS)
    while not told(table, "fight_over"):
        table.propose(Fleeing().propose(table.request))
    assert told(table, "fight_over", "outcome") == ["retreat"]
    assert told(table, "room", "role")[-2:] == ["climax", "twist"]
    assert table.outcome is None


# Two halves of the clues, each with two for every conclusion.
OUT_OF_DOORS = (
    *("A dry shape", "what she saw", "her price"),
    *("the new roofs", "why he is drinking"),
    *("A twist of paper", "Examine Pell's body"),
)
IN_THE_BOOKS = (
    *("Pell's debt", "Look at the oilskin"),
    *("what Pell was working on", "Pick the lock of Pell's door", "Unlock Pell's door"),
    *("the quarrel", "how Pell came and went", "The torn diary page"),
)


@pytest.mark.parametrize(
    ("lost", "found"),
    [
        (OUT_OF_DOORS, {"stopped_watch", "dry_oilskin", "no_amory", "ledger_read", "green_note"}),
        (IN_THE_BOOKS, {"dry_stones", "early_drunk", "light_coffins", "needle_mark"}),
    ],
)
def test_either_half_of_the_clues_solves_the_murder(lost, found):
    table = first_victory(without("dry-stones", *lost))
    assert {"fenn_named", *found} <= set(table.game.state.facts)


@pytest.mark.parametrize(
    ("lost", "found", "ending"),
    [
        (
            ("his cake", "Rummage in the dead letters", "standing in for Tuesday"),
            {"stairs_clear", "drizzle_given", "pancake_given"},
            "An Ordinary Tuesday",
        ),
        (
            (
                *("Butter the camel", "Lay the last straw on Wednesday"),
                *("Cook a pancake on the flatiron", "Walk Tuesday downstairs"),
            ),
            {"ladder_held", "drizzle_given", "letter_given"},
            "Half Day",
        ),
    ],
)
def test_tuesday_is_fetched_by_the_stairs_or_by_the_ladder(lost, found, ending):
    table = first_victory(without("tuesday-is-missing", *lost))
    assert found <= set(table.game.state.facts)
    assert told(table, "ending") == [ending]


@pytest.mark.parametrize(
    ("lost", "ending", "is_fought"),
    [
        (("Snatch the Ember", "the caravan"), "Thirty-One", False),
        (("the keeper's stove", "the caravan"), "A Warm Coat", False),
        (("the keeper's stove", "Put the egg inside your coat"), "The Light on the Pass", True),
    ],
)
def test_the_ember_is_won_by_talk_by_stealth_or_by_the_sword(lost, ending, is_fought):
    adventure = without("the-cold-beacon", *lost)
    tables = (play(adventure, seed) for seed in range(SEEDS_FOR_A_WAY))
    stories = ((told(one, "ending"), "sons_beaten" in one.game.state.facts) for one in tables)
    assert ([ending], is_fought) in stories
