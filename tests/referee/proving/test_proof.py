import pytest

from support.stories import adventure, campaign
from tablewright.referee.proving import proof
from tablewright.referee.story.schema import read_playable
from tablewright.referee.vetting import review

GONG = {"success": {"facts": "rung"}}
LOCKED = {"doors": {"to": "Vault", "key": "Key"}}
KEY = {"Key": "A key."}
WARDEN = {"description": "A warden.", "room": "Hall"}
DONE = ("endings", "done")


def faults(story):
    return dict(review(read_playable(story)).faults)


def route(story):
    found = review(read_playable(story))
    assert found.faults == []
    return [step.words for step in found.chapters[-1].proof.route.steps]


def gong(**fields):
    return {"tasks": {"Ring the gong": GONG | fields}}


def test_the_route_has_what_is_needed_and_the_fights_on_the_way_and_no_more():
    hall = LOCKED | {"items": ["Key", "Rope"], "tasks": {"Dance": {"success": {"facts": "fun"}}}}
    story = adventure(
        hall,
        {"encounters": "Rats"},
        facts={"fun": "."},
        items=KEY,
        encounters={"Rats": {"monsters": "Rat"}},
    )
    assert route(story) == ['Take "Key"', 'Go to "Vault"', 'Win "Rats"', "Ring the gong"]


def test_a_key_behind_its_own_door_is_one_fault_and_no_victory():
    found = faults(adventure(LOCKED, {"items": "Key"}, items=KEY))
    assert list(found) == [("rooms", "Vault"), DONE]
    assert 'that takes the item "Key"' in found["rooms", "Vault"]


def test_separate_causes_are_all_found_and_what_follows_from_them_is_not():
    rooms = {"Attic": {"description": ".", "tasks": {"Look": {"success": {"facts": "seen"}}}}}
    story = adventure(
        vault=gong(requires="told"),
        rooms=rooms,
        facts={"told": ".", "seen": ".", "backdrop": {"text": ".", "secret": True}},
        encounters={"Rats": {"monsters": "Rat"}},
    )
    assert set(faults(story)) == {
        ("rooms", "Attic"),
        ("facts", "told"),
        ("encounters", "Rats"),
        DONE,
    }


@pytest.mark.parametrize(
    ("task", "fact", "reason"),
    [
        ({"requires": "x"}, {"dm": True}, 'the DM choosing to establish "x"'),
        ({"requires": "x"}, {"earlier": True}, 'inheriting the fact "x"'),
        ({"requires": "backstory: Kira"}, {"known": True}, 'the fact "backstory: Kira"'),
        ({"check": "athletics", "dc": 21}, {"known": True}, "a DC above 20"),
        ({"check": "cha", "dc": 20}, {"known": True}, "beyond the party"),
        ({"needs": "Spyglass"}, {"known": True}, 'bringing the item "Spyglass"'),
    ],
)
def test_a_victory_cannot_rest_on_a_favour(task, fact, reason):
    scores = {"str": 17, "dex": 14, "con": 14, "int": 10, "wis": 12, "cha": 8}
    kira = {"name": "Kira", "class": "Fighter", "background": "Soldier", "scores": scores}
    found = faults(adventure(vault=gong(**task), facts={"x": {"text": "."} | fact}, party=[kira]))
    assert list(found) == [DONE] and reason in found[DONE]


def test_an_ending_that_an_earlier_one_always_forestalls_cannot_be_reached():
    endings = {name: {"requires": "rung", "text": "."} for name in ("done", "later")}
    assert list(faults(adventure(endings=endings))) == [("endings", "later")]
    endings["done"]["outcome"] = "defeat"
    assert "no victory" in faults(adventure(endings=endings))["endings", "later"]


def test_an_adventure_needs_a_victory_that_takes_some_play():
    assert (
        "no victory"
        in faults(adventure(endings={"done": {"text": ".", "outcome": "defeat"}}))["endings",]
    )
    assert "from the start" in faults(adventure(endings={"done": {"text": "."}}))[DONE]


def test_a_quest_that_always_fails_first_cannot_be_completed():
    quest = {"text": ".", "stages": {"text": ".", "requires": "rung"}, "fails_on": "rung"}
    assert "cannot be completed" in faults(adventure(quests={"Q": quest}))["quests", "Q"]


def test_leaving_the_key_behind_a_one_way_door_is_a_dead_end():
    hall = {"doors": {"to": "Vault", "one_way": True}, "items": "Key"}
    [(path, why)] = faults(adventure(hall, gong(needs="Key"), items=KEY)).items()
    assert path == ("rooms", "Hall", "doors", 0) and 'these steps: Go to "Vault".' in why


