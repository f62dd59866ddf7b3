import pytest

from tablewright.agents.rule_cards import TAGS, Situation, relevant_rules


def names(**fields):
    return [card.name for card in relevant_rules(Situation(**fields))]


def ruling(words, **fields):
    action = f'Kira tries this: "{words}" Rule on it.'
    return names(role="dm", phase="exploration", ask="ruling", action=action, **fields)


@pytest.mark.parametrize(
    ("words", "card"),
    [
        ("I shimmy up the drainpipe.", "Climbing"),
        ("I strike out across the river.", "Swimming"),
        ("I take a running start and clear the gap.", "Jumping"),
        ("I edge along the beam.", "Balance and stunts"),
        ("I put my back into it and shift the boulder.", "Feats of strength"),
        ("I work my picks into the padlock.", "Locks"),
        ("I wedge a spike under the pressure plate.", "Traps"),
        ("I get by the sentries without being seen.", "Hiding and sneaking"),
        ("I lift the jailer's keys.", "Sleight of Hand"),
        ("I press my ear to the door.", "Searching and noticing"),
        ("Have I ever heard of this cult?", "Recalling lore"),
        ("I tell the guard that we're tax inspectors.", "Deception"),
        ("Talk, or I'll feed you to the eels.", "Intimidation"),
        ("I watch her face to see if she is lying.", "Insight"),
        ("I soothe the panicking mule.", "Animals"),
        ("I try to stop Marcus's bleeding.", "Stabilising"),
        ("I sweep the ogre's legs.", "Shoving"),
        ("I throw sand in his eyes.", "Blinded"),
        ("I set the curtains on fire.", "Burning"),
        ("I knock the cultist out.", "Knocking out"),
        ("I rig the bellows to drive the millwheel.", "Ability checks"),
    ],
)
def test_a_try_gets_its_rule(words, card):
    assert card in ruling(words)


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"tags": ["has:spells", "has:ranged-weapon"]},
        {"ask": "vote", "tags": ["party:hurt", "light:dark", "self:poisoned"]},
        {"ask": "spotlight", "phase": "social", "tags": ["npc:friendly"]},
        {"ask": "ruling", "phase": "social", "action": "I greet her and chat about the weather."},
        {"ask": "narration", "action": "A rope hangs on the wall.", "tags": ["light:dark"]},
        {"ask": "narration", "action": "The rest of the room falls silent."},
        {"refusal": "stale"},
    ],
)
def test_an_ordinary_moment_gets_no_card(fields):
    assert names(**fields) == []


def test_one_hint_is_too_little_and_two_are_enough():
    assert names(action="the cliff") == []
    assert names(action="the sheer cliff") == ["Climbing"]


def test_a_ruling_takes_one_hint_when_it_has_nothing_better():
    assert "Swimming" in ruling("I brave the current.")
    assert "Swimming" not in ruling("I brave the current and pick the lock.")


def test_small_talk_does_not_hide_a_real_try():
    assert ruling("I smile and sit by the fire.") == []
    assert ruling("I smile and pick his pocket.")[0] == "Sleight of Hand"


def test_the_best_three_come_in_order():
    tags = ["foe:poisoned", "foe:half-cover", "self:paralyzed", "foe:stunned"]
    assert names(tags=tags) == ["Paralyzed", "Stunned", "Cover"]


def test_no_background_crowds_out_what_is_tried():
    assert ruling("I clamber out.", tags=TAGS)[0] == "Climbing"


def test_the_rule_behind_a_refusal_comes_first():
    found = names(refusal="one_slot_a_turn", action="Healing Word", tags=["self:prone"])
    assert found == ["One slot a turn", "Healing and potions", "Prone"]


def test_a_word_inside_a_longer_phrase_does_not_call_for_its_own_card():
    assert names(action="sneak attack") == ["Sneak Attack"]
    assert "Falling" not in names(ask="narration", action="Shade falls unconscious.")


def test_joined_tags_are_all_needed():
    card = "Ranged attacks in melee"
    assert card in names(tags=["foe:adjacent", "has:ranged-weapon"])
    assert card not in names(tags=["foe:adjacent"]) + names(tags=["has:ranged-weapon"])


def test_a_misspelt_tag_is_refused():
    with pytest.raises(ValueError, match="self:prown"):
        Situation(tags=["self:prown"])
