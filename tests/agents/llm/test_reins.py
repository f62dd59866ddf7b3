"""What the embedded server is allowed to write under the full prompts."""

import json

import pytest
from jsonschema import Draft202012Validator

from support.story_requests import story_requests
from tablewright.agents.llm.probes import probe_schema, read_answers
from tablewright.agents.llm.reins import reined, with_questions
from tablewright.agents.llm.replies import read_reply
from tablewright.agents.llm.schemas import reply_schema
from tablewright.referee.protocol import Question

ATTACK = {"do": "attack", "target": "Goblin 2", "weapon": "Mace"}


@pytest.mark.parametrize(
    ("act", "say", "allowed"),
    [
        (ATTACK, "I strike.", True),
        (ATTACK | {"at": [1, 2], "knock_out": True}, "We hold here!", True),
        (ATTACK | {"target": "Éowyn"}, "Let's go.", True),
        (ATTACK, "You strike the goblin.", False),
        (ATTACK, "It is my turn.", False),
        (ATTACK | {"target": ""}, "I strike.", False),
        (ATTACK | {"weapon": "..."}, "I strike.", False),
        (ATTACK | {"weapon": "]},"}, "I strike.", False),
        (ATTACK | {"weapon": "?"}, "I strike.", False),
        (ATTACK | {"weapon": "+1 Mace"}, "I strike.", True),
        ({"do": "move", "toward": "Goblin 2"}, "I close in.", True),
        ({"do": "move", "to": [1, 2]}, "I close in.", True),
        ({"do": "move", "to": [1, 2], "toward": "Goblin 2"}, "I close in.", False),
        ({"do": "attack", "weapon": "Mace"}, "I strike.", False),
    ],
)
def test_a_turn_needs_no_idle_field_and_speaks_in_the_first_person(act, say, allowed):
    request = next(one for one in story_requests("open") if one.ask == "turn")
    schema = Draft202012Validator(reined(request, reply_schema(request)))
    assert schema.is_valid({"acts": [act], "end_turn": True, "say": say}) == allowed
    assert "at" in reply_schema(request)["$defs"]["Attack"]["required"]


def test_a_dm_may_end_after_its_narration_and_has_one_call_in_a_step():
    first = story_requests("open")[0]
    rolled = first.context.model_copy(update={"chain": first.beat[:1]})
    told = {"narration": "Fog rolls in.", "suggestions": []}
    rolling = told | {"calls": [{"do": "roll", "dice": "1d6", "reason": "Luck"}]}
    for request, may_call in ((first, True), (first.model_copy(update={"context": rolled}), False)):
        schema = Draft202012Validator(reined(request, reply_schema(request)))
        assert (schema.is_valid(told), schema.is_valid(rolling)) == (True, may_call)
    assert read_reply(first, json.dumps(told), "stop", ()).calls[0].text == "Fog rolls in."


def test_a_probe_that_restates_its_questions_reads_as_any_other():
    questions = [Question(kind="holder", text="Who has it?", options=["Kira", "Shade"])]
    reply = {"Q1": "Who has it?", "1": "Shade"}
    schema = Draft202012Validator(with_questions(probe_schema(questions), questions))
    assert schema.is_valid(reply)
    assert not schema.is_valid({"1": "Shade"})
    assert read_answers(questions, json.dumps(reply)) == ["Shade"]
