"""Setting a scenario up as a game."""

from __future__ import annotations

from functools import lru_cache

from tablewright.referee.characters import outfitting, scores
from tablewright.referee.characters.advancement import LEVEL_XP
from tablewright.referee.dice import Dice
from tablewright.referee.game import Game
from tablewright.referee.grid.board import Board
from tablewright.referee.moment import Flow, Moment
from tablewright.referee.protocol import DM_SEAT
from tablewright.referee.refusal import listed
from tablewright.referee.rulebook import SRD, Rulebook
from tablewright.referee.rules import hands, movement, roster, triggers
from tablewright.referee.scenario import Map, Member, Scenario
from tablewright.referee.state import Creature

TERRAINS = ("walls", "difficult", "half_cover", "three_quarters_cover", "water")


def rulebook_for(scenario: Scenario) -> Rulebook:
    own = scenario.homebrew
    return Rulebook(own.monsters, own.spells, own.items) if own.model_fields_set else SRD


@lru_cache(maxsize=16)
def board_for(layout: Map) -> Board:
    terrains = (getattr(layout, name) for name in TERRAINS)
    return Board(layout.width, layout.height, *terrains, sunlit=layout.sunlight)


def set_up(scenario: Scenario, dice: Dice) -> Game:
    board = board_for(scenario.map)
    game = Game(rulebook_for(scenario), board, dice, scenario.name, scenario.map.light)
    for member in scenario.party:
        _wake(game, add_member(game, _made_whole(game, member)))
    for foe in scenario.monsters:
        if foe.arrives == 1:
            roster.add_monster(game, foe.name, foe.stat_block, foe.at, orders=dict(foe.orders))
    return game


def _made_whole(game: Game, member: Member) -> Member:
    if member.scores or member.score_method != "rolled":
        return outfitting.whole(member, game.rulebook)
    rolls = scores.roll_scores(game.dice, member.name)
    values = [scores.best_three(faces) for faces in rolls]
    words = f"{member.name} rolls {listed(map(str, values), 'and')} for ability scores."
    game.emit("scores", {"actor": member.name, "rolls": rolls, "text": words})
    return outfitting.whole(member, game.rulebook, values)


def _wake(game: Game, creature: Creature) -> None:
    """A party sets out after a Long Rest, with what that gives. Nobody is asked anything yet."""
    for _ in triggers.fire(Moment.of(game, creature), creature, "long_rest"):
        pass


def add_member(game: Game, member: Member) -> Creature:
    """Just as it is written, whole and legal or not."""
    build = member.plain()
    kind = f"{member.species} {member.class_name}".lower()
    creature = Creature(member.name, "party", member.name, kind, 0, 0, member.at, build=build)
    creature.orders = dict(member.orders)
    creature.xp, creature.coins_cp = LEVEL_XP[member.level - 1], round(100 * (member.gp or 0))
    creature = roster.add(game, creature)
    for name in member.equipped:
        hands.give(game, creature, name, equipped=True)
    for name, quantity in member.carried.items():
        hands.give(game, creature, name, quantity)
    for name in member.attuned:
        if item := hands.carried(game, creature, game.rulebook.items[name].name):
            game.emit("attune", {"actor": member.name, "name": item.name}, item.set(attuned=True))
    return creature


def reinforce(game: Game, scenario: Scenario) -> Flow[None]:
    """Those due this round enter at their square, or the nearest that is free."""
    arrived = []
    for foe in scenario.monsters:
        if foe.arrives == game.scene.round > 1:
            squares = roster.squares_of(game.rulebook.monsters[foe.stat_block].size)
            stranger = Creature(foe.name, "foes", DM_SEAT, "", 0, 0, foe.at, squares)
            if at := movement.nearest_free(game, stranger, foe.at):
                orders = dict(foe.orders)
                arrived.append(
                    roster.add_monster(game, foe.name, foe.stat_block, at, orders=orders)
                )
            else:
                game.emit("unsupported", {"actor": foe.name, "rules": ["arriving on a full map"]})
    if arrived:
        yield from roster.roll_initiative(game, arrived)
