"""Spells that steer or reshape a creature. A caster's DC is 14, and an unfixed d20 shows 10."""

import pytest

from support.skirmish import caster, hero, monster, skirmish
from tablewright.referee.protocol import Use
from tablewright.referee.rules.turns import TURN_OVER

PASS = 20


def foe(at=(3, 0), stat_block="Goblin Warrior"):
    return monster(stat_block, at=at, hp=100)


@pytest.mark.parametrize(
    ("word", "start", "x", "conditions", "is_over"),
    [
        ("Approach", 4, 1, (), True),
        ("Approach", 10, 4, (), False),
        ("Flee", 3, 15, (), True),
        ("Grovel", 3, 3, ("prone",), True),
        ("Halt", 3, 3, (), True),
    ],
)
def test_a_command_is_obeyed_on_the_next_turn_only(word, start, x, conditions, is_over):
    game = skirmish(layout={"height": 1}, ada=caster("Command"), gob=foe((start, 0)))
    game.cast("ada", "Command", "gob", choice=word)
    game.turn("gob")
    assert (game["gob"].at[0], game["gob"].conditions) == (x, conditions)
    assert (TURN_OVER in game.game.turn.done) == is_over
    game.turn("gob")
    assert game["gob"].at[0] == x and TURN_OVER not in game.game.turn.done


def test_a_command_to_drop_empties_the_hands():
    game = skirmish(ada=caster("Command"), pal=hero(at=(2, 0), equipped=["Longsword"]))
    game.cast("ada", "Command", "pal", choice="Drop")
    assert game.turn("pal").one("drop")["names"] == ["Longsword"]


def test_dissonant_whispers_spend_a_reaction_on_flight_which_provokes():
    pal = hero(at=(2, 0), equipped=["Longsword"])
    game = skirmish(layout={"height": 1}, ada=caster("Dissonant Whispers"), pal=pal, gob=foe())
    assert game.with_dice(d6=2).cast("ada", "Dissonant Whispers", "gob").damage == [6]
    assert game["gob"].at == (9, 0) and game["gob"].reaction_used
    assert [name for name, _ in game.asked] == ["pal"]
    game.turn("pal")
    game.cast("ada", "Dissonant Whispers", "gob")
    assert game["gob"].at == (9, 0)


def test_fear_drives_a_creature_off_and_is_shaken_only_out_of_sight():
    game = skirmish(layout={"height": 1}, ada=caster("Fear"), gob=foe())
    game.cast("ada", "Fear", at=(3, 0))
    game.turn("gob")
    assert game["gob"].at == (15, 0) and not game.game.turn.actions
    assert not game.with_dice(d20=PASS).end_turn().all("save")


def test_a_cornered_creature_keeps_its_action_under_fear():
    game = skirmish(layout={"width": 4, "height": 1}, ada=caster("Fear"), gob=foe())
    game.cast("ada", "Fear", at=(3, 0))
    assert game.attack("gob", "ada", "Shortbow").attack["edge"] == -1


def test_a_hypnotic_pattern_holds_until_damage_or_a_shake():
    game = skirmish(ada=caster("Hypnotic Pattern"), a=foe((9, 9)), b=foe((9, 8)), c=foe((20, 9)))
    game.cast("ada", "Hypnotic Pattern", at=(9, 9))
    assert game["a"].conditions == ("charmed", "incapacitated") and game.speed_ft("a") == 0
    game.inflict("a", {"damage": 1})
    assert game["a"].conditions == () and game["b"].conditions
    game.use("a", "Wake", "b")
    assert game["b"].conditions == () and not game.has("ada", "Concentration")


def test_a_creature_that_cannot_be_charmed_is_not_hypnotized():
    game = skirmish(ada=caster("Hypnotic Pattern"), gob=foe((9, 9)))
    game.inflict("gob", {"effect": "Calm", "modifiers": [{"on": "immunity", "of": "charmed"}]})
    game.cast("ada", "Hypnotic Pattern", at=(9, 9))
    assert game["gob"].conditions == ()


def test_slow_allows_an_action_or_a_bonus_action_and_one_attack():
    game = skirmish(ada=caster("Slow"), gob=foe(), bear=foe((1, 0), "Brown Bear"))
    game.cast("ada", "Slow", at=(3, 3))
    assert (game.speed_ft("gob"), game.ac("gob")) == (15, 13)
    game.use("gob", "Disengage")
    with game.refused("gob", "forbidden"):
        game.attack("gob", "ada", "Shortbow")
    game.attack("bear", "ada", "Bite")
    with game.refused("bear", "forbidden"):
        game.attack("bear", "ada", "Claw")


@pytest.mark.parametrize(("face", "attacks"), [(3, 1), (4, 0)])
def test_one_in_four_slowed_spells_fails(face, attacks):
    game = skirmish(ada=caster("Slow"), bo=caster("Fire Bolt", at=(3, 3)), gob=foe((20, 0)))
    game.cast("ada", "Slow", "bo")
    assert len(game.with_dice(d4=face).cast("bo", "Fire Bolt", "gob").all("attack")) == attacks


def test_calm_emotions_holds_fear_off_only_while_it_lasts():
    game = skirmish(ada=caster("Calm Emotions"), pal=hero(at=(9, 9)), gob=foe())
    game.inflict("pal", {"condition": "frightened"}, by="gob")
    game.cast("ada", "Calm Emotions", at=(9, 9))
    assert game["pal"].conditions == ()
    game.inflict("ada", {"end": "Concentration"})
    assert game["pal"].conditions == ("frightened",)


