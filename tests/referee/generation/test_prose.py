import pytest

from tablewright.referee.generation import prose
from tablewright.referee.generation.prose import passages, redrafted
from tablewright.referee.story.schema import Adventure

GATE = "A stone face is set in the door of the Old Mill, 20 feet above the water."
FRESH = "Moss covers a stone face in the door of the Old Mill, 20 feet over black water."
ADVENTURE = Adventure.model_validate(
    {
        "name": "mill",
        "title": "The Mill",
        "premise": "The mill has stopped.",
        "party": [{"name": "Kira", "class": "Fighter"}],
        "facts": {"open": "It is open.", "truth": {"text": "Wheels were sawn.", "secret": True}},
        "npcs": {
            "Tam Reed": {"description": "A miller.", "room": "Gate", "secrets": "Burnt grain."}
        },
        "rooms": {
            "Gate": {
                "description": GATE,
                "tasks": {
                    "Answer the face": {
                        "description": "What weeps as it works?",
                        "answer": ["a candle", "candle"],
                        "decoys": ["a tree", "a widow"],
                        "success": {"facts": ["open", "truth"]},
                    }
                },
            }
        },
        "endings": {"In": {"text": "You are in.", "requires": "open"}},
    }
)
ROOM = passages(ADVENTURE)[1]


def test_only_scenery_is_offered_for_rewriting():
    assert [one.text for one in passages(ADVENTURE)] == [ADVENTURE.premise, GATE, "You are in."]


def test_a_good_draft_changes_its_passage_and_nothing_else():
    changed, reason = redrafted(ADVENTURE, ROOM, f" {FRESH}\n")
    assert reason is None
    assert changed.model_dump_json() == ADVENTURE.model_dump_json().replace(GATE, FRESH)


@pytest.mark.parametrize(
    "draft, reason",
    [
        ("", "is not whole sentences"),
        (FRESH[:-1], "is not whole sentences"),
        (f"**Gate** {FRESH}", "is not plain prose"),
        (f"\x1b{FRESH}", "is not plain prose"),
        (f"\ud83d{FRESH}", "is not plain prose"),
        (GATE, "is unchanged"),
        (FRESH * 4, "is too long"),
        (FRESH.replace("20", "30"), "changes a number"),
        (f"{FRESH} Candles burn beside it.", "gives away an answer"),
        (f"{FRESH} Its wheels look sawn through.", "gives away a secret"),
        (f"{FRESH} It smells of burnt grain.", "gives away a secret"),
        (f"{FRESH} Tam Reed waits.", "brings in someone else"),
        (FRESH.replace("Old Mill", "barn"), "loses a name"),
        ("The Old Mill has 20 happy geese.", "strays too far"),
    ],
)
def test_a_bad_draft_is_dropped_with_its_reason(draft, reason):
    assert redrafted(ADVENTURE, ROOM, draft) == (ADVENTURE, reason)


def test_the_check_has_the_last_word(monkeypatch):
    def check(adventure):
        return [(("rooms",), "no moss.")] if "Moss" in adventure.rooms["Gate"].description else []

    monkeypatch.setattr(prose, "check_scenario", check)
    assert redrafted(ADVENTURE, ROOM, FRESH) == (ADVENTURE, "fails the check: no moss.")
