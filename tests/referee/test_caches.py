"""Whatever is kept for speed is dropped when what it was worked out from changes."""

import gc
import weakref

from support.skirmish import hero, monster, skirmish
from tablewright.agents.scripted import ScriptedSeat
from tablewright.referee import staging
from tablewright.referee.dice import Dice
from tablewright.referee.grid.board import Board
from tablewright.referee.protocol import Attack, Move, Proposal
from tablewright.referee.rulebook import SRD, Rulebook
from tablewright.referee.rules import fight, hands, paths, plans, senses, strikes
from tablewright.referee.scenario import Scenario
from tablewright.referee.schema.entries import Gear
from tablewright.referee.table import Table
from tablewright.referee.views.own_sheet import own_sheet

SLOWED = {"on": "speed", "add": -10}


def scenario(**kira):
    return Scenario.model_validate(
        {
            "name": "yard",
            "title": "A Yard",
            "scene": "A yard.",
            "map": {"width": 5, "height": 5},
            "party": [{"name": "Kira", "class": "Fighter", "at": [0, 0], **kira}],
            "monsters": [{"name": "Rat", "stat_block": "Giant Rat", "at": [4, 4]}],
        }
    )


def test_a_number_follows_effects_items_and_exhaustion():
    game = skirmish(kira=hero(carried={"Chain Mail": 1}))
    assert (game.speed_ft("kira"), game.ac("kira")) == (30, 10)
    game.game.emit("test", {}, game["kira"].set(exhaustion=1))
    assert game.speed_ft("kira") == 25
    mail = hands.carried(game.game, game["kira"], "Chain Mail")
    game.game.emit("test", {}, mail.set(equipped=True))
    assert (game.speed_ft("kira"), game.ac("kira")) == (15, 16)
    game.inflict("kira", {"effect": "Slowed", "modifiers": [SLOWED]})
    assert game.speed_ft("kira") == 5


def test_a_number_that_a_rule_reads_from_the_state_is_never_kept():
    limping = SLOWED | {"when": {"me": {"bloodied": True}}}
    for modifier, speeds in (limping, (30, 20)), ({"on": "speed", "add": "hp"}, (40, 31)):
        game = skirmish(kira=hero(hp=10, max_hp=10))
        game.inflict("kira", {"effect": "Odd", "modifiers": [modifier]})
        unhurt = game.speed_ft("kira")
        game.game.emit("test", {}, game["kira"].set(hp=1))
        assert (unhurt, game.speed_ft("kira")) == speeds


def test_a_number_follows_a_creature_into_a_zone_and_out():
    game = skirmish(kira=hero(at=(5, 0)), goblin=monster(at=(0, 0)))
    zone = {"area": {"shape": "emanation", "size_ft": 10}, "modifiers": [SLOWED]}
    speeds = [game.speed_ft("kira")]
    game.inflict("goblin", {"effect": "Mire", "zones": [zone]})
    for at in (1, 0), (5, 0):
        game.game.emit("test", {}, game["kira"].set(at=at))
        speeds.append(game.speed_ft("kira"))
    assert speeds == [30, 20, 30]


def test_a_sheet_shows_a_versatile_weapon_by_the_hands_that_are_free():
    game = skirmish(kira=hero(equipped=["Longsword"]), goblin=monster())
    assert "1d10" in own_sheet(game.game, game["kira"]).weapons[0]
    game.with_dice(d20=1).use("kira", "Grapple", "goblin")
    assert "1d8" in own_sheet(game.game, game["kira"]).weapons[0]


def test_a_weapon_on_the_ground_counts_only_within_reach():
    game = skirmish(kira=hero(equipped=["Longsword"]))
    hands.drop_held(game.game, game["kira"])
    assert "Longsword" in strikes.of_creature(game.game, game["kira"])
    game.move("kira", (3, 0))
    assert "Longsword" not in strikes.of_creature(game.game, game["kira"])


