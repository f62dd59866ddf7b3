"""Setting a scenario up as a game, and finding what would keep it from being played."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from tablewright.referee.dice import Dice
from tablewright.referee.game import Game
from tablewright.referee.grid.board import Board
from tablewright.referee.moment import Flow
from tablewright.referee.protocol import DM_SEAT
from tablewright.referee.refusal import nearest, spelling, square_text
from tablewright.referee.rulebook import SRD, Rulebook, Shelf
from tablewright.referee.rules import hands, movement, roster
from tablewright.referee.scenario import Foe, Map, Member, Placed, Scenario
from tablewright.referee.state import Creature

Path = tuple[str | int, ...]
Fault = tuple[Path, str]
_TERRAINS = ("walls", "difficult", "half_cover", "three_quarters_cover", "water")


def rulebook_for(scenario: Scenario) -> Rulebook:
    own = scenario.homebrew
    return Rulebook(own.monsters, own.spells, own.items) if own.model_fields_set else SRD


@lru_cache(maxsize=16)
def board_for(layout: Map) -> Board:
    return Board(layout.width, layout.height, *(getattr(layout, name) for name in _TERRAINS))


def set_up(scenario: Scenario, dice: Dice) -> Game:
    board = board_for(scenario.map)
    game = Game(rulebook_for(scenario), board, dice, scenario.name, scenario.map.light)
    for member in scenario.party:
        add_member(game, member)
    for foe in scenario.monsters:
        if foe.arrives == 1:
            roster.add_monster(game, foe.name, foe.stat_block, foe.at, orders=dict(foe.orders))
    return game


def add_member(game: Game, member: Member) -> Creature:
    build = member.plain()
    kind = f"{member.species} {member.class_name}".lower()
    creature = Creature(member.name, "party", member.name, kind, 0, 0, member.at, build=build)
    creature.orders = dict(member.orders)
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
    yield from missing(rulebook.species, member.species, ("species",))
    yield from missing(rulebook.classes, member.class_name, ("class",))
    for field, shelf in (("feats", rulebook.feats), ("spells", rulebook.spells)):
        for place, name in enumerate(getattr(member, field)):
            yield from missing(shelf, name, (field, place))
    for field in ("equipped", "attuned"):
        for place, name in enumerate(getattr(member, field)):
            yield from missing(rulebook.items, name, (field, place))
    for name in member.carried:
        yield from missing(rulebook.items, name, ("carried", name))
    held = [gear for name in member.equipped if (gear := rulebook.items.get(name))]
    if sum(gear.hands_needed for gear in held) > hands.HANDS:
        yield ("equipped",), "takes more than two hands. Move something to `carried`."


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
