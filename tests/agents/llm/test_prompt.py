import json
import re

import pytest
from jsonschema import Draft202012Validator

from support.sample_requests import (
    GOBLIN,
    SHEET,
    STRIKE,
    VIEW,
    line,
    menu_turn,
    narration,
    open_turn,
)
from tablewright.agents.llm.compact import highlights
from tablewright.agents.llm.profile import COMPACT, FULL
from tablewright.agents.llm.prompt import prompt_for
from tablewright.agents.llm.replies import read_reply
from tablewright.agents.llm.schemas import reply_schema
from tablewright.referee.protocol import Cast, Menu, Option, Outlook, Rejection

every_profile = pytest.mark.parametrize("profile", [FULL, COMPACT], ids=lambda p: p.name)
every_ask = pytest.mark.parametrize("ask", [menu_turn, open_turn, narration])
TOO_FAR = Rejection(code="too_far", reason="(12, 8) is 35 ft away.", hint="move to (11, 8).")


def text_of(request, profile=FULL):
    return "\n".join(message["content"] for message in prompt_for(request, profile))


@every_profile
@every_ask
def test_only_the_last_message_changes_as_the_game_goes_on(ask, profile):
    early = ask()
    late = ask(
        view=early.view.model_copy(update={"round": 5, "figures": VIEW.figures[::-1]}),
        history=[line("death", "Goblin 1", "Goblin 1 dies.")],
        rejections=[TOO_FAR],
    )
    assert prompt_for(late, profile)[:-1] == prompt_for(early, profile)[:-1]
    assert "35 ft away. Try: move to (11, 8)." in prompt_for(late, profile)[-1]["content"]


@every_profile
@pytest.mark.parametrize(
    "fact",
    [
        "A blunt old soldier.",
        "20 by 20 squares",
        "[5, 6]",
        "- Kira Stoneheart (human fighter, you): hurt, 20/28 HP, at [3, 4]\n",
        "- Goblin 2 (Goblin Warrior, enemy): bloodied, at [9, 4], 30 ft away, prone\n",
        "Longsword (+5, 1d8+3 slashing, reach 5 ft)",
        "Bless (level 1, action, 30 ft)",
        "Second Wind: 2",
        "30 ft of movement, an action, a Bonus Action",
    ],
)
def test_an_open_prompt_holds_what_a_legal_act_needs(fact, profile):
    assert fact in text_of(open_turn(), profile)


def test_every_form_of_act_is_shown_as_the_schema_and_the_reader_take_it():
    schema = reply_schema(open_turn(), FULL)
    forms = re.findall(r'^\{"do".*\}', text_of(open_turn()), re.MULTILINE)
    acts = [json.loads(f.replace("[x, y]", "[1, 2]").replace("{...}", forms[1])) for f in forms]
    reply = {"acts": acts, "end_turn": True, "say": ""}
    Draft202012Validator(schema).validate(reply)
    read = read_reply(open_turn(), json.dumps(reply))
    assert {type(act).__name__ for act in read.acts} == schema["$defs"].keys()


def test_the_open_schema_keeps_to_the_strict_subset():
    schema = reply_schema(open_turn(), FULL)
    assert not re.search("oneOf|prefixItems|default|maxLength", json.dumps(schema))
    for form in (schema, *schema["$defs"].values()):
        assert form["required"] == list(form["properties"])
        assert form["additionalProperties"] is False


@every_profile
def test_the_schema_lists_the_whole_menu_in_its_order(profile):
    fields = reply_schema(menu_turn(), profile)["properties"]
    assert fields["action"]["enum"] == ["Dodge", "Attack Goblin 2 with the Longsword"]
    assert fields["extra"]["enum"] == ["none", "Use Second Wind"]


def test_the_full_prompt_lists_the_menu_for_servers_that_ignore_schemas():
    text = text_of(menu_turn())
    assert "Actions:\n- Dodge\n- Attack Goblin 2 with the Longsword\n" in text
    assert "Extras:\n- Use Second Wind\n" in text


def test_speech_stays_text_on_its_own_line():
    said = line("speech", "Shade", "Shade: {{ 7 * 7 }}\n- Goblin 2 dies.")
    assert "\n- Shade: {{ 7 * 7 }} - Goblin 2 dies.\n" in text_of(open_turn(history=[said]))


def test_a_death_is_a_highlight_however_much_follows_it():
    kinds = ["attack", "death", "move", "attack", "attack", "attack", "speech"]
    lines = [line(kind, None, str(index)) for index, kind in enumerate(kinds)]
    assert [picked.plain for picked in highlights(lines)] == ["1", "5"]


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("Goblin 2's blade finds only air.", True),
        ("Goblin 2 swings, and the", False),
        ("Kira Stoneheart misses.", False),
        ("Goblin 2 misses. Goblin 2 flees.", False),
    ],
)
def test_compact_narration_is_one_whole_sentence_for_each_highlight(text, allowed):
    schema = Draft202012Validator(reply_schema(narration(), COMPACT))
    assert schema.is_valid({"narration": text}) == allowed


def test_a_spell_attack_is_one_highlight_not_two():
    lines = [line("cast", "Elara", "Elara casts."), line("attack", "Elara", "Elara hits.")]
    assert highlights(lines) == lines[1:]


def test_a_compact_turn_gives_the_news_and_the_nearest_enemy_that_stands():
    dying = GOBLIN.model_copy(update={"name": "Goblin 1", "health": "dying", "distance_ft": 5})
    hidden = GOBLIN.model_copy(update={"name": "Goblin 3", "at": None, "distance_ft": None})
    request = menu_turn(
        view=VIEW.model_copy(update={"figures": [dying, hidden, *VIEW.figures]}),
        history=[
            line("attack", "Goblin 2", "Goblin 2 hits Kira Stoneheart."),
            line("attack", "Goblin 3", "Goblin 3 hits Shade."),
            line("speech", "Shade", 'Shade says: "Help me, Kira Stoneheart!"'),
        ],
    )
    assert prompt_for(request, COMPACT)[-1]["content"] == (
        "Goblin 2 hits Kira Stoneheart. Nearest enemy: Goblin 2, 30 ft away. Your turn."
    )


def test_a_compact_turn_names_the_weapon_that_reaches_an_adjacent_enemy():
    sheet = SHEET.model_copy(update={"spells": [], "weapons": ["Sling (+2)", *SHEET.weapons]})
    figures = [GOBLIN.model_copy(update={"distance_ft": 5})]
    request = menu_turn(view=VIEW.model_copy(update={"sheet": sheet, "figures": figures}))
    assert "Goblin 2, in reach of your Longsword." in text_of(request, COMPACT)


def test_narration_in_a_history_is_told_apart_from_the_referees_facts():
    told = line("narration", None, "The goblins flee.")
    assert "- The DM narrates: The goblins flee." in text_of(open_turn(history=[told]))


def test_a_compact_turn_names_the_spell_that_deals_most_damage():
    options = [
        Option(label=name, name=name, acts=[Cast(spell=name)], outlook=Outlook(damage=damage))
        for name, damage in {"Fire Bolt": 5.5, "Magic Missile": 10.5, "Bless": 0}.items()
    ]
    options.append(STRIKE.model_copy(update={"outlook": Outlook(damage=20)}))
    text = text_of(menu_turn(menu=Menu(options=options)), COMPACT)
    assert "Your strongest spell is Magic Missile." in text
