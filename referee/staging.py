"""Setting a scenario up as a game, and finding what would keep it from being played."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from tablewright.referee.characters import legality, outfitting, scores
from tablewright.referee.characters.advancement import LEVEL_XP
from tablewright.referee.characters.legality import Fault, Path
from tablewright.referee.dice import Dice
from tablewright.referee.game import Game
from tablewright.referee.grid.board import Board
from tablewright.referee.homebrew import homebrew_faults
from tablewright.referee.moment import Flow, Moment
from tablewright.referee.protocol import DM_SEAT
from tablewright.referee.refusal import listed, nearest, spelling, square_text
from tablewright.referee.rulebook import SRD, Rulebook, Shelf
from tablewright.referee.rules import hands, movement, roster, triggers
from tablewright.referee.scenario import Foe, Map, Member, Placed, Scenario
from tablewright.referee.state import Creature

_TERRAINS = ("walls", "difficult", "half_cover", "three_quarters_cover", "water")


def rulebook_for(scenario: Scenario) -> Rulebook:
    own = scenario.homebrew
    return Rulebook(own.monsters, own.spells, own.items) if own.model_fields_set else SRD


@lru_cache(maxsize=16)
def board_for(layout: Map) -> Board:
    terrains = (getattr(layout, name) for name in _TERRAINS)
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
    creature.xp, creature.coins_cp = LEVEL_XP[member.level - 1], 100 * (member.gp or 0)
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


def check_scenario(scenario: Scenario) -> list[Fault]:
    """What is wrong beyond its shape: each fault with the path of its field."""
    rulebook = rulebook_for(scenario)
    faults = [*_map_faults(scenario.map), *_name_faults(scenario)]
    if unsound := list(homebrew_faults(scenario.homebrew, rulebook)):
        return faults + unsound  # The other checks would read it.
    for place, member in enumerate(scenario.party):
        faults += [(("party", place, *path), why) for path, why in _member_faults(member, rulebook)]
    for place, foe in enumerate(scenario.monsters):
        faults += missing(rulebook.monsters, foe.stat_block, ("monsters", place, "stat_block"))
    if all(foe.arrives > 1 for foe in scenario.monsters):
        faults.append((("monsters",), "none is there in round 1. Remove one's `arrives`."))
    return faults or list(_place_faults(scenario, rulebook))


def missing(shelf: Shelf[Any], name: str, path: Path) -> list[Fault]:
    if shelf.has(name):
        return []
    close = nearest(name, shelf.names())
    fix = f'Did you mean "{close}"?' if close else "See `tablewright lookup`."
    return [(path, f'"{name}" is not in the rulebook. {fix}')]


def _map_faults(layout: Map) -> Iterator[Fault]:
    for terrain in _TERRAINS:
        for place, (x, y) in enumerate(getattr(layout, terrain)):
            if not (0 <= x < layout.width and 0 <= y < layout.height):
                yield ("map", terrain, place), _off_map((x, y), layout)


def _off_map(at: tuple[int, int], layout: Map) -> str:
    last = square_text((layout.width - 1, layout.height - 1))
    return f"{square_text(at)} is off the map. Use a square from (0, 0) to {last}."


def _everyone(scenario: Scenario) -> Iterator[tuple[Path, Placed]]:
    yield from ((("party", place), one) for place, one in enumerate(scenario.party))
    yield from ((("monsters", place), one) for place, one in enumerate(scenario.monsters))


def _name_faults(scenario: Scenario) -> Iterator[Fault]:
    taken = {spelling(DM_SEAT), ""}
    for path, one in _everyone(scenario):
        if spelling(one.name) in taken:
            yield (*path, "name"), f'"{one.name}" is taken or has no letters. Use another name.'
        taken.add(spelling(one.name))


def _member_faults(member: Member, rulebook: Rulebook) -> Iterator[Fault]:
    unknown = list(legality.unknown_origins(member, rulebook))
    yield from unknown or legality.faults(outfitting.whole(member, rulebook), rulebook)
    for field in ("equipped", "attuned"):
        for place, name in enumerate(getattr(member, field)):
            yield from missing(rulebook.items, name, (field, place))
    for name in member.carried:
        yield from missing(rulebook.items, name, ("carried", name))
    held = [gear for name in member.equipped if (gear := rulebook.items.get(name))]
    if sum(gear.hands_needed for gear in held) > hands.HANDS:
        yield ("equipped",), "takes more than two hands. Move something to `carried`."
    if sum(bool(gear.armor) and not gear.hands_needed for gear in held) > 1:
        yield ("equipped",), "has two suits of armour. Move one to `carried`."


def _place_faults(scenario: Scenario, rulebook: Rulebook) -> Iterator[Fault]:
    board, taken = board_for(scenario.map), 0
    for path, one in _everyone(scenario):
        squares = (
            roster.squares_of(rulebook.monsters[one.stat_block].size) if isinstance(one, Foe) else 1
        )
        if not board.holds(one.at):
            yield (*path, "at"), _off_map(one.at, scenario.map)
        elif not board.bit(one.at) & board.fitting(board.floor & ~taken, squares):
            yield (
                (*path, "at"),
                f"{one.name} has no room at {square_text(one.at)}. Use a free space.",
            )
        elif not isinstance(one, Foe) or one.arrives == 1:
            taken |= board.space(one.at, squares)
