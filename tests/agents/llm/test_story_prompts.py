import json
import re

import pytest
from jsonschema import Draft202012Validator

from support.sample_requests import line
from support.story_requests import KINDS, first, kind_of, opened, story_requests
from tablewright.agents.llm.asks import telling
from tablewright.agents.llm.profile import COMPACT, FULL
from tablewright.agents.llm.prompt import prompt_for
from tablewright.agents.llm.replies import read_reply
from tablewright.agents.llm.schemas import reply_schema
from tablewright.referee.protocol import INTENTS_BY_PHASE, Menu, Option, Person, Rejection

every_profile = pytest.mark.parametrize("profile", [FULL, COMPACT], ids=lambda p: p.name)
every_open_ask = pytest.mark.parametrize(
    ("ask", "phase"),
    [
        ("creation", None),
        ("spotlight", "exploration"),
        ("spotlight", "social"),
        ("spotlight", "downtime"),
        ("vote", "exploration"),
        ("vote", "downtime"),
        ("ruling", None),
    ],
)


def text_of(request, profile=FULL):
    return "\n".join(message["content"] for message in prompt_for(request, profile))


def changed(request, **story):
    view = request.view.model_copy(update={"story": request.view.story.model_copy(update=story)})
    return request.model_copy(update={"view": view})


def beat(*lines):
    """Each line is a step, a kind, an actor and its words."""
    return [line(*rest).model_copy(update={"step": step}) for step, *rest in lines]


def talk(*lines, voice=""):
    mara = Person(name="Mara", description="A cook.", attitude="hostile", voice=voice)
    request = changed(first("reply"), talking_to="Mara", people=[mara])
    return request.model_copy(update={"beat": beat(*lines)})


def test_the_samples_hold_every_kind_of_request_and_every_phase():
    assert {kind_of(request) for request in story_requests()} >= KINDS
    assert {request.phase for request in story_requests()} == INTENTS_BY_PHASE.keys()


@every_profile
@pytest.mark.parametrize("kind", sorted(KINDS))
def test_a_refusal_reaches_the_last_message_and_no_other(kind, profile):
    request, refusal = first(kind), Rejection(code="barred", reason="It is shut.", hint="knock.")
    *stable, last = prompt_for(request.model_copy(update={"rejections": [refusal]}), profile)
    assert stable == prompt_for(request, profile)[:-1]
    assert "It is shut. Try: knock." in last["content"]


@every_profile
def test_outside_fights_a_seat_keeps_its_stable_text_all_through_an_adventure(profile):
    stable = {}
    for request in (one for one in story_requests() if one.phase != "combat"):
        key = request.view.story.title, request.seat, kind_of(request).replace("vote", "spotlight")
        messages = prompt_for(request, profile)[:-1]
        assert stable.setdefault(key, messages) == messages


def test_compact_prompts_stay_short_and_hold_no_secret():
    secrets_seen = 0
    for request in story_requests():
        assert 0 < len(prompt_for(request, COMPACT)[-1]["content"]) < 700
        if dm := request.view.story.dm:
            secrets_seen += len(dm.secrets)
            assert text_of(changed(request, dm=None), COMPACT) == text_of(request, COMPACT)
    assert secrets_seen


@every_open_ask
def test_an_open_schema_keeps_to_the_strict_subset(ask, phase):
    schema = reply_schema(opened(first(ask, phase)), FULL)
    assert not re.search("oneOf|prefixItems|default|maxLength", json.dumps(schema))
    for form in (schema, *schema["$defs"].values()):
        assert form["required"] == list(form["properties"])
        assert form["additionalProperties"] is False


@every_open_ask
def test_every_form_is_shown_as_the_schema_and_the_reader_take_it(ask, phase):
    request = opened(first(ask, phase))
    schema, shown = reply_schema(request, FULL), set()
    for found in re.finditer(r'\{"(do|rule)"', text := text_of(request)):
        form = json.JSONDecoder().raw_decode(text, found.start())[0]
        reply = {"rulings": [form]} if ask == "ruling" else {"intent": form, "say": ""}
        Draft202012Validator(schema).validate(reply)
        read = read_reply(request, json.dumps(reply))
        shown.add(type(read.intent or read.rulings[0]).__name__)
    assert shown == schema["$defs"].keys() - {"Pick", "Foes"}


