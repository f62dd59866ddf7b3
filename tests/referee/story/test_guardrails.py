from collections import Counter

from support.invariants import check_fold
from support.stories import KIRA, MARCUS, SHADE, Play, adventure
from tablewright.referee.protocol import Attempt, Drop, Go, Move, Rest, Restart, Take, Use
from tablewright.referee.rulebook import SRD
from tablewright.referee.story import chapter, guardrails

FOUR = [KIRA, MARCUS, SHADE, KIRA | {"name": "Bo"}]


def guarded(monsters, hall=None, **fields):
    encounter = {"monsters": monsters} | fields.pop("encounter", {})
    return adventure(hall, {"encounters": "guard"}, encounters={"guard": encounter}, **fields)


def test_every_player_gets_the_spotlight_in_turn():
    play, seats = Play(adventure(party=FOUR)), []
    for _ in range(12):
        seats.append(play.request.seat)
        play.do()
    assert seats == ["Kira", "Marcus", "Shade", "Bo"] * 3


def test_a_split_party_reaches_a_decision():
    def decide(*votes):
        rooms = {"Crypt": {"description": "Cold.", "doors": "Hall"}}
        play = Play(adventure(rooms=rooms, party=FOUR))
        for room in votes:
            play.do(room and Go(to=room))
        assert play.request.ask == "spotlight"
        return play.story.room, play.events("decision")[0]["split"]

    assert decide("Vault", "Vault", "Vault") == ("Vault", False)
    assert decide("Vault", "Crypt", "Crypt", "Vault") == ("Vault", True)
    assert decide("Vault", "Crypt", "Crypt", None) == ("Crypt", True)
    assert decide("Vault", None, None, None) == ("Hall", True)


def test_a_table_that_gets_nowhere_is_nudged_and_then_stalls():
    play = Play(adventure({"items": "Crowbar"}))
    play.do(Take(items=["Crowbar"]))
    while play.request:
        has_it = play.item("Crowbar").holder
        play.do(Drop(item="Crowbar") if has_it else Take(items=["Crowbar"]))
    assert play.table.outcome == "stalled"
    assert len(play.events("spotlight")) == 1 + chapter.STALL_AFTER_TURNS
    assert [nudge["text"].split(": ")[1] for nudge in play.events("nudge")] == ["Go on to Vault."]


def test_progress_after_a_nudge_saves_the_table():
    play = Play(adventure())
    for _ in range(chapter.STALL_AFTER_TURNS - 1):
        play.do()
    play.do(Go(to="Vault"))
    for _ in range(chapter.STALL_AFTER_TURNS - 1):
        play.do()
    play.do(Attempt(task="Ring the gong"))
    assert play.table.outcome == "victory"


def test_a_fight_is_cut_down_to_a_smaller_party_and_says_so():
    play = Play(guarded({"stat_block": "Goblin Warrior", "count": 12}))
    play.do(Go(to="Vault"))
    assert len(play.events("fight")[0]["foes"]) == 400 // 50
    assert "Goblin Warrior 12 is left out" in play.events("guardrail")[0]["text"]


def test_no_monster_gets_past_the_caps_of_a_lone_novice():
    for monster in SRD.monsters.all():
        (fit,) = guardrails.fitted([1], [monster], SRD)
        assert fit.hp <= 7 and not fit.multiattack and fit.xp <= 100, monster.name


def test_a_restart_is_refused_while_nobody_has_died():
    assert Play(adventure()).refused(Restart()).code == "no_death"


def test_a_restart_puts_the_world_back_and_keeps_the_log():
    play = Play(guarded({"stat_block": "Wolf", "count": 4}, {"items": "Crowbar"}))
    at_the_start = play.state.plain()
    play.do(Take(items=["Crowbar"]))
    play.do(Go(to="Vault"))
    play.stand_still()
    logged = list(play.game.events)
    assert play.game.creatures["Kira"].status == "dead"
    play.do(Restart())
    now = play.state.plain()
    assert all(now[entity] == at_the_start[entity] for entity in ("creature", "item", "fact"))
    assert play.game.events[: len(logged)] == logged
    check_fold(play.game)
    play.do(Go(to="Vault"))
    play.stand_still()
    assert play.table.outcome == "defeat"
    rolls = [roll["d20s"] for roll in play.events("initiative")]
    assert rolls[:2] != rolls[2:]


def test_a_long_rest_is_a_checkpoint():
    play = Play(guarded({"stat_block": "Wolf", "count": 4}, {"items": "Crowbar", "rest": "long"}))
    play.do(Take(items=["Crowbar"]))
    play.do(Rest(length="long"))
    assert play.refused(Rest(length="long")).code == "too_soon"
    play.do(Go(to="Vault"))
    play.stand_still()
    play.do(Restart())
    assert play.item("Crowbar").holder == "Kira"


def test_a_spared_party_wakes_with_one_hit_point():
    spared = {"defeat": {"text": "Dragged out.", "move_to": "Hall"}}
    play = Play(guarded({"stat_block": "Wolf", "count": 2}, encounter=spared))
    play.do(Go(to="Vault"))
    play.stand_still()
    assert (play.story.room, play.game.creatures["Kira"].hp) == ("Hall", 1)


def test_foes_keep_their_wounds_when_the_party_runs_and_give_their_xp_once():
    play = Play(guarded({"stat_block": "Zombie", "count": 2}))
    play.do(Go(to="Vault"))
    play.until(lambda: (play.request.actor, play.request.ask) == ("Kira", "turn"))
    one, two = (play.game.creatures[f"Zombie {n}"] for n in (1, 2))
    play.game.emit("mark", {"mark": "hurt"}, one.set(hp=0, status="dead"), two.set(hp=3))
    play.do(acts=[Use(name="Disengage"), Move(to=(0, 4)), Use(name="Flee")])
    assert (play.story.room, list(play.game.creatures)) == ("Hall", ["Kira"])
    play.do(Go(to="Vault"))
    assert {name: one.hp for name, one in play.game.creatures.items() if one.side == "foes"} == {
        "Zombie 2": 3
    }
    play.fight_on()
    assert Counter(award["total"] for award in play.events("xp")) == {50: 2}
