import pytest

from support.stories import KIRA, MARCUS, SHADE, Play, adventure
from tablewright.agents.random_seat import RandomSeat
from tablewright.agents.scripted import ScriptedSeat
from tablewright.referee.protocol import TableSettings
from tablewright.referee.table import Table
from tablewright.referee.truth.witness import Witness
from tablewright.scenarios.loader import load_scenario


@pytest.mark.parametrize("name", ["coastal-caves", "endless"])
def test_from_the_events_alone_it_knows_what_the_game_does(name):
    played = load_scenario(name)
    table, witness, seen, rooms = (
        Table(played, 3, TableSettings(max_steps=250)),
        Witness(played),
        0,
        set(),
    )
    while request := table.request:
        for event in table.game.events[seen:]:
            witness.see(event)
        seen, story = len(table.game.events), request.view.story
        if request.ask == "spotlight" and witness.phase == "exploration":
            rooms.add(witness.room)
            ways = {way.to: way.state == "open" for way in witness.ways(witness.room)}
            assert ways == {one.name: not one.barred for one in story.exits}
            beings = {one.name: one.hp for one in witness.case(request.step, "").creatures}
            assert beings[request.actor] == table.game.creatures[request.actor].hp
        table.propose(RandomSeat().propose(request))
    assert len(rooms) > 1


def witness_of(table):
    witness = Witness(table.scenario)
    for event in table.game.events:
        witness.see(event)
    return witness


def test_foes_who_have_won_have_not_fled():
    fight = {"monsters": {"stat_block": "Bugbear Warrior", "count": 2}, "defeat": "You are tied."}
    weak = [KIRA | {"hp": 1}, MARCUS | {"hp": 1}]
    play = Play(adventure(hall={"encounters": "g"}, encounters={"g": fight}, party=weak))
    while "beaten" not in (request := play.request).question:
        is_player = request.role == "player"
        play.table.propose(request.propose() if is_player else ScriptedSeat().propose(request))
    beings = witness_of(play.table).case(request.step, "They laugh.").creatures
    assert [one.status for one in beings if not one.player] == ["up", "up"]


@pytest.mark.parametrize(("party", "state"), [([SHADE], "open"), ([KIRA], "locked")])
def test_a_key_is_known_however_it_is_spelt(party, state):
    play = Play(adventure(hall={"doors": {"to": "Vault", "key": "Thieves Tools"}}, party=party))
    assert [way.state for way in witness_of(play.table).ways("Hall")] == [state]
    assert [bool(way.barred) for way in play.story.exits] == [state == "locked"]


def test_a_monster_has_the_gear_of_its_stat_block_before_it_uses_any():
    fight = {"monsters": {"stat_block": "Goblin Warrior"}}
    play = Play(adventure(hall={"encounters": "g"}, encounters={"g": fight}))
    [goblin] = (one for one in witness_of(play.table).case(1, "").creatures if not one.player)
    assert {"Scimitar", "Shortbow", "Shield"} <= set(goblin.items)


def test_the_title_of_a_quest_is_on_record():
    known = witness_of(Table(load_scenario("coastal-caves"), 1)).case(1, "").facts.known
    assert any(one.startswith("Clear the Coastal Caves: ") for one in known)
