"""Each refusal has a code, the numbers and a way on. `refused` checks that it changes nothing."""

from support.skirmish import caster, hero, monster, skirmish
from tablewright.referee.protocol import Attack, Cast, Move, Use


def ambush(**layout):
    return skirmish(
        kira=hero("Fighter", 3, equipped=["Longsword"]),
        elara=caster("Fire Bolt", "Magic Missile", level=1, at=(0, 2)),
        **{"Goblin 1": monster(at=(4, 0)), "Goblin 2": monster(at=(28, 2))},
        layout=layout,
    )


def told(game, name, code, *acts):
    with game.refused(name, code) as caught:
        game.do(name, *acts)
    return caught.value.reason, caught.value.hint


def test_a_blocked_square_names_a_free_one():
    game = ambush(walls=[(2, 2)])
    assert told(game, "kira", "blocked", Move(to=(2, 2))) == (
        "(2, 2) is blocked.",
        "move to (2, 1).",
    )


def test_a_taken_square_names_who_is_in_it():
    assert told(ambush(), "kira", "blocked", Move(to=(4, 0)))[0] == "(4, 0) is taken by Goblin 1."


def test_too_far_gives_both_distances_and_a_move_that_is_legal():
    game = ambush()
    reason, hint = told(game, "kira", "too_far", Move(to=(0, 7)))
    assert reason == "(0, 7) is 35 ft away and kira has 30 ft left."
    assert hint == "move to (0, 6), or Dash first."
    game.move("kira", (0, 6))


def test_dash_is_suggested_only_if_it_would_get_there():
    game = ambush()
    assert told(game, "kira", "too_far", Move(to=(0, 13)))[1] == "move to (0, 6)."
    assert told(game, "kira", "too_far", Move(to=(0, 12)))[1] == "move to (0, 6), or Dash first."
    game.do("kira", Use(name="Dash"), Move(to=(0, 12)))


def test_a_square_off_the_map_names_one_that_can_be_reached():
    game = ambush()
    assert told(game, "kira", "off_map", Move(to=(-1, 40)))[1] == "move to (0, 6)."
    game.move("kira", (0, 6))


def test_a_square_given_for_a_target_in_sight_changes_nothing():
    game = ambush().with_dice(d20=15)
    assert told(
        game, "kira", "out_of_range", Attack(target="Goblin 1", weapon="Longsword", at=(1, 0))
    )
    blow = Attack(target="Goblin 1", weapon="Longsword", at=(3, 0))
    assert game.do("kira", Move(to=(3, 0)), blow).attack["hit"]


def test_an_unknown_name_suggests_the_nearest():
    act = Attack(target="Gobiln 1", weapon="Longsword")
    assert told(ambush(), "kira", "unknown_name", act)[1] == '"Goblin 1".'


def test_an_ambiguous_name_lists_the_candidates():
    act = Attack(target="goblin", weapon="Longsword")
    assert "Goblin 1 or Goblin 2" in told(ambush(), "kira", "ambiguous_name", act)[0]


def test_case_and_spacing_do_not_matter():
    blow = ambush().do("kira", Move(to=(3, 0)), Attack(target=" GOBLIN1", weapon="long sword"))
    assert (blow.attack["target"], blow.attack["weapon"]) == ("Goblin 1", "Longsword")


def test_a_weapon_not_owned_lists_those_that_are():
    act = Attack(target="Goblin 1", weapon="Shortbow")
    assert told(ambush(), "kira", "not_owned", act)[1] == "Longsword or Unarmed Strike."


def test_an_item_not_owned():
    assert told(ambush(), "kira", "not_owned", Use(name="Potion of Healing"))


def test_a_spell_not_prepared_lists_those_that_are():
    hint = told(ambush(), "elara", "not_prepared", Cast(spell="Bless"))[1]
    assert hint == "Fire Bolt or Magic Missile."


def test_no_slot():
    game, darts = ambush(), Cast(spell="Magic Missile", targets=["Goblin 1"])
    for _ in range(2):
        game.do("elara", darts.model_copy(update={"targets": ["kira"]}))
        game.turn("elara")
    assert (
        told(game, "elara", "no_slot", darts)[0] == "elara has no slot of level 1 or higher left."
    )


def test_out_of_reach_names_a_square_from_which_it_is_not():
    game, act = ambush(), Attack(target="Goblin 1", weapon="Longsword")
    reason, hint = told(game, "kira", "out_of_range", act)
    assert reason == "Goblin 1 is 20 ft away and Longsword reaches 5 ft."
    assert hint == "move to (3, 0) first."
    assert game.do("kira", Move(to=(3, 0)), act).attack


def test_a_spell_out_of_range():
    reason = told(ambush(), "elara", "out_of_range", Cast(spell="Fire Bolt", targets=["Goblin 2"]))[
        0
    ]
    assert reason == "Goblin 2 is 140 ft away and Fire Bolt reaches 120 ft."


def test_a_plan_is_refused_whole_for_its_last_act():
    game, blow = ambush(), Attack(target="Goblin 1", weapon="Longsword")
    told(game, "kira", "no_action", Move(to=(3, 0)), Use(name="Second Wind"), blow, blow)
    assert game["kira"].at == (0, 0) and game.left("kira", "Second Wind") == 2


def test_a_refused_plan_says_which_act_is_at_fault():
    reason, _ = told(ambush(), "kira", "no_action", Use(name="Dash"), Use(name="Dodge"))
    assert reason == "Act 2: kira has no action left for that."


def test_a_spell_not_prepared_suggests_no_reaction():
    game = skirmish(elara=caster("Fire Bolt", "Shield"), goblin=monster())
    assert told(game, "elara", "not_prepared", Cast(spell="Bless"))[1] == "Fire Bolt."
