"""Cover, light, and who can see or find whom."""

from __future__ import annotations

from tablewright.referee.game import Game, remembered
from tablewright.referee.grid import cover as tracing
from tablewright.referee.grid.board import SQUARE_FT, gap
from tablewright.referee.grid.cover import Cover
from tablewright.referee.protocol import Square
from tablewright.referee.rules import hooks, stats, zones
from tablewright.referee.schema.terms import Light
from tablewright.referee.state import ABSENT, Creature, Effect

HIDDEN = "Hidden"


@remembered
def bodies(game: Game, *but: Creature) -> int:
    mask, space, all_take_room = 0, game.board.space, "takes_no_room" not in game.hooks
    for creature in game.creatures.values():
        if creature.status in ABSENT or creature in but:
            continue
        if all_take_room or takes_room(game, creature):
            mask |= space(creature.at, creature.squares)
    return mask


def takes_room(game: Game, creature: Creature) -> bool:
    return "takes_no_room" not in game.kit(creature).modifiers


def _some_share(game: Game) -> bool:
    return "enters_space" in game.hooks or "yields_space" in game.hooks


def may_share(game: Game, mover: Creature, other: Creature) -> bool:
    """Whether the mover can stop in the other's space."""
    return _some_share(game) and bool(
        hooks.standing(game, mover, "enters_space", other=other)
        or hooks.standing(game, other, "yields_space", other=mover)
    )


@remembered
def in_the_way(game: Game, mover: Creature) -> int:
    """The squares in which others keep it from stopping. The mover may not have joined yet."""
    if mover.name not in game.creatures:
        return bodies(game)
    if not _some_share(game):
        return bodies(game, mover)
    return bodies(game, mover, *(one for one in game.present() if may_share(game, mover, one)))


def cover_from(
    game: Game, attacker: Creature, target: Creature, origins: tuple[Square, ...] = ()
) -> Cover:
    """From the attacker's space, or from the grid points that an area starts at."""
    if attacker is target and not origins:
        return Cover.NONE
    if not origins and attacker.squares == target.squares == 1:
        around = game.board.near(target.at, 1, 1)
        if around & game.board.bit(attacker.at) and not around & ~game.board.floor:
            return Cover.NONE  # Nobody can stand between two that share a corner.
    origins = origins or tracing.corners(attacker.at, attacker.squares)
    between = bodies(game, attacker, target)
    return tracing.cover(game.board, origins, target.at, target.squares, between)


def clear_line(game: Game, at: Square, squares: int, to: Square, to_squares: int = 1) -> bool:
    return not game.board.walls or tracing.is_open(game.board, at, squares, to, to_squares)


def light_on(game: Game, at: Square, squares: int = 1) -> Light:
    if game.light == "bright" or not game.zones:
        return game.light
    space = game.board.space(at, squares)
    if space & zones.covered(game, lambda zone: zone.light == "bright"):
        return "bright"
    return "dim" if space & zones.covered(game, lambda zone: zone.light) else game.light


def visibility(game: Game, viewer: Creature, at: Square, squares: int = 1) -> Light:
    """How a space looks to this viewer: "dim" is Lightly Obscured, and "dark" cannot be seen."""
    if not clear_line(game, viewer.at, viewer.squares, at, squares):
        return "dark"
    if "unconscious" in viewer.conditions:
        return "dark"
    light = light_on(game, at, squares)
    if light == "bright" and not game.zones and "blinded" not in viewer.conditions:
        return light
    away_ft = max(gap(viewer.at, viewer.squares, at, squares), 1) * SQUARE_FT
    if away_ft <= stats.sense_ft(game, viewer, "blindsight"):
        return "bright"
    if "blinded" in viewer.conditions or _veiled(game, viewer, at, "heavily"):
        return "dark"
    piercing_ft = hooks.adjust(
        stats.sense_ft(game, viewer, "truesight"), hooks.standing(game, viewer, "sees_in_darkness")
    )
    if away_ft <= piercing_ft:
        light = "bright"
    elif _veiled(game, viewer, at, "darkness"):
        return "dark"
    elif away_ft <= stats.sense_ft(game, viewer, "darkvision"):
        light = "dim" if light == "dark" else "bright"
    return "dim" if light == "bright" and _veiled(game, viewer, at, "lightly") else light


def _veiled(game: Game, viewer: Creature, at: Square, obscures: str) -> bool:
    mask = zones.covered(game, lambda zone: zone.obscures == obscures)
    if not mask:
        return False
    ends = game.board.bit(at) | game.board.bit(viewer.at)
    return bool(mask & ends) or tracing.crosses(game.board, viewer.at, at, mask)


def sees(game: Game, viewer: Creature, target: Creature) -> bool:
    if viewer.conditions or target.conditions or game.zones or game.light != "bright":
        return _sees(game, viewer, target)
    in_plain_sight = clear_line(game, viewer.at, viewer.squares, target.at, target.squares)
    return in_plain_sight or _sees(game, viewer, target)


@remembered
def _sees(game: Game, viewer: Creature, target: Creature) -> bool:
    if _sees_unaided(game, viewer, target):
        return True
    links = (origin.effect for _, origin in game.kit(viewer).modifiers.get("shares_senses", ()))
    lenders = (game.creatures[link.about] for link in links if link and link.about)
    return any(one.present and _sees_unaided(game, one, target) for one in lenders)


def _sees_unaided(game: Game, viewer: Creature, target: Creature) -> bool:
    if viewer is target:
        return True
    if visibility(game, viewer, target.at, target.squares) == "dark":
        return False
    return "invisible" not in target.conditions or pierces_invisibility(game, viewer, target)


def pierces_invisibility(game: Game, viewer: Creature, target: Creature) -> bool:
    reach_ft = max(
        stats.sense_ft(game, viewer, "blindsight"), stats.sense_ft(game, viewer, "truesight")
    )
    return (
        max(stats.distance_ft(viewer, target), SQUARE_FT) <= reach_ft
        or bool(hooks.standing(game, viewer, "sees_invisible", other=target))
        or bool(hooks.standing(game, target, "revealed", other=viewer))
    )


def hiding(game: Game, creature: Creature) -> Effect | None:
    if "invisible" not in creature.conditions:
        return None
    return next((effect for effect in game.kit(creature).effects if effect.name == HIDDEN), None)


def located(game: Game, viewer: Creature, target: Creature) -> bool:
    """Whether the viewer knows the target's square. Only hiding keeps that from anyone."""
    if viewer.side == target.side or not (target.conditions and hiding(game, target)):
        return True
    felt = stats.distance_ft(viewer, target) <= stats.sense_ft(game, viewer, "tremorsense")
    tracked = hooks.standing(game, target, "tracked", other=viewer)
    tracked = tracked or hooks.standing(game, viewer, "locates", other=target)
    return felt or bool(tracked) or sees(game, viewer, target)
