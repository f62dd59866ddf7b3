import pytest

from support.stories import KIRA, MARCUS, Play, adventure
from tablewright.referee.protocol import (
    Attack,
    Attempt,
    Cast,
    Depart,
    Drop,
    Give,
    Go,
    Hurt,
    Rest,
    Search,
    Take,
    Talk,
    Use,
)

LEVER = {"Pull the lever": {"success": {"facts": "open"}}}
OPEN = {"open": "It is open."}


def test_an_adventure_ends_when_its_ending_holds():
    play = Play(adventure())
    assert (play.request.phase, play.story.room) == ("exploration", "Hall")
    play.do(Go(to="vault"))
    play.do(Attempt(task="ring the gong"))
    assert play.table.outcome == "victory"
    assert play.state.facts["rung"].how == "task"


def test_a_room_that_requires_a_fact_is_barred_until_it_holds():
    play = Play(adventure({"tasks": LEVER}, {"requires": "open", "barred": "Bars."}, facts=OPEN))
    rejection = play.refused(Go(to="Vault"))
    assert (rejection.code, rejection.reason) == ("barred", "Bars.")
    assert "Go on to Vault" not in play.labels
    play.do(Attempt(task="Pull the lever"))
    play.do(Go(to="Vault"))
    assert play.story.room == "Vault"


def test_a_locked_door_opens_to_whoever_has_its_key():
    door = {"to": "Vault", "name": "iron door", "key": "Brass Key"}
    play = Play(adventure({"doors": door, "items": "Brass Key"}, items={"Brass Key": "Small."}))
    assert play.refused(Go(to="iron door")).reason == "The iron door is locked."
    play.do(Take(items=["key"]))
    play.do(Go(to="iron door"))
    assert play.story.room == "Vault"


def test_a_secret_door_is_neither_shown_nor_named_until_it_is_found():
    door = {"to": "Vault", "secret": True, "requires": "open"}
    play = Play(adventure({"doors": door, "tasks": LEVER}, facts=OPEN))
    assert "Vault" not in play.request.model_dump_json()
    assert play.refused(Go(to="Vault")).code == "unknown_name"
    play.do(Attempt(task="Pull the lever"))
    assert [one.name for one in play.story.exits] == ["Vault"]


def test_a_one_way_door_does_not_lead_back():
    play = Play(adventure({"doors": {"to": "Vault", "one_way": True}}))
    play.do(Go(to="Vault"))
    assert play.story.exits == []


def test_an_item_is_taken_once_and_stays_where_it_is_dropped():
    play = Play(adventure({"items": "Crowbar", "gp": 7}))
    purse_cp = play.game.creatures["Kira"].coins_cp
    play.do(Take(items=["crowbar", "gold"]))
    assert play.game.creatures["Kira"].coins_cp == purse_cp + 700
    assert play.refused(Take(items=["Crowbar"])).code == "not_here"
    assert play.refused(Take(items=["coins"])).code == "not_here"
    play.do(Go(to="Vault"))
    play.do(Drop(item="Crowbar"))
    play.do(Go(to="Hall"))
    assert play.refused(Take(items=["Crowbar"])).code == "not_here"
    assert (play.item("Crowbar").room, play.item("Crowbar").holder) == ("Vault", None)


def test_what_is_confiscated_cannot_be_used_until_it_is_returned():
    potion = "Potion of Healing"
    guard = {
        "room": "Hall",
        "description": "Stern.",
        "topics": {"it": {"success": {"returns": "Orla"}}},
    }
    hall = {"arrival": {"confiscate": {"by": "Orla", "items": potion}}}
    play = Play(adventure(hall, npcs={"Orla": guard}, party=[KIRA | {"carried": {potion: 2}}]))
    rejection = play.refused(Use(name=potion))
    assert rejection.code == "not_owned" and "Orla has the Potion" in rejection.reason
    assert play.refused(Give(item=potion, to="Orla")).code == "not_owned"
    play.do(Talk(to="Orla", about="it"))
    assert (play.item(potion).holder, play.item(potion).quantity) == ("Kira", 2)


def test_a_confiscated_weapon_cannot_be_swung():
    hall = {"arrival": {"confiscate": {"by": "Orla"}}, "encounters": "rat"}
    story = adventure(
        hall,
        npcs={"Orla": {"room": "Hall", "description": "Stern."}},
        encounters={"rat": {"monsters": "Rat"}},
        party=[KIRA | {"equipped": "Longsword"}],
    )
    play = Play(story)
    play.until(lambda: play.request.actor == "Kira" and play.request.ask == "turn")
    assert play.refused(acts=[Attack(target="Rat", weapon="Longsword")]).code == "not_owned"


def test_a_hidden_thing_is_found_once_and_cannot_be_taken_before():
    hidden = {"A niche": {"check": "investigation", "dc": 15, "items": "Crowbar"}}
    play = Play(adventure({"hidden": hidden}))
    assert play.refused(Take(items=["Crowbar"])).code == "not_here"
    for _ in range(20):
        play.do(Search())
    assert len(play.events("found")) == 1
    assert play.item("Crowbar").room == "Hall"


