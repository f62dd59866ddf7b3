import pytest

from tablewright.agents.scripted import ScriptedSeat
from tablewright.referee.generation import make_world
from tablewright.referee.generation.standalone import standalone_adventure
from tablewright.referee.protocol import TableSettings
from tablewright.referee.story.schema import WorldSize
from tablewright.referee.table import Table


@pytest.mark.parametrize("seed, level, party_size", [(1, 1, 1), (2, 3, 1), (3, 2, 2), (4, 5, 1)])
def test_scripted_seats_play_a_generated_adventure_to_its_end(seed, level, party_size):
    adventure = standalone_adventure(seed, make_world(seed, WorldSize()), level, party_size)
    table, seat = Table(adventure, seed, TableSettings(max_steps=600)), ScriptedSeat()
    while request := table.request:
        assert table.propose(seat.propose(request)).accepted
    assert table.outcome in ("victory", "defeat")
    assert any(event.kind == "fight" for event in table.game.events)
