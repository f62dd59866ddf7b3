import pytest

from support.combatants import dummy, fight, fighter, harm, in_hand, option
from support.skirmish import caster
from tablewright.referee.protocol import Attack, Cast, Move, Ready, Use
from tablewright.referee.refusal import RefusalError

SLASH = Attack(target="foe", weapon="Longsword")


def waiting(act=SLASH, when="enemy_moves", me=None, **others):
    me = me or fighter("Longsword", level=5, max_hp=99)
    game = fight(me=me, foe=dummy(at=(5, 0)), **others)
    game.do("me", Ready(when=when, act=act))
    return game


def test_a_readied_attack_is_one_attack_for_the_reaction_once_the_foe_has_come():
    game = waiting().reacting("me", SLASH)
    assert game.game.turn.actions == ()
    charge = game.do("foe", Move(to=(1, 0)), Attack(target="me", weapon="Sword"))
    assert [attack["actor"] for attack in charge.all("attack")] == ["me", "foe"]
    assert game["me"].reaction_used and not game.has("me", "Readied")


def test_a_readied_act_waits_while_it_cannot_reach_or_is_declined():
    game = waiting()
    game.move("foe", (3, 0))
    assert game.asked == []
    game.move("foe", (1, 0))
    assert len(game.asked) == 1 and not game["me"].reaction_used
    assert game.reacting("me", SLASH).move("foe", (1, 1)).all("attack")


def test_a_readied_act_lapses_as_the_next_turn_starts():
    game = waiting()
    game.turn("me")
    game.move("foe", (1, 0))
    assert game.asked == []


def test_an_ally_sets_nothing_off():
    game = waiting(Move(to=(0, 3)), pal=fighter(at=(9, 9)))
    game.move("pal", (9, 8))
    assert game.asked == []


def test_a_standing_order_turns_a_readied_attack_on_whoever_comes():
    game = waiting(me=fighter("Longsword", orders={"Ready": "always"}), other=dummy(at=(0, 5)))
    assert game.move("other", (0, 1)).attack["target"] == "other" and game.asked == []


def test_only_the_readied_act_can_be_taken():
    game = waiting().reacting("me", Use(name="Dodge"))
    with pytest.raises(RefusalError, match="has readied Longsword"):
        game.move("foe", (1, 0))


def test_readying_an_attack_draws_its_weapon():
    assert in_hand(waiting(me=fighter(carried={"Longsword": 1})), "me") == ["Longsword"]


def test_a_readied_move_follows_the_attack_that_sets_it_off():
    retreat = Move(to=(0, 6))
    game = waiting(retreat, "enemy_attacks").reacting("me", retreat)
    kinds = [event.kind for event in game.attack("foe", "me", "Bow").events]
    assert kinds.index("attack") < kinds.index("move") and game["me"].at == (0, 6)
    assert game.game.turn.moved_ft == 0 and game["me"].reaction_used


def test_a_readied_move_that_is_stopped_leaves_the_foes_plan_alone():
    retreat = Move(to=(0, 6))
    game = waiting(retreat).reacting("me", retreat)
    game.reacting("foe", Use(name="Grapple", targets=["me"])).with_dice(d20=2)
    charge = game.do("foe", Move(to=(1, 0)), Attack(target="me", weapon="Sword"))
    assert charge.one("cut_short")["actor"] == "me" and charge.value and game["me"].at == (0, 1)


def test_a_readied_use_can_answer_a_spell():
    dodge = Use(name="Dodge")
    game = fight(mage=caster("Fire Bolt"), foe=dummy(at=(5, 0))).reacting("foe", dodge)
    game.do("foe", Ready(when="enemy_casts", act=dodge))
    assert game.cast("mage", "Fire Bolt", "foe").attack["edge"] == 0
    assert game.has("foe", "Dodging")


def holding(spell, **fields):
    cast = Cast(spell=spell, targets=["foe"], **fields)
    mage = caster(spell, max_hp=99)
    return waiting(cast, me=mage).reacting("me", cast)


def test_a_readied_spell_is_paid_for_at_once_and_keeps_its_level():
    game = holding("Magic Missile", slot_level=2)
    assert game.left("me", "slot 2") == 2 and game.has("me", "Concentration")
    assert game.move("foe", (4, 0)).damage == [8]
    assert game.left("me", "slot 2") == 2 and not game.has("me", "Concentration")


def test_a_spell_can_be_readied_against_one_who_is_not_yet_in_range():
    game = holding("Shocking Grasp")
    assert game.move("foe", (1, 0)).attack["weapon"] == "Shocking Grasp"


def test_a_released_spell_can_need_concentration_of_its_own():
    game = holding("Hold Person")
    game.move("foe", (4, 0))
    game.turn("me")
    assert "paralyzed" in game["foe"].conditions and game.has("me", "Concentration")


@pytest.mark.parametrize("lose", [lambda game: harm(game, "me", 40), lambda game: game.turn("me")])
def test_a_held_spell_is_lost_with_concentration_or_at_the_next_turn(lose):
    game = holding("Magic Missile")
    lose(game)
    assert game.move("foe", (4, 0)).damage == [] and game.game.effects == {}
    assert game.left("me", "slot 1") == 3


def test_readying_even_a_cantrip_ends_earlier_concentration():
    game = fight(me=caster("Fly", "Fire Bolt"), foe=dummy(at=(5, 0)))
    game.cast("me", "Fly")
    game.turn("me")
    game.do("me", Ready(when="enemy_moves", act=Cast(spell="Fire Bolt", targets=["foe"])))
    assert not game.has("me", "Fly")


@pytest.mark.parametrize(
    ("act", "code"),
    [
        (Cast(spell="Misty Step", at=(1, 1)), "wrong_time"),
        (Use(name="Drop Prone"), "wrong_time"),
        (Attack(target="foe", weapon="Greataxe"), "not_owned"),
        (Attack(target="nobody", weapon="Unarmed Strike"), "unknown_name"),
        (Move(), "no_target"),
    ],
)
def test_what_cannot_be_readied_is_refused(act, code):
    game = fight(me=caster("Misty Step"), foe=dummy())
    with game.refused("me", code):
        game.do("me", Ready(when="enemy_moves", act=act))


def test_a_menu_offers_to_ready_an_attack():
    game = fight(me=fighter("Longsword"), foe=dummy(at=(9, 0)))
    game.do("me", *option(game, "me", "Ready the Longsword against foe").acts)
    assert game.has("me", "Readied")
