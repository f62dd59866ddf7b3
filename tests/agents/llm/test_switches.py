"""Each switch changes the prompts as it says, over one whole game."""

import json
import re
from functools import cache
from itertools import pairwise

import pytest
from jsonschema import Draft202012Validator

from support.mock_schemas import openai_objection
from support.prompts import TEMPLATES, messages_of, text_of
from support.sample_requests import line
from support.story_requests import first, played, story_requests
from tablewright.agents.llm.prompt import prompt_for
from tablewright.agents.llm.schemas import reply_schema
from tablewright.agents.llm.templates import as_json
from tablewright.agents.scripted import ScriptedSeat
from tablewright.referee import protocol as p
from tablewright.referee.table import Table
from tablewright.scenarios.loader import load_scenario

CAVES = load_scenario("coastal-caves")
SECRET = CAVES.npcs["Reeve Marchbank"].secrets[0]
LORE = next(iter(CAVES.lore.values())).text


def busy(request):
    """A DM that suggests and takes notes, and a player who errs once."""
    if request.step == 1:
        told = p.Narrate(
            text="Fog.", suggestions=[p.Suggestion(text="Whistle a shanty", roll=True)]
        )
        return request.propose(calls=[told, p.Jot(about="later", text="A storm is coming.")])
    if (request.step, request.attempt) == (2, 1):
        return request.propose(intent=p.Go(to="Atlantis"))
    return None


@cache
def prompts(role=None, **switches):
    requests = game(**switches)
    return [text_of(one) for one in requests if role in (None, one.role)]


@cache
def game(**switches):
    return played(CAVES, 45, amend=busy, **switches)


def shown(words, role=None, **switches):
    return any(words in prompt for prompt in prompts(role, **switches))


ON_BY_DEFAULT = {
    "contract": ["1. Roll before outcome.", "Move into reach", "Never narrate a level-up"],
    "state": ["28/28 HP", "In initiative order", "Exits:", "passive Perception", "Day 1, 19"],
    "sheet": ["Kira Stoneheart's sheet", "Weapons: ", "Her young brother"],
    "facts": ["Established: ", "Quest: Clear the Coastal Caves. Next"],
    "trace": ["Last round: "],
    "rules": ["Rule, "],
    "hints": ["To move on: "],
    "refusal_hints": [" Try: "],
    "secrets": [SECRET, "Hidden here: "],
    "plan": ["Rooms ahead: ", "A storm is coming."],
    "challenges": ["challenge: "],
    "suggestions": ["Whistle a shanty (needs a roll)", '"suggestions"'],
}  # fmt: skip
OTHERS = {"memory", "window_lines", "recent_lines", "summaries", "prune", "lore", "look_up"}
OTHERS |= {"format", "json_schema", "one_mind", "reminder"}


def test_every_switch_has_a_test():
    assert ON_BY_DEFAULT.keys() | OTHERS == p.Switches.model_fields.keys()


@pytest.mark.parametrize("switch", ON_BY_DEFAULT)
def test_turning_a_switch_off_takes_out_its_piece_and_no_other(switch):
    for name, marks in ON_BY_DEFAULT.items():
        for mark in marks:
            assert shown(mark)
            assert shown(mark, **{switch: False}) == (name != switch), mark


def test_without_hints_a_refusal_still_gives_its_reason():
    assert shown("There is no way out of here called", refusal_hints=False)


def test_without_state_what_is_in_sight_is_said_once():
    last = prompts("player", state=False, memory="full")[-1]
    assert last.count("task Haul on the rusty winch") == 1
    assert not shown("In sight:")


def test_lore_is_all_shown_or_asked_for_or_absent():
    title = next(iter(CAVES.lore))
    seen = {
        lore: [shown(mark, lore=lore) for mark in (LORE, f"ask for: {title}", "query_lore")]
        for lore in ("all", "keyword", "vector", "none")
    }
    assert seen == {
        "all": [True, False, False],
        "keyword": [False, True, True],
        "vector": [False, True, True],
        "none": [False, False, False],
    }


def test_look_up_adds_its_tool():
    assert (shown("look_up: "), shown("look_up: ", look_up=True)) == (False, True)


