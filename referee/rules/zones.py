"""Where areas and zones lie on the map, and whom they cover."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tablewright.referee.game import Game
from tablewright.referee.grid import areas
from tablewright.referee.moment import Moment, Origin
from tablewright.referee.protocol import Square
from tablewright.referee.schema.rule import Area, Modifier, Trigger, Zone
from tablewright.referee.state import Creature


def area_squares(moment: Moment, area: Area, at: Square | None, *, placed: bool) -> int:
    """`placed` areas lie around `at`. The others come from `moment.me` and point toward it."""
    board, me = moment.game.board, moment.me
    size_ft = area.size_ft.number(moment)
    if at is None or (area.shape == "emanation" and not placed):
        return areas.emanation(board, me.at, me.squares, size_ft)
    match area.shape:
        case "emanation":
            return areas.emanation(board, at, 1, size_ft)
        case "sphere" | "cylinder":
            return areas.sphere(board, at, size_ft)
        case "cube" if placed:
            return areas.cube(board, at, size_ft)
        case "cube":
            return areas.cube_beside(board, me.at, me.squares, at, size_ft)
    width_ft = area.width_ft if area.shape == "line" else None
    return areas.ray(board, me.at, me.squares, at, size_ft, width_ft)


def affects(area: Area, user: Creature, creature: Creature) -> bool:
    match area.affects:
        case "allies":
            return creature.side == user.side
        case "enemies" | "chosen":
            return creature.side != user.side
        case "others":
            return creature is not user
    return creature is not user or area.shape != "emanation"


def squares(game: Game, zone: Zone, origin: Origin, holder: Creature) -> int:
    at = origin.effect.at if origin.effect else None
    moment = Moment(game, holder, holder, origin, origin.power)
    if (at is None and not holder.present) or (zone.when and not zone.when.holds(moment)):
        return 0
    return area_squares(moment, zone.area, at, placed=True)


def covered(game: Game, wanted: Callable[[Zone], object], mover: Creature | None = None) -> int:
    """The squares of all zones of a sort; with a mover, only of those that affect it."""
    mask = 0
    for zone, origin, holder in game.zones:
        if wanted(zone) and (mover is None or affects(zone.area, holder, mover)):
            mask |= squares(game, zone, origin, holder)
    return mask


def holds(game: Game, zone: Zone, origin: Origin, holder: Creature, creature: Creature) -> bool:
    space = game.board.space(creature.at, creature.squares)
    return affects(zone.area, holder, creature) and bool(
        space & squares(game, zone, origin, holder)
    )


def modifiers_on(game: Game, creature: Creature, hook: str) -> Iterator[tuple[Modifier, Origin]]:
    for zone, origin, holder in game.zones:
        for modifier in zone.modifiers:
            if hook in modifier.on and holds(game, zone, origin, holder, creature):
                yield modifier, origin


def triggers_on(
    game: Game, creature: Creature, hook: str
) -> Iterator[tuple[Trigger, Origin, Creature]]:
    for zone, origin, holder in game.zones:
        for trigger in zone.triggers:
            if hook in trigger.on and holds(game, zone, origin, holder, creature):
                yield trigger, origin, holder


def occupancy(game: Game) -> set[tuple[int, str, str]]:
    """Who is in which of the zones that act on entry, to compare before and after a move."""
    return {
        (id(zone), holder.name, creature.name)
        for zone, origin, holder in game.zones
        if any("enter" in trigger.on for trigger in zone.triggers)
        for creature in game.present()
        if holds(game, zone, origin, holder, creature)
    }