def test_passive_perception_finds_only_what_is_within_it():
    play = Play(adventure({"hidden": {"Plain": {"dc": 5}, "Subtle": {"dc": 25}}}))
    assert [found["name"] for found in play.events("found")] == ["Plain"]


def test_a_search_in_the_dark_has_disadvantage():
    edges = []
    for light in ("bright", "dark"):
        play = Play(adventure({"light": light}))
        play.do(Search())
        edges.append({check["edge"] for check in play.events("check")})
    assert edges == [{0}, {-1}]


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [("It is a MAP!", True), ("map", True), ("river", False), ("map river candle", False)],
)
def test_a_riddle_takes_its_answer_however_it_is_put(answer, is_right):
    riddle = {"answer": "a map", "decoys": ["river", "candle"], "success": {"facts": "open"}}
    play = Play(adventure({"tasks": {"Answer": riddle}}, facts=OPEN))
    play.do(Attempt(task="Answer", answer=answer))
    assert ("open" in play.state.facts) == is_right


def test_only_a_menu_lists_a_riddles_answers():
    riddle = {"answer": "lighthouse", "decoys": ["river", "candle"]}
    story = adventure({"tasks": {"Answer": riddle}})
    assert "lighthouse" not in Play(story, menu_roles=("dm",)).request.model_dump_json()
    play = Play(story)
    play.do(Attempt(task="Answer", answer="river"))
    assert play.story.tasks[0].answers == ["candle", "lighthouse"]


def test_talking_rerolls_nothing():
    story = adventure(
        {"tasks": {"Heave": {"check": "athletics"}}},
        npcs={"Orla": {"room": "Hall", "description": "Stern."}},
    )
    direct, chatty = Play(story), Play(story)
    for intent in (Talk(to="Orla"), Search(), None):
        chatty.do(intent)
    for play in (direct, chatty):
        play.do(Attempt(task="Heave"))
    assert direct.events("check")[-1] == chatty.events("check")[-1]


def test_a_failure_rewards_only_once():
    task = {"check": "str", "dc": 30, "failure": {"gp": 5}}
    play = Play(adventure({"tasks": {"Heave": task}}))
    for _ in range(3):
        play.do(Attempt(task="Heave"))
    assert [loot["coins_cp"] for loot in play.events("loot")] == [500]


def test_each_phase_has_its_own_proposals():
    play = Play(adventure())
    assert play.refused(Depart()).code == "wrong_phase"
    assert play.refused(acts=[Use(name="Dodge")]).code == "wrong_phase"
    assert play.refused(rulings=[Hurt(target="Kira", severity="minor")]).code == "wrong_phase"
    assert play.refused(Rest(length="long")).code == "not_safe"


def test_a_healer_walks_up_and_a_short_rest_spends_hit_dice():
    party = [MARCUS | {"spells": ["Cure Wounds"]}, KIRA | {"hp": 1}]
    play = Play(adventure(party=party))
    kira = play.game.creatures["Kira"]
    play.game.emit("mark", {"mark": "apart"}, kira.set(at=(12, 2)))
    play.do(Cast(spell="Cure Wounds", targets=["Kira"]))
    healed_to = kira.hp
    assert healed_to > 1
    play.game.emit("mark", {"mark": "hurt"}, kira.set(hp=1))
    play.agree(Rest(length="short"))
    assert kira.hp > 1 and kira.resources["Hit Dice"] < 3


def test_of_two_hidden_things_that_rule_each_other_out_one_is_found():
    hidden = {k: {"dc": 5, "facts": k, "unless": other} for k, other in ("ab", "ba")}
    play = Play(adventure({"hidden": hidden}, facts={"a": "A.", "b": "B."}))
    assert len(play.events("found")) == 1


def test_the_dead_give_up_what_they_carry():
    marcus = MARCUS | {"carried": {"Crowbar": 1, "Potion of Healing": 2}}
    play = Play(adventure({"doors": {"to": "Vault", "key": "Crowbar"}}, party=[KIRA, marcus]))
    play.game.emit(
        "death", {"actor": "Marcus"}, play.game.creatures["Marcus"].set(hp=0, status="dead")
    )
    play.do(Take(items=["potion"]))
    assert {play.item(name).holder for name in ("Crowbar", "Potion of Healing")} == {"Kira"}


def test_a_mount_is_left_outside_a_room_that_cannot_hold_it():
    paladin = {"name": "Ann", "class": "Paladin", "level": 5}
    play = Play(adventure(vault={"map": {"width": 10, "height": 1}}, party=[paladin]))
    play.do(Cast(spell="Find Steed", at=(3, 5), choice="Celestial"))
    assert len(play.game.present()) == 2
    play.do(Go(to="Vault"))
    assert len(play.game.present()) == 1