def test_a_calmed_enemy_holds_its_hand_until_it_sees_an_ally_hurt():
    game = skirmish(ada=caster("Calm Emotions"), thug=foe((9, 9), "Bandit"), gob=foe((9, 8)))
    assert game.cast("ada", "Calm Emotions", at=(9, 9)).save["actor"] == "thug"
    with game.refused("thug", "bad_target"):
        game.attack("thug", "ada", "Light Crossbow")
    game.inflict("gob", {"damage": 1}, by="ada")
    assert game.attack("thug", "ada", "Light Crossbow").all("attack")


def test_a_suggestion_ends_only_at_damage_from_the_casters_side():
    game = skirmish(ada=caster("Suggestion"), a=foe(), b=foe((4, 0)))
    game.cast("ada", "Suggestion", "a")
    game.inflict("a", {"damage": 1}, by="b")
    assert game["a"].conditions == ("charmed",)
    game.inflict("a", {"damage": 1}, by="ada")
    assert game["a"].conditions == ()


def test_enthrall_fails_on_those_being_fought():
    game = skirmish(ada=caster("Enthrall"), gob=foe())
    assert game.with_dice(d20=1).cast("ada", "Enthrall", "gob").save["passed"]


def test_a_phantasm_hurts_on_each_of_its_casters_turns_until_it_is_seen_through():
    game = skirmish(ada=caster("Phantasmal Force"), gob=foe())
    assert game.with_dice(d8=3).cast("ada", "Phantasmal Force", "gob").damage == [6]
    assert (game.turn("gob").damage, game.turn("ada").damage) == ([], [6])
    game.with_dice(d20=PASS).use("gob", "Study the Phantasm")
    assert not game.has("ada", "Concentration")


def test_faerie_fire_gives_advantage_even_against_the_invisible():
    game = skirmish(ada=caster("Faerie Fire", "Fire Bolt"), gob=foe((8, 8)))
    game.inflict("gob", {"condition": "invisible"})
    game.cast("ada", "Faerie Fire", at=(8, 8))
    game.turn("gob")
    assert game.cast("ada", "Fire Bolt", "gob").attack["edge"] == 1


def test_produce_flame_is_lit_as_a_bonus_action_and_hurled_as_an_action():
    game = skirmish(ada=caster("Produce Flame"), gob=foe())
    game.cast("ada", "Produce Flame")
    assert game.with_dice(d8=4).use("ada", "Hurl Flame", "gob").damage == [8]


def test_enlarge_takes_more_squares_and_adds_to_damage_until_it_ends():
    pal = hero(at=(2, 2), equipped=["Longsword"])
    game = skirmish(ada=caster("Enlarge/Reduce", at=(6, 3)), pal=pal, gob=foe((3, 2)))
    game.cast("ada", "Enlarge/Reduce", "pal", choice="Enlarge")
    assert game["pal"].squares == 2
    assert game.with_dice(d20=19, d10=3, d4=2).attack("pal", "gob", "Longsword").damage == [5]
    game.inflict("ada", {"end": "Concentration"})
    assert game["pal"].squares == 1


def test_one_that_grows_with_no_room_keeps_its_space():
    game = skirmish(layout={"height": 1}, ada=caster("Enlarge/Reduce"))
    game.cast("ada", "Enlarge/Reduce", "ada", choice="Enlarge")
    assert game.has("ada", "Enlarged") and game["ada"].squares == 1


def test_reduce_leaves_at_least_1_damage():
    game = skirmish(ada=caster("Enlarge/Reduce", at=(2, 0)), gob=foe())
    game.cast("ada", "Enlarge/Reduce", "gob", choice="Reduce")
    assert game.with_dice(d6=1, d4=4).attack("gob", "ada", "Scimitar").damage == [1]


def test_the_levitated_cannot_move_or_trade_blows_with_the_ground():
    game = skirmish(ada=caster("Levitate", at=(2, 0)), gob=foe())
    game.cast("ada", "Levitate", "gob")
    assert game.speed_ft("gob") == 0
    assert not game.with_dice(d20=19).attack("gob", "ada", "Scimitar").attack["hit"]


def test_gaseous_form_drifts_resists_and_cannot_fight():
    game = skirmish(ada=caster("Gaseous Form"), pal=hero(at=(1, 0)), gob=foe((2, 0)))
    game.cast("ada", "Gaseous Form", "pal")
    assert (game.speed_ft("pal"), game.speed_ft("pal", "fly")) == (0, 10)
    assert game.inflict("pal", {"damage": 4, "type": "slashing"}).damage == [2]
    with game.refused("pal", "forbidden"):
        game.attack("pal", "gob")
    game.move("pal", (2, 0))
    game.use("pal", "End Gaseous Form")
    assert game["pal"].at != (2, 0)


def test_blink_takes_its_caster_out_of_reach_and_lets_it_come_back_nearby():
    game = skirmish(ada=caster("Blink"), gob=foe())
    game.with_dice(d6=4).cast("ada", "Blink")
    with game.refused("gob", "total_cover"):
        game.attack("gob", "ada", "Shortbow")
    game.reacting("ada", Use(name="Reappear", at=(0, 2))).with_dice(d6=3).turn("ada")
    assert game["ada"].at == (0, 2)
    assert game.attack("gob", "ada", "Shortbow").all("attack")
