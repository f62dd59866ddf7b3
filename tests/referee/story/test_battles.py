from support.stories import KIRA, MARCUS, Play, adventure
from tablewright.referee.protocol import Attempt, Foes, Go, Move, StartFight, Use

PRIZE = {"victory": {"text": "Won.", "gp": 100}}
FLIGHT = [Use(name="Disengage"), Move(to=(0, 3)), Use(name="Flee")]


def guarded(monsters, hall=None, vault=None, **fields):
    encounters = {"guard": {"monsters": monsters} | PRIZE} | fields.pop("encounters", {})
    return adventure(hall, {"encounters": "guard"} | (vault or {}), encounters=encounters, **fields)


def kill(play, *names):
    changes = (play.game.creatures[name].set(hp=0, status="dead") for name in names)
    play.game.emit("mark", {"mark": "slain"}, *changes)


def to_kiras_turn(play):
    while (play.request.actor, play.request.ask) != ("Kira", "turn"):
        play.propose(**({"narration": "So."} if play.request.ask == "narration" else {}))


def flee(play, *killing):
    to_kiras_turn(play)
    kill(play, *killing)
    play.do(acts=FLIGHT)


def test_the_dead_take_none_of_the_budget_when_the_party_returns():
    play = Play(guarded(["Bandit", {"stat_block": "Scout", "count": 4}], party=[KIRA, MARCUS]))
    play.agree(Go(to="Vault"))
    flee(play, "Bandit", "Marcus")
    play.do(Go(to="Vault"))
    assert play.events("fight")[1]["foes"] == [f"Scout {n}" for n in (1, 2, 3, 4)]


def test_a_fight_is_not_won_before_its_last_foe_has_come():
    play = Play(guarded(["Rat", {"stat_block": "Wolf", "arrives": 9}]))
    play.do(Go(to="Vault"))
    play.fight_on()
    assert [death["actor"] for death in play.events("death")] == ["Rat", "Wolf"]
    assert play.events("round")[-1]["round"] < 9


def test_a_foe_too_large_for_the_room_has_a_stand_in_or_is_refused():
    corridor = {"map": {"width": 10, "height": 1}}
    play = Play(guarded("Ogre", corridor, corridor, party=[KIRA, MARCUS]))
    assert play.refused_ruling(StartFight(foes=[Foes(stat_block="Ogre")])).code == "blocked"
    play.rule()
    play.agree(Go(to="Vault"))
    assert play.game.creatures["Ogre"].stat_block == "Bugbear Warrior"


def test_a_slain_foe_stays_dead_when_others_of_its_kind_join():
    bands = ["Bandit", "Rat", {"stat_block": "Bandit", "requires": "alarm"}]
    hall = {"tasks": {"Shout": {"success": {"facts": "alarm"}}}}
    play = Play(guarded(bands, hall, facts={"alarm": "Alarm."}))
    play.do(Go(to="Vault"))
    flee(play, "Bandit")
    play.do(Attempt(task="Shout"))
    play.do(Go(to="Vault"))
    assert play.events("fight")[1]["foes"] == ["Rat", "Bandit 2"]


def test_a_party_flees_only_by_an_open_way_to_a_safe_room():
    alarm = {"facts": {"alarm": "Alarm."}, "vault": {"arrival": {"facts": "alarm"}}}
    behind = {"behind": {"monsters": "Rat", "requires": "alarm"}}
    for story in (
        guarded("Rat", {"doors": {"to": "Vault", "unless": "alarm"}}, **alarm),
        guarded("Rat", {"doors": {"to": "Vault", "one_way": True}}),
        guarded("Rat", {"encounters": "behind"}, encounters=behind, **alarm),
    ):
        play = Play(story)
        play.do(Go(to="Vault"))
        flee(play)
        assert play.table.outcome == "retreat"


def test_players_are_not_told_who_was_left_out():
    late = {"stat_block": "Ogre", "name": "Mayor Quill", "arrives": 3}
    play = Play(guarded(["Rat", late]), history_lines={"player": 50})
    play.do(Go(to="Vault"))
    to_kiras_turn(play)
    assert "Quill" in play.events("guardrail")[0]["text"]
    assert "Quill" not in play.request.model_dump_json()
