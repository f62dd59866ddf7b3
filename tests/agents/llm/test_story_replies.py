import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from support.story_requests import KINDS, first, story_requests
from tablewright.agents.llm.asks import needs_words
from tablewright.agents.llm.replies import read_reply
from tablewright.agents.llm.schemas import reply_schema
from tablewright.referee.protocol import Improvise, Proposal


def read(request, **reply):
    return read_reply(request, json.dumps(reply))


def improvising():
    return next(option.label for option in first("spotlight").menu.options if needs_words(option))


@pytest.mark.parametrize("kind", ["creation", "vote", "ruling"])
def test_a_choice_is_the_options_own_proposal(kind):
    request = first(kind)
    for option in request.menu.options:
        assert read(request, action=option.label) == request.choose(option)


def test_a_models_own_words_replace_the_stock_improvisation():
    proposal = read(first("spotlight"), action=improvising(), tries=" I juggle. ", say="Watch!")
    assert (proposal.intent, proposal.say) == (Improvise(text="I juggle."), "Watch!")


def test_a_small_model_writes_what_it_tries_only_when_it_improvises():
    schema = Draft202012Validator(reply_schema(first("spotlight")))
    other = first("spotlight").hints[0]
    assert schema.is_valid({"action": improvising(), "tries": "I try to juggle."})
    assert schema.is_valid({"action": other, "aloud": "Tell me."})
    assert not schema.is_valid({"action": improvising(), "aloud": "Tell me."})
    assert not schema.is_valid({"action": other, "tries": "I try to juggle."})


def test_a_models_own_words_replace_the_stock_backstory_and_nothing_else():
    request = first("backstory")
    written = {"persona": "Shy.", "backstory": "Raised by herons."}
    proposal = read(request, **written, character_class="Dragon")
    assert proposal.intent == request.menu.options[0].intent.model_copy(update=written)


def test_an_npcs_gesture_and_words_make_one_narration():
    told = read(first("reply"), does="Mara sniffs.", says="All gone.").narration
    assert told == 'Mara sniffs. "All gone."'
    assert read(first("reply"), narration=told).narration == told


def test_a_null_intent_passes_but_a_missing_one_is_unreadable():
    request = first("spotlight", profile="open")
    passed = read(request, intent=None, say="After you.")
    assert (passed.intent, passed.say, passed.unparsed) == (None, "After you.", None)
    assert '"intent"' in read(request, say="I search.").unparsed


@pytest.mark.parametrize(
    ("kind", "is_open", "reply", "why"),
    [
        ("spotlight", False, {"action": "Try something else, in your own words"}, '"tries" is'),
        ("spotlight", True, {"intent": {"do": "fly"}}, "'fly'"),
        ("spotlight", True, {"intent": {"do": "search", "roll": 20}}, "roll: Extra"),
        ("backstory", False, {"backstory": " "}, '"backstory" is empty'),
        ("ruling", True, {"narration": " ", "calls": []}, "no narration and no call"),
        ("ruling", True, {"calls": [{"do": "hurt", "target": "Kira"}]}, "severity"),
        ("reply", False, {"does": "Mara sniffs.", "says": ""}, '"says" is empty'),
        ("reply", False, {"does": "a" * 4000, "says": "a" * 4000}, "at most"),
        ("deed", False, {"says": "Hello."}, '"narration"'),
    ],
)
def test_an_unreadable_reply_says_why_and_does_nothing(kind, is_open, reply, why):
    proposal = read(first(kind, profile="open" if is_open else "compact"), **reply)
    assert why in proposal.unparsed
    assert (proposal.intent, proposal.calls, proposal.narration) == (None, [], "")


KEYS = st.sampled_from(
    ["action", "tries", "intent", "do", "calls", "narration", "query", "backstory", "does", "says"]
)
VALUES = st.recursive(
    st.none() | st.integers() | st.text(st.characters()) | st.just("search"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from(sorted(KINDS)), st.booleans(), st.dictionaries(KEYS, VALUES))
def test_any_json_gives_a_proposal_that_can_be_sent_to_the_referee(kind, is_open, value):
    proposal = read(first(kind, profile="open" if is_open else "compact"), **value)
    assert Proposal.model_validate_json(proposal.model_dump_json()) == proposal


def test_whatever_a_players_menu_offers_can_be_written_in_open_mode():
    seen = set()
    for request, opened in zip(story_requests("menu"), story_requests("open"), strict=True):
        for option in (
            request.menu.options if request.ask in ("creation", "spotlight", "vote") else ()
        ):
            if (key := (request.ask, request.phase, option.name)) not in seen:
                seen.add(key)
                reply = {"intent": option.model_dump(mode="json")["intent"], "say": ""}
                Draft202012Validator(reply_schema(opened)).validate(reply)
                assert read(opened, **reply) == request.choose(option)
    assert {ask for ask, _, _ in seen} == {"creation", "spotlight", "vote"}