def test_a_rehearsal_leaves_no_kit_and_no_roll_call_behind():
    game = skirmish(kira=hero(), goblin=monster())
    with game.game.rehearsal():
        game.inflict("kira", {"effect": "Slowed", "modifiers": [SLOWED]})
        game.game.emit("test", {}, game["goblin"].set(status="fled"))
        assert (game.speed_ft("kira"), len(game.game.present())) == (20, 1)
    assert (game.speed_ft("kira"), len(game.game.present())) == (30, 2)


def test_the_outcome_and_the_enemies_follow_status_and_side():
    game = skirmish(kira=hero(), goblin=monster()).game
    kira, goblin = game.creatures.values()
    found = []
    for fields in {}, {"side": "party"}, {"side": "foes"}, {"status": "fled"}:
        game.emit("test", {}, goblin.set(**fields))
        found.append((fight.outcome(game), game.enemies(kira)))
    assert found == [(None, [goblin]), ("victory", []), (None, [goblin]), ("victory", [])]


def test_what_was_worked_out_after_one_rehearsed_move_is_not_used_after_another():
    game = skirmish(kira=hero()).game
    kira = game.creatures["kira"]
    for at in (1, 1), (2, 2), (1, 1):
        with game.rehearsal():
            game.emit("test", {}, kira.set(at=at))
            assert senses.bodies(game) == game.board.bit(at)
    assert senses.bodies(game) == game.board.bit((0, 0))


def test_an_accepted_act_is_checked_again_if_the_game_has_moved_on():
    game = skirmish(kira=hero(), goblin=monster(at=(3, 0)))
    game.turn("kira")
    acts = [Move(to=(2, 0)), Attack(target="goblin", weapon="Unarmed Strike")]
    plan = plans.accept(game.game, game["kira"], Proposal(step=0, seat="", acts=acts))
    game.game.emit("test", {}, game["goblin"].set(at=(9, 0)))
    played = game.run(plans.carry_out(game.game, game["kira"], plan))
    assert "35 ft away" in played.one("cut_short")["reason"]


def test_a_new_map_has_new_paths():
    game = skirmish(kira=hero()).game
    kira = game.creatures["kira"]
    assert paths.reach(game, kira).stops & game.board.bit((1, 1))
    game.move_to(Board(30, 30, walls=[(1, 1)]), "bright")
    assert not paths.reach(game, kira).stops & game.board.bit((1, 1))


def test_an_entry_that_is_replaced_is_not_remembered():
    rulebook, found = Rulebook(), []
    for speed_ft in 10, 40:
        beast = SRD.monsters["Wolf"].model_copy(update={"speed_ft": {"walk": speed_ft}})
        rulebook.monsters.add("Beast", beast)
        rulebook.items.add("Boots", Gear(modifiers=[{"on": "speed", "add": speed_ft}]))
        game = skirmish(beast=monster("Beast"), kira=hero(equipped=["Boots"]), rulebook=rulebook)
        found.append((game.speed_ft("beast"), game.speed_ft("kira")))
    assert found == [(10, 40), (40, 70)]


def test_games_of_one_scenario_begin_alike_and_share_no_state():
    yard = scenario()
    first = staging.set_up(yard, Dice(1))
    opening, state = list(first.events), first.state.plain()
    first.emit("test", {}, first.creatures["Kira"].set(hp=1))
    hands.drop_held(first, first.creatures["Kira"])
    second = staging.set_up(yard, Dice(2))
    assert (second.events, second.state.plain()) == (opening, state)


def test_an_opening_that_takes_dice_is_rolled_for_each_game():
    yard = scenario(score_method="rolled")
    builds = [staging.set_up(yard, Dice(seed)).creatures["Kira"].build for seed in (1, 2, 1)]
    assert builds[0] == builds[2] != builds[1]


def test_a_finished_table_is_freed_without_the_garbage_collector():
    table, seat = Table(scenario(), 1), ScriptedSeat()
    gc.disable()
    try:
        while table.request:
            table.propose(seat.propose(table.request))
        game = weakref.ref(table.game)
        del table
        assert game() is None
    finally:
        gc.enable()
