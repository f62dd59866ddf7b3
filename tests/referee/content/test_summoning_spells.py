"""Spells that bring a creature into the game."""

from support.leisure import at_leisure
from support.skirmish import caster, monster, skirmish
from tablewright.referee.protocol import Cast
from tablewright.referee.rules import chains, fight
from tablewright.referee.rules.turns import TURN_OVER

STEED = "Otherworldly Steed"


def with_a_steed(choice="Fey", **fields):
    game = skirmish(ada=caster("Find Steed", "Cure Wounds", hp=5), gob=monster(at=(3, 0), hp=50))
    game.cast("ada", "Find Steed", at=(1, 0), choice=choice, **fields)
    return game


def test_a_steed_takes_its_numbers_from_the_casting_and_acts_after_its_summoner():
    game = with_a_steed(slot_level=3)
    steed = game[STEED]
    assert (steed.hp, game.ac(STEED), steed.seat, steed.side) == (35, 13, "ada", "party")
    assert game.game.scene.order == ("ada", STEED, "gob")
    slam = game.with_dice(d8=5).attack(STEED, "gob", "Otherworldly Slam")
    assert (slam.attack["bonus"], slam.one("damage")["types"]) == (6, {"psychic": 8})


def test_a_fiendish_steeds_glare_has_its_summoners_dc():
    assert with_a_steed("Fiend").use(STEED, "Fell Glare", "gob").save["dc"] == 14


def test_a_new_steed_replaces_the_old():
    game = with_a_steed()
    game.turn("gob")
    game.cast("ada", "Find Steed", at=(0, 3), choice="Celestial")
    assert (game[STEED].status, game[f"{STEED} 2"].status) == ("gone", "up")


def test_a_game_at_its_limit_of_creatures_summons_none_and_says_so(monkeypatch):
    monkeypatch.setattr(chains, "MAX_CREATURES_EVER", 2)
    game = with_a_steed()
    assert STEED not in game.game.creatures
    assert "more than 2 creatures" in str([event.payload for event in game.game.events])


def test_a_steed_shares_its_summoners_healing():
    game = with_a_steed()
    game.inflict(STEED, {"damage": 20})
    game.turn("gob")
    healed = game.cast("ada", "Cure Wounds", "ada").all("heal")
    assert [(one["target"], one["amount"]) for one in healed] == [("ada", 5), (STEED, 5)]


def test_a_steed_vanishes_when_its_summoner_dies():
    game = with_a_steed()
    game.inflict("ada", {"kill": True})
    assert game[STEED].status == "gone" and fight.outcome(game.game) == "defeat"


def test_a_familiar_has_its_own_initiative_and_cannot_attack():
    game = skirmish(ada=caster("Find Familiar", carried={"Incense": 1}), gob=monster(at=(2, 0)))
    at_leisure(game, "ada", Cast(spell="Find Familiar", at=(1, 0), choice="Cat", ritual=True))
    assert game["Familiar"].initiative == 12 and not game.count("ada", "Incense")
    with game.refused("Familiar", "forbidden"):
        game.attack("Familiar", "gob", "Scratch")
    game.use("ada", "Dismiss Familiar")
    assert game["Familiar"].status == "gone"


def test_a_familiar_that_was_sent_away_comes_back_as_hurt_as_it_left():
    game = skirmish(ada=caster("Find Familiar", carried={"Incense": 1}))
    at_leisure(game, "ada", Cast(spell="Find Familiar", at=(1, 0), choice="Cat", ritual=True))
    game.inflict("Familiar", {"damage": 1})
    with game.refused("ada", "requirement"):
        game.use("ada", "Find Familiar", at=(6, 0))
    game.use("ada", "Dismiss Familiar")
    game.turn("ada")
    cat = game[game.use("ada", "Find Familiar", at=(6, 0)).one("summon")["name"]]
    assert (cat.stat_block, cat.at, cat.hp, cat.max_hp) == ("Cat", (6, 0), 1, 2)
    game.inflict(cat.name, {"damage": 1})
    assert not game.has("ada", "Find Familiar")


def test_an_unseen_servant_acts_only_when_commanded_and_only_within_60_ft():
    game = skirmish(ada=caster("Unseen Servant"))
    game.cast("ada", "Unseen Servant", at=(11, 0))
    game.turn("Unseen Servant")
    assert TURN_OVER in game.game.turn.done
    game.use("ada", "Command Servant")
    game.turn("Unseen Servant")
    assert TURN_OVER not in game.game.turn.done
    game.move("Unseen Servant", (13, 0))
    assert game["Unseen Servant"].status == "gone" and not game.has("ada", "Unseen Servant")


def test_a_corpse_rises_once_and_dodges_until_it_is_commanded():
    game = skirmish(ada=caster("Animate Dead"), body=monster("Bandit"), gob=monster(at=(9, 9)))
    game.inflict("body", {"kill": True})
    at_leisure(game, "ada", Cast(spell="Animate Dead", targets=["body"]))
    assert (game["Zombie"].at, game["Zombie"].side) == ((1, 0), "party")
    assert game.turn("Zombie").one("use")["name"] == "Dodge"
    game.use("ada", "Command Undead")
    assert not game.turn("Zombie").all("use") and "risen" in game["body"].marks


def test_a_phantom_steed_is_swift_and_ends_at_any_damage():
    game = skirmish(ada=caster("Phantom Steed"))
    at_leisure(game, "ada", Cast(spell="Phantom Steed", at=(2, 2)))
    assert game.speed_ft("Phantom Steed") == 100
    game.inflict("Phantom Steed", {"damage": 1})
    assert game["Phantom Steed"].status == "gone"
