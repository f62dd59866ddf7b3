import pytest

from tablewright.agents.random_seat import RandomSeat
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