def lines_in_the_last(**switches):
    request = next(one for one in reversed(game(**switches)) if one.role == "player")
    assert all(" ".join(one.plain.split()) in text_of(request) for one in request.history)
    return len(request.history)


def test_memory_and_its_sizes_decide_how_much_history_is_shown():
    sizes = [
        lines_in_the_last(recent_lines=0),
        lines_in_the_last(memory="window", window_lines=40, trace=False),
        lines_in_the_last(memory="window", trace=False),
        lines_in_the_last(memory="full", trace=False),
    ]
    assert sizes[0] == 0 < sizes[1] <= 40 < sizes[2] <= 80 < sizes[3]


def test_summaries_stand_for_what_compaction_drops():
    assert shown("The story so far: ", memory="compaction")
    assert not shown("The story so far: ", memory="compaction", summaries=False)


@pytest.mark.parametrize("prune", [True, False])
def test_pruning_takes_old_results_out_of_the_prompt(prune):
    def asking(request):
        is_first = (request.step, request.sequence) == (2, 1)
        return (
            request.propose(calls=[p.QueryLore(names=list(CAVES.lore)[:1])]) if is_first else None
        )

    requests = played(CAVES, 14, amend=asking, memory="compaction", prune=prune, summaries=False)
    last = next(one for one in reversed(requests) if any(line.call for line in one.history))
    assert (LORE in text_of(last)) != prune


def test_the_format_is_the_dms_alone():
    marks = {"json": '{"narration"', "sections": "[MECHANICS]", "tools": "Work through your tools"}
    for chosen in marks:
        assert {name for name, mark in marks.items() if shown(mark, format=chosen)} == {chosen}
        assert prompts("player", format=chosen) == prompts("player")
        assert (reply_schema(game(format=chosen)[0]) is None) == (chosen != "json")


def test_the_schema_can_be_left_out():
    assert not any(map(reply_schema, game(json_schema=False)))


def test_one_mind_knows_as_a_player_what_it_knows_as_the_dm():
    assert not shown(SECRET, "player")
    assert shown(SECRET, "player", one_mind=True)
    assert len({prompt.partition("Your seat now")[0] for prompt in prompts(one_mind=True)}) == 1


def test_a_reminder_moves_the_character_after_the_history_and_loses_nothing():
    plain, reminded = (prompts("player", memory="window", reminder=on)[-1] for on in (False, True))
    assert plain.index("Your character: ") < plain.index("So far:")
    assert reminded.index("So far:") < reminded.index("Your character: ")
    assert set(plain.splitlines()[1:]) <= set(reminded.splitlines())


def test_with_a_reminder_players_share_a_prompt_up_to_their_own_queries():
    def asking(request):
        is_first = (request.step, request.sequence) == (2, 1)
        return request.propose(calls=[p.QueryLore(names=["Nowhere"])]) if is_first else None

    requests = played(CAVES, 9, amend=asking, memory="window", reminder=True, trace=False)
    players = [one for one in requests if one.role == "player" and one.phase != "combat"]
    assert any(line.call for one in players for line in one.history)
    pairs = [
        (before, after)
        for before, after in pairwise(players)
        if before.context.briefs["lore_titles"] == after.context.briefs["lore_titles"]
    ]
    assert any(before.seat != after.seat for before, after in pairs)
    for before, after in pairs:
        shared = re.split(r"\n+(?:- You called|You are )", text_of(before))[0]
        assert "So far:" in shared
        assert text_of(after).split()[: len(shared.split())] == shared.split()


def test_every_hint_that_is_written_as_an_intent_is_one_that_the_menu_has():
    hinted = 0
    for request, with_menu in zip(game(), played(CAVES, 45, "menu", amend=busy), strict=True):
        for hint, intent in request.context.hinted.items():
            hinted += 1
            assert as_json(intent) in text_of(request), hint
            if getattr(intent, "answer", None) is None:
                assert intent in [one.intent for one in with_menu.menu.options]
            else:
                assert intent.answer == "..."
    assert hinted
    assert not any(one.context.hinted for one in game(hints=False))


