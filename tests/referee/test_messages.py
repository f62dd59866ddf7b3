from tablewright.agents.scripted import ScriptedSeat
from tablewright.referee.protocol import Proposal, TableSettings
from tablewright.referee.table import Table
from tablewright.scenarios.loader import load_scenario


def test_a_message_s_json_reads_back_as_the_message():
    settings = TableSettings(max_steps=60, briefed_roles=("player", "monster", "dm"))
    table = Table(load_scenario("coastal-caves"), 1, settings)
    while request := table.request:
        proposal = ScriptedSeat().propose(request)
        for message in request, proposal:
            assert type(message).model_validate_json(message.as_json()) == message
        table.propose(proposal)


def test_an_empty_default_is_in_the_schema_and_is_each_message_s_own():
    assert Proposal.model_json_schema()["properties"]["acts"]["default"] == []
    assert Proposal(step=1, seat="dm").acts is not Proposal(step=1, seat="dm").acts
