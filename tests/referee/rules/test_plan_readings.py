"""A plan is refused only if no way of paying for it, and no fall of the dice, makes it legal."""

import pytest

from support.skirmish import caster, hero, monster, skirmish
from tablewright.referee.protocol import Attack, Cast, Move, Proposal, Use
from tablewright.referee.rules import plans

CORRIDOR = {"walls": [(x, 1) for x in range(30)]}


def blow(weapon="Longsword", target="goblin"):
    return Attack(target=target, weapon=weapon)


def swordsman(level=1, **others):
    return hero("Fighter", level, equipped=["Longsword"], **others)


def costs(played):
    return [paid["cost"] for paid in played.all("pay")]


@pytest.mark.parametrize(("d20", "ends_at"), [(20, (0, 4)), (1, (0, 0))])
def test_a_move_may_count_on_an_escape(d20, ends_at):
    game = skirmish(kira=hero(), goblin=monster())
    game.inflict("kira", {"grapple": 12}, by="goblin")
    played = game.with_dice(d20=[d20]).do("kira", Use(name="Escape"), Move(to=(0, 4)))
    assert game["kira"].at == ends_at
    assert bool(played.all("cut_short")) == (d20 == 1)


@pytest.mark.parametrize(("d20", "ends_at"), [(19, (4, 0)), (2, (0, 0))])
def test_a_move_may_count_on_felling_whoever_is_in_the_way(d20, ends_at):
    game = skirmish(kira=swordsman(), goblin=monster(hp=1), layout=CORRIDOR)
    game.with_dice(d20=[d20]).do("kira", blow(), Move(to=(4, 0)))
    assert game["kira"].at == ends_at


def test_a_ruling_on_such_a_plan_gives_away_no_hit_points():
    game = skirmish(kira=swordsman(5), goblin=monster(hp=500), layout=CORRIDOR)
    played = game.do("kira", blow(), blow(), Move(to=(4, 0)))
    assert len(played.all("attack")) == 2 and played.all("cut_short")


def test_a_move_may_count_on_a_shove():
    game = skirmish(kira=hero(), goblin=monster())
    shove = Use(name="Shove", targets=["goblin"], choice="Push")
    game.with_dice(d20=[1]).do("kira", shove, Move(to=(1, 0)))
    assert (game["kira"].at, game["goblin"].at) == ((1, 0), (2, 0))


def test_a_release_may_count_on_a_grapple():
    game = skirmish(kira=hero(), goblin=monster())
    acts = [Use(name=name, targets=["goblin"]) for name in ("Grapple", "Release")]
    assert not game.with_dice(d20=[1]).do("kira", *acts).all("cut_short")


def test_hoping_for_luck_leaves_no_trace():
    game = skirmish(kira=swordsman(), goblin=monster(), layout=CORRIDOR)
    game.turn("kira")
    before = game.game.state.plain(), list(game.game.events), dict(game.game.effect_rules)
    plans.accept(game.game, game["kira"], Proposal(step=0, seat="", acts=[blow(), Move(to=(4, 0))]))
    assert (game.game.state.plain(), game.game.events, game.game.effect_rules) == before
    assert not game.dice.drawn and not game.game.rehearsing


@pytest.mark.parametrize(
    ("then", "code"),
    [(Move(to=(0, 7)), "too_far"), (blow(), "no_action"), (Use(name="Dodge"), "no_action")],
)
def test_no_luck_saves_a_plan_that_is_illegal_however_the_dice_fall(then, code):
    game = skirmish(kira=swordsman(), goblin=monster())
    with game.refused("kira", code):
        game.do("kira", blow(), then)


@pytest.mark.parametrize("then", [Use(name="Dodge"), blow("Quarterstaff")])
def test_a_monk_may_take_the_bonus_strike_before_its_action(then):
    game = skirmish(lin=hero("Monk", equipped=["Quarterstaff"]), goblin=monster(hp=50))
    assert costs(game.do("lin", blow("Unarmed Strike"), then))[0] == "bonus"


def test_the_nick_attack_may_come_between_two_others():
    gear = {"equipped": ["Shortsword", "Scimitar"], "carried": {"Rapier": 1}}
    kira = hero("Fighter", 5, masteries=["Scimitar"], **gear)
    game = skirmish(kira=kira, goblin=monster(hp=50))
    played = game.do("kira", blow("Shortsword"), blow("Scimitar"), blow("Rapier"))
    assert costs(played) == ["attack", "free", "attack"]


def test_a_hasted_attack_may_come_before_a_spell():
    game = skirmish(mage=caster("Haste", "Fire Bolt"), goblin=monster(hp=50))
    game.cast("mage", "Haste", "mage")
    game.turn("mage")
    bolt = Cast(spell="Fire Bolt", targets=["goblin"])
    assert len(game.do("mage", blow("Unarmed Strike"), bolt).all("attack")) == 2


def test_a_weapon_may_be_stowed_and_another_drawn_by_name_before_the_attack():
    game = skirmish(kira=swordsman(carried={"Maul": 1}), goblin=monster(hp=50))
    change = Use(name="Stow", choice="Longsword"), Use(name="Draw", choice="Maul")
    with game.refused("kira", "no_action"):
        game.do("kira", *change, Use(name="Dodge"))
    with game.refused("kira", "no_action"):
        game.do("kira", *change, Use(name="Stow", choice="Maul"), blow("Unarmed Strike"))
    assert game.do("kira", *change, blow("Maul")).attack["weapon"] == "Maul"