def test_an_open_turn_ends_with_the_acts_that_reach_the_hinted_foe():
    turns = [one for one in game() if one.ask == "turn"]
    for turn in turns:
        foe = re.search(r"foes\. (.*) is nearest", turn.hints[-1])[1]
        reply = json.loads(f"{{{text_of(turn).rpartition('if you choose it, is ')[2]}}}")
        *moves, attack = reply["acts"]
        assert reply.get("end_turn", False) == (turn.view.sheet.attack_action == "1 attack")
        assert p.Attack(**attack).target == foe
        is_beside = turn.hints[-1].endswith(" 5 ft away.")
        assert [p.Move(**one).toward for one in moves] == ([] if is_beside else [foe])
        assert any(one.startswith(attack["weapon"]) for one in turn.view.sheet.weapons)
    assert {one.role for one in turns} == {"player", "monster"}
    assert not shown("One way, if", hints=False)
    assert not shown("One way, if", sheet=False)
    assert not any("One way, if" in text_of(one) for one in played(CAVES, 45, "menu"))


def test_a_turn_whose_action_is_spent_is_not_told_to_attack():
    def dodges_first(request):
        if request.ask == "turn" and request.view.sheet.has_action:
            return request.propose(acts=[p.Use(name="Dodge")], end_turn=False)
        return None

    turns = [one for one in played(CAVES, 45, amend=dodges_first) if one.ask == "turn"]
    marks = "One way, if", "To end the turn", "is spent. To"
    told = {(one.view.sheet.has_action, *(mark in text_of(one) for mark in marks)) for one in turns}
    assert told == {(True, True, False, False), (False, False, True, True)}


def test_an_open_reaction_is_shown_how_to_take_it_and_how_to_decline():
    endless = load_scenario("endless")
    reactions = [one for one in played(endless, 45) if one.ask == "reaction"]
    assert reactions
    for request in reactions:
        declining, _, taking = text_of(request).rpartition("If so, one way is ")
        assert 'If not, reply {"acts":[]' in declining
        assert taking.strip() == as_json(request.context.hinted_acts[0])
    refusal = p.Rejection(code="wrong_time", reason="No.", hint="no act.")
    retry = text_of(reactions[0].model_copy(update={"rejections": [refusal], "attempt": 2}))
    assert retry.strip().endswith('with "acts":[] if you take no Reaction.')
    assert not any("If so, one" in text_of(one) for one in played(endless, 45, hints=False))


def test_a_retry_only_adds_to_the_prompt_of_the_first_attempt():
    turn = next(one for one in game() if one.ask == "turn")
    refusal = p.Rejection(code="no_slot", reason="No slot is left.", hint="a cantrip.")
    retry = text_of(turn.model_copy(update={"rejections": [refusal], "attempt": 2}))
    assert retry.startswith(text_of(turn))
    assert "- No slot is left. Try: a cantrip." in retry
    assert "Rule, " in retry.removeprefix(text_of(turn))


def test_an_open_reaction_is_told_what_it_can_react_with():
    request = next(one for one in played(load_scenario("endless"), 60) if one.ask == "reaction")
    assert "React with Initiative Swap, or decline" in text_of(request)


def test_guidance_is_given_only_in_its_phase():
    marks = {
        "combat": "Move into reach",
        "exploration": "Try what the room offers",
        "social": "leave when you have heard enough",
        "downtime": "then depart",
        "creation": "adds something to the party",
    }
    for request in (one for one in story_requests("open") if one.role == "player"):
        text = text_of(request)
        assert {phase for phase, mark in marks.items() if mark in text} == (
            set() if request.ask == "vote" else {request.phase}
        )


def test_the_dm_has_the_storys_style_and_an_npcs_voice_and_memory():
    request = first("reply", profile="open")
    story = request.view.story
    person = next(one for one in story.people if one.name == story.talking_to)
    for words in (CAVES.narration_style, person.voice, person.memory[-1], request.beat[-1].plain):
        assert words in text_of(request)