@pytest.mark.parametrize(
    ("task", "last_step"),
    [
        ({"once": True}, "and fail."),
        ({"costs_gp": 2}, "and fail until the money runs out."),
        ({"needs": "Key", "failure": {"takes": "Key"}}, "and fail."),
        ({"needs": "Key", "failure": {"confiscate": {"by": "Odo", "items": "Key"}}}, "and fail."),
    ],
)
def test_a_failure_that_closes_the_only_way_is_a_dead_end(task, last_step):
    vault = gong(check="athletics", **task)
    story = adventure({"items": "Key"}, vault, items=KEY, npcs={"Odo": WARDEN})
    [(path, why)] = faults(story).items()
    assert path == ("rooms", "Vault", "tasks", "Ring the gong") and last_step in why
    vault["tasks"]["Kick the gong"] = GONG
    assert faults(story) == {}


def test_what_is_confiscated_can_be_won_back_or_taken_from_the_dead():
    seized = {"arrival": {"confiscate": {"by": "Odo", "items": "Key"}}}
    kira = {"name": "Kira", "class": "Fighter", "level": 3, "carried": {"Key": 1}}
    fields = {"items": KEY, "party": [kira]}
    odo = WARDEN | {"topics": {"the key": {"success": {"returns": "Odo"}}}}
    assert DONE in faults(adventure(LOCKED | seized, npcs={"Odo": WARDEN}, **fields))
    assert (
        route(adventure(LOCKED | seized, npcs={"Odo": odo}, **fields))[0] == "Ask Odo about the key"
    )
    fight = {"Odo": {"monsters": {"stat_block": "Bandit", "npc": "Odo"}}}
    hall = LOCKED | seized | {"encounters": "Odo"}
    [why] = faults(adventure(hall, npcs={"Odo": WARDEN}, encounters=fight, **fields)).values()
    assert "dead end" in why and "killing nobody" in why


def test_killing_the_only_one_who_knows_is_a_dead_end():
    odo = WARDEN | {"topics": {"the gong": {"success": {"facts": "told"}}}}
    story = adventure(
        {"tasks": {"Attack Odo": {"success": {"fight": "Odo"}}}},
        gong(requires="told"),
        facts={"told": "."},
        npcs={"Odo": odo},
        encounters={"Odo": {"monsters": {"stat_block": "Bandit", "npc": "Odo"}}},
    )
    [why] = faults(story).values()
    assert 'these steps: Attack Odo; Win "Odo".' in why


def test_fleeing_from_a_room_that_cannot_be_entered_again_is_a_dead_end():
    story = adventure(
        vault={"unless": "shut", "arrival": {"facts": "shut"}, "encounters": "Rats"},
        facts={"shut": "."},
        encounters={"Rats": {"monsters": "Rat"}},
    )
    [why] = faults(story).values()
    assert 'Go to "Vault"; Flee from "Rats" to "Hall".' in why


def sequel(**fields):
    fact = {"rung": {"text": ".", "earlier": True}, "fun": {"text": ".", "earlier": True}}
    vault = {"tasks": {"Bow": {"success": {"facts": "bowed"}} | fields}}
    endings = {"done": {"requires": "bowed", "text": "."}}
    return adventure(vault=vault, facts=fact | {"bowed": "."}, endings=endings)


def test_a_sequel_may_count_only_on_what_every_way_through_establishes():
    first = adventure({"tasks": {"Dance": {"success": {"facts": "fun"}}}}, facts={"fun": "."})
    second = ("adventures", 1, *DONE)
    assert faults(campaign(first, sequel(requires="rung"))) == {}
    assert list(faults(campaign(first, sequel(requires="fun")))) == [second]
    assert 'if at the start "fun" holds' in faults(campaign(first, sequel(unless="fun")))[second]


def test_a_search_that_is_cut_short_claims_nothing(monkeypatch):
    monkeypatch.setattr(proof, "MAX_MOVES", 1)
    found = review(read_playable(adventure()))
    [(path, why)] = found.faults
    assert path == DONE and "is not proven" in why
    assert found.chapters[0].proof.route is None and found.chapters[0].proof.doubts


def test_a_long_chain_of_locked_rooms_is_settled_within_the_limit():
    rooms = {
        f"Room {n}": {
            "description": ".",
            "doors": [{"to": f"Room {n + 1}", "requires": f"open {n}"}][: n < 99],
            "tasks": {"Pull": {"check": "str", "success": {"facts": f"open {n}"}}},
        }
        for n in range(100)
    }
    story = adventure(endings={"done": {"requires": "open 99", "text": "."}})
    found = review(
        read_playable(story | {"rooms": rooms, "facts": {f"open {n}": "." for n in range(100)}})
    )
    assert (found.faults, found.chapters[0].proof.doubts) == ([], [])