@pytest.mark.parametrize(
    ("ask", "phase", "allowed"),
    [
        ("creation", None, {"Create", "Pick"}),
        ("spotlight", "social", {one.__name__ for one in INTENTS_BY_PHASE["social"]}),
        ("vote", "exploration", {"Go", "Rest", "Restart"}),
        ("vote", "downtime", {"Rest", "Depart"}),
    ],
)
def test_an_open_schema_holds_only_what_the_phase_allows(ask, phase, allowed):
    assert reply_schema(opened(first(ask, phase)), FULL)["$defs"].keys() == allowed


def test_an_open_spotlight_names_all_that_an_intent_can_name():
    for request in (one for one in story_requests() if one.ask == "spotlight"):
        story, text = request.view.story, text_of(opened(request))
        topics = [topic for person in story.people for topic in person.topics]
        parts = (*story.exits, *story.things, *story.tasks, *story.people, *story.for_sale, *topics)
        for name in (*(part.name for part in parts), *story.own.items, *request.hints):
            assert name in text


def test_a_served_dm_voices_an_npc_from_its_voice_memory_and_secrets():
    request = first("reply")
    story, text = request.view.story, text_of(request)
    person = next(one for one in story.people if one.name == story.talking_to)
    assert f"Answer as {person.name}" in text
    for words in (person.voice, person.memory[-1], story.dm.secrets[0].text, request.beat[-1].text):
        assert words in text


def test_a_backstory_says_whose_it_is():
    assert "- Shade's past: Ran brandy" in text_of(first("spotlight"))


def test_a_fight_knows_its_story():
    turn = next(r for r in story_requests() if r.ask == "turn" and r.role == "player")
    story = turn.view.story
    assert story.premise in text_of(turn)
    assert story.premise in text_of(first("fight"))
    assert f"You are in {story.room}. Your goal: {story.quests[0].next}" in text_of(turn, COMPACT)
    assert '"name": "Improvise"' in text_of(opened(turn))


def test_a_compact_spotlight_names_the_hinted_options_in_the_menus_order():
    labels = ["Wait", 'Answer: "a net"', "Haul", 'Answer: "a pot"', "Search"]
    menu = Menu(options=[Option(label=label, name=label) for label in labels])
    hints = ["Haul", "Answer", "Ask someone who is not on the menu"]
    request = first("spotlight").model_copy(update={"menu": menu, "hints": hints})
    assert text_of(request, COMPACT).endswith('You could: Answer: "a net"; Haul; Answer: "a pot".')
    assert reply_schema(request, COMPACT)["properties"]["action"]["enum"] == labels


def test_a_compact_spotlight_gives_the_riddle_that_its_answers_belong_to():
    request = next(r for r in story_requests() if r.actor and r.view.story.tasks)
    assert "I go down hungry" in text_of(request, COMPACT)


@pytest.mark.parametrize(
    ("kinds", "told"),
    [
        (["search", "talk", "story"], "reply"),
        (["belongings"], "reply"),
        (["talk", "improvise", "story"], "deed"),
        (["talk", "story", "fight"], "scene"),
        (["talk", "story", "ending"], "scene"),
        (["rest"], "scene"),
    ],
)
def test_a_narration_during_a_conversation_is_not_always_a_reply(kinds, told):
    lines = [(step, kind, "Kira", "Words.") for step, kind in enumerate(kinds)]
    assert telling(talk(*lines)) == told


def test_a_compact_narration_tells_the_last_deed_and_not_its_reroll():
    request = talk(
        (1, "search", "Shade", "Shade searches."),
        (2, "try", "Kira", "Kira tries to climb."),
        (2, "use", "Kira", "Kira uses Heroic Inspiration."),
        (2, "check", "Kira", "Kira fails at Athletics."),
    )
    last = prompt_for(request, COMPACT)[-1]["content"]
    assert last == "Kira tries to climb. Kira fails at Athletics."


def test_a_compact_reply_answers_what_was_just_said_and_opens_with_its_byword():
    request = talk(
        (1, "speech", "Shade", 'Shade says: "Old news."'),
        (2, "speech", "Kira", 'Kira says: "Any soup?"'),
        (2, "talk", "Kira", "Kira talks to Mara."),
        voice='Calls everyone "my duck".',
    )
    assert prompt_for(request, COMPACT)[-1]["content"] == (
        'Kira says: "Any soup?"\n'
        'Play Mara, who is hostile. A cook. Voice: Calls everyone "my duck".'
    )
    schema = Draft202012Validator(reply_schema(request, COMPACT))
    assert schema.is_valid({"does": "Mara sniffs.", "says": "My duck, it is all gone."})
    assert not schema.is_valid({"does": "Mara sniffs.", "says": "It is all gone."})
    assert not schema.is_valid({"does": "Kira eats.", "says": "My duck, it is all gone."})