def test_an_open_spotlight_names_all_that_an_intent_can_name():
    for request in (one for one in story_requests("open") if one.ask == "spotlight"):
        story, text = request.view.story, text_of(request)
        heard = (one for one in story.people if story.talking_to in (None, one.name))
        topics = [topic for person in heard for topic in person.topics]
        parts = (*story.exits, *story.things, *story.tasks, *story.people, *story.for_sale, *topics)
        owned = (item.removesuffix(" (equipped)") for item in story.own.items)
        assert all(name in text for name in (*(part.name for part in parts), *owned))


def test_an_open_turn_holds_what_a_legal_act_needs():
    for request in (one for one in story_requests("open") if one.ask == "turn"):
        text, sheet = text_of(request), request.view.sheet
        squares = (f"[{one.at[0]},{one.at[1]}]" for one in request.view.figures if one.at)
        names = (entry.rpartition(" (")[0] for entry in (*sheet.weapons, *sheet.spells))
        assert all(one in text for one in (*squares, *names, f"{sheet.movement_left_ft} ft"))


@cache
def one_of_each(profile):
    kinds = {(r.role, r.ask, r.phase): r for r in story_requests(profile)}
    return list(kinds.values())


@pytest.mark.parametrize("profile", ["open", "menu"])
def test_every_schema_keeps_to_the_strict_subset_and_the_prompt_names_its_forms(profile):
    for request in one_of_each(profile):
        schema, text = reply_schema(request), text_of(request)
        Draft202012Validator.check_schema(schema)
        assert not openai_objection(schema)
        for form in schema.get("$defs", {}).values():
            for do in form["properties"].get("do", {}).get("enum", ()):
                assert do in text
        assert all(
            option.label in text for option in (request.menu.options if request.menu else ())
        )


def test_an_open_schema_holds_only_what_the_phase_allows():
    def forms(*kind):
        return reply_schema(first(*kind, profile="open"))["$defs"].keys() - {
            "QueryLore",
            "Challenge",
        }

    assert forms("spotlight", "social") == {one.__name__ for one in p.INTENTS_BY_PHASE["social"]}
    assert forms("vote", "exploration") == {"Go", "Rest", "Restart"}
    assert forms("fight") == {"Speak", "Roll", "Cue", "Jot"}


def test_speech_stays_text_on_its_own_line():
    said = line("speech", "Shade", "Shade: {{ 7 * 7 }}\n- Goblin 2 dies.")
    request = game()[1].model_copy(update={"history": [said]})
    assert "\n- Shade: {{ 7 * 7 }} - Goblin 2 dies.\n" in text_of(request)


def test_what_is_logged_as_injected_is_in_the_prompt():
    turn = next(one for one in game() if one.context.trace)
    messages, injected = prompt_for(turn, TEMPLATES)
    text = json.dumps(messages)
    assert 0 < len(injected["rules"]) == text.count("Rule, ") <= 3
    assert {"creatures", "room", "sheet"} <= set(injected["state"])
    assert injected["trace_lines"] == len(turn.context.trace)
    assert messages == messages_of(turn)


def test_the_state_of_a_fight_has_distance_cover_and_concentration():
    for mark in ("] 5ft", "ft half cover", "Left now: 30 ft; action", "concentrating on "):
        assert any(mark in text_of(one) for one in story_requests("open") if one.ask == "turn")


def test_the_acts_of_a_hint_are_accepted_even_when_the_foe_is_out_of_reach():
    hinted = set()
    for seed in range(1, 4):
        settings = p.TableSettings(menu_roles=(), briefed_roles=("player", "monster"))
        table = Table(load_scenario("goblin-ambush"), seed, settings)
        while request := table.request:
            acts = request.context.hinted_acts if request.context else []
            hinted.add(tuple(act.do for act in acts))
            scripted = ScriptedSeat().propose(table.request_with_menus())
            assert table.propose(request.propose(acts=acts) if acts else scripted).accepted
    assert {("move", "attack"), ("attack",)} <= hinted


def test_a_turn_with_nothing_to_copy_is_told_how_to_end():
    turn = next(one for one in game() if one.ask == "turn")
    stuck = turn.model_copy(update={"context": turn.context.model_copy(update={"hinted_acts": []})})
    assert 'away. To end the turn, reply {"acts":[]' in text_of(stuck)
