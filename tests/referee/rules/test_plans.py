from support.skirmish import caster, hero, monster, skirmish
from tablewright.referee.protocol import Attack, Cast, Move, Proposal, Use
from tablewright.referee.rules import plans

SCIMITAR = Attack(target="kira", weapon="Scimitar")


def test_a_plan_is_cut_short_when_an_opportunity_attack_fells_the_mover():
    game = skirmish(kira=hero(hp=1, at=(0, 0)), goblin=monster(), far=monster(at=(0, 5)))
    game.with_dice(d20=[19]).reacting("goblin", SCIMITAR)
    played = game.do("kira", Move(to=(0, 4)), Attack(target="far", weapon="Unarmed Strike"))
    assert played.one("cut_short")["reason"] == "kira is stopped on the way."
    assert (game["kira"].status, game["kira"].at) == ("dying", (0, 1))


def test_one_felled_while_passing_an_ally_never_shares_its_square():
    walls = [(1, y) for y in range(1, 6)]
    game = skirmish(
        kira=hero(hp=1), ally=hero(at=(0, 1)), goblin=monster(), layout={"walls": walls}
    )
    game.with_dice(d20=[19]).reacting("goblin", SCIMITAR).move("kira", (0, 3))
    assert (game["kira"].status, game["kira"].at) == ("dying", (0, 0))


def test_an_attack_on_one_already_killed_by_the_plan_costs_nothing():
    game = skirmish(kira=hero("Fighter", 2, equipped=["Longsword"]), goblin=monster(hp=1))
    blow = Attack(target="goblin", weapon="Longsword")
    played = game.with_dice(d20=[19]).do("kira", blow, Use(name="Action Surge"), blow)
    assert played.one("cut_short")["reason"] == "goblin is dead."
    assert game.game.turn.actions == (("not magic",),)


def test_an_extra_that_cannot_go_with_the_option_is_dropped_and_shown():
    game = skirmish(kira=hero(), goblin=monster(at=(9, 9)))
    game.turn("kira")
    proposal = Proposal(step=0, seat="", acts=[Move(to=(6, 0))], after=[Move(to=(7, 0))])
    plan = plans.accept(game.game, game["kira"], proposal)
    assert game.run(plans.carry_out(game.game, game["kira"], plan)).one("cut_short")["extra"]
    assert game["kira"].at == (6, 0)


def test_a_rogue_dashes_with_its_action_when_the_bonus_action_is_needed():
    rogue = hero("Rogue", 2, hp=1, carried={"Potion of Healing": 1})
    game = skirmish(shade=rogue, goblin=monster(at=(9, 9)))
    played = game.do("shade", Use(name="Dash"), Use(name="Potion of Healing"))
    assert [use["cost"] for use in played.all("use")] == ["action", "bonus"]


def test_a_standing_order_answers_a_window_unasked():
    game = skirmish(elara=caster("Shield", orders={"Shield": "always"}), goblin=monster())
    blow = game.with_dice(d20=[8]).attack("goblin", "elara", "Scimitar")
    assert not blow.attack["hit"] and game.left("elara", "slot 1") == 3 and not game.asked


def test_a_reaction_spell_cannot_be_cast_at_will():
    game = skirmish(elara=caster("Shield"), goblin=monster())
    with game.refused("elara", "wrong_time"):
        game.do("elara", Cast(spell="Shield"))


def test_a_standing_order_is_matched_whatever_its_case():
    game = skirmish(kira=hero(), goblin=monster(orders={"opportunity attack": "always"}))
    assert game.move("kira", (0, 4)).attack["opportunity"] and not game.asked
