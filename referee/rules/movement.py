"""Moving: walking a route past Opportunity Attacks and zones, and being pushed or teleported."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import takewhile

from tablewright.referee.asks import Flow
from tablewright.referee.game import Game
from tablewright.referee.grid.board import SQUARE_FT, gap, squared_distance, straight_line
from tablewright.referee.moment import Moment, Prepared
from tablewright.referee.protocol import Move, Square
from tablewright.referee.refusal import RefusalError
from tablewright.referee.rules import (
    detours,
    effects,
    hooks,
    paths,
    senses,
    stats,
    targeting,
    triggers,
    windows,
    zone_risks,
    zones,
)
from tablewright.referee.state import Creature, Side

_SQUARE = re.compile(r"(\d+), ?(\d+)")


def require_one_aim(act: Move) -> None:
    if (act.to, act.toward, act.away_from).count(None) != 2:
        reason = "A move takes exactly one of `to`, `toward` and `away_from`."
        raise RefusalError("no_target", reason, "a square as `to`.")


def _aimed_at(game: Game, name: str) -> Creature:
    try:
        return targeting.creature_named(game, name)
    except RefusalError as refusal:
        if square := _SQUARE.fullmatch(name.strip(" []()")):
            hint = f"`to` [{square[1]},{square[2]}], since that is a square."
            raise RefusalError(refusal.code, refusal.reason, hint) from None
        raise


def prepare(game: Game, mover: Creature, act: Move) -> Prepared:
    moment = Moment.of(game, mover)
    require_one_aim(act)
    reach = paths.reach(game, mover)
    to = act.to
    if to is None:
        other = _aimed_at(game, act.toward or act.away_from or "")
        targeting.require_targetable(moment, other, hostile=False)
        to = reach.toward(other) if act.toward else reach.away_from(other)
    try:
        trip = _trip(reach, to)
    except RefusalError:
        if game.listing or not (blundering := _past_the_hidden(game, mover, to)):
            raise
        return Prepared(blundering, moment, ends_at=to)
    provokes = len(reach.provoked(trip.route))
    risk = zone_risks.added_by(game, mover, trip.route)
    return Prepared(
        lambda: walk(reach, trip, provokes=provokes > 0), moment, "free", provokes, to, risk
    )


def _trip(reach: paths.Reach, to: Square) -> paths.Trip:
    try:
        return reach.trip(to)
    except RefusalError as refusal:
        if reach.game.listing or refusal.code == "off_map":
            raise
        if refusal.code == "blocked":
            _require_room_of_its_own(reach, to)
        elif detour := detours.find(reach, to):
            return detour
        else:
            _require_no_way_over(reach, to)
        raise


def _require_no_way_over(reach: paths.Reach, to: Square) -> None:
    game, mover = reach.game, reach.mover
    for gait in paths.Reach(game, mover, unknown=game.enemies(mover)).gaits:
        aloof = gait.speed in ("fly", "burrow")
        if aloof and gait.paths.cheapest(game.board.bit(to), gait.left_squares):
            reason = "The map is flat, so the referee does not support passing over or under a foe."
            raise RefusalError("not_supported", reason, "a way around.")


def _require_room_of_its_own(reach: paths.Reach, to: Square) -> None:
    """The SRD lets a creature stop in a narrow opening, and Tiny ones share a square."""
    game, mover = reach.game, reach.mover
    others = [
        other
        for other in game.present()
        if other is not mover and not gap(to, mover.squares, other.at, other.squares)
    ]
    if others:
        has_room = all(stats.size(game, one) == paths.TINY for one in (mover, *others))
    else:
        has_room = detours.find(reach, to) is not None
    if has_room:
        reason = f"The referee does not support {mover.name} stopping in less than its own space."
        raise RefusalError("not_supported", reason, "another square.")


def _past_the_hidden(game: Game, mover: Creature, to: Square) -> Callable[[], Flow[None]] | None:
    """A move that only a hidden enemy spoils is made as far as that enemy."""
    hidden = [one for one in game.enemies(mover) if not senses.located(game, mover, one)]
    if not hidden:
        return None
    reach = paths.Reach(game, mover, unknown=hidden)
    trip = _trip(reach, to)
    clear = takewhile(
        lambda at: all(gap(at, mover.squares, one.at, one.squares) for one in hidden), trip.route
    )
    short = trip._replace(route=list(clear))

    def blunder() -> Flow[None]:
        if game.rehearsing:  # The rest of the plan is judged by what the mover knows.
            arrived = game.turn.set(moved_ft=game.turn.moved_ft + sum(trip.costs_ft))
            game.emit("mark", {}, mover.set(at=to), arrived)
            return
        yield from walk(reach, short)
        raise RefusalError("interrupted", f"{mover.name} runs into something unseen.", "")

    return blunder


def walk(reach: paths.Reach, trip: paths.Trip, *, provokes: bool = True) -> Flow[None]:
    """Raises a refusal if the game stops the mover short."""
    game, mover = reach.game, reach.mover
    watched = 0 if game.rehearsing else zones.watched(game, mover)
    squares = [mover.at, *trip.route]
    safe_ft = game.turn.safe_ft if game.turn.actor == mover.name else 0
    walked = 0
    provokes = provokes and not game.rehearsing
    for place, there in enumerate(trip.route) if provokes or watched else ():
        here = squares[place]
        exposed = provokes and sum(trip.costs_ft[: place + 1]) > safe_ft
        enemies = reach.leaving(here, there) if exposed else []
        if enemies or watched & game.board.bit(here):
            conditions = mover.conditions
            walked = yield from _advance(game, mover, trip, walked, place)
            standing = squares[walked], conditions
            for enemy in enemies:
                yield from windows.opportunity(game, enemy, mover, here)
            _require_free_to_go_on(game, mover, trip, walked, standing)
    yield from _advance(game, mover, trip, walked, len(trip.route))
    if trip.route and "sees_move" in game.hooks:
        yield from triggers.fire_around(Moment.of(game, mover), "sees_move", mover)


def _require_free_to_go_on(
    game: Game,
    mover: Creature,
    trip: paths.Trip,
    walked: int,
    before: tuple[Square, tuple[str, ...]],
) -> None:
    in_time = (
        trip.granted
        or game.turn.actor != mover.name
        or sum(trip.costs_ft[walked:]) <= paths.left_ft(game, mover, trip.speed)
    )
    tripped = "prone" in mover.conditions and "prone" not in before[1]
    can_move = mover.status == "up" and stats.speed_ft(game, mover, trip.speed)
    if tripped or mover.at != before[0] or not in_time or not can_move:
        raise RefusalError("interrupted", f"{mover.name} is stopped on the way.", "")


def _advance(game: Game, mover: Creature, trip: paths.Trip, done: int, upto: int) -> Flow[int]:
    """Goes on to the last free square before `upto`, so that no two ever share a square."""
    while upto > done and not is_free(game, mover, trip.route[upto - 1]):
        upto -= 1
    if upto <= done:
        return done
    route, cost_ft, turn = trip.route[done:upto], sum(trip.costs_ft[done:upto]), game.turn
    changes = [mover.set(at=route[-1])]
    if turn.actor == mover.name:
        paid_ft = 0 if trip.granted else cost_ft
        safe_ft = min(turn.safe_ft, paid_ft)
        run_up = (*(turn.run_up or [mover.at]), *route)
        moved_ft = turn.moved_ft + paid_ft - safe_ft
        changes.append(turn.set(moved_ft=moved_ft, safe_ft=turn.safe_ft - safe_ft, run_up=run_up))
    before, dragged = zones.occupancy(game), paths.dragged_by(game, mover)
    payload = {"actor": mover.name, "from": mover.at, "path": route, "feet": cost_ft}
    game.emit("move", payload | {"speed": trip.speed}, *changes)
    for other in dragged:
        if senses.takes_room(game, other) and stats.distance_ft(mover, other) > SQUARE_FT:
            beside = game.board.near(mover.at, mover.squares, 1, other.squares)
            if spot := nearest_free(game, other, other.at, beside):
                _place(game, other, spot, "dragged")
    yield from triggers.fire_travel(game, mover, route)
    yield from _arrive(game, mover, before)
    return upto


def _bring_along(game: Game, carrier: Creature) -> None:
    for rider in game.present() if "carried" in game.hooks else ():
        if rider.at != carrier.at and hooks.standing(game, rider, "carried", other=carrier):
            game.emit("mark", {"mark": "carried"}, rider.set(at=carrier.at))
            _bring_along(game, rider)


def _arrive(game: Game, creature: Creature, before: zones.Occupancy) -> Flow[None]:
    _bring_along(game, creature)
    yield from effects.review(game)
    yield from triggers.fire_entries(game, before)
    if "moved" in game.hooks:
        yield from triggers.fire(Moment.of(game, creature), creature, "moved")


def _free_spots(game: Game, creature: Creature, squares: int) -> int:
    solid = zones.covered(game, lambda zone: zone.solid, creature) if game.zones else 0
    return game.board.fitting(
        game.board.floor & ~senses.in_the_way(game, creature) & ~solid, squares
    )


def is_free(game: Game, creature: Creature, at: Square) -> bool:
    spots = _free_spots(game, creature, creature.squares)
    return game.board.holds(at) and bool(game.board.bit(at) & spots)


def nearest_free(
    game: Game, creature: Creature, near: Square, among: int = -1, squares: int | None = None
) -> Square | None:
    spots = game.board.squares(among & _free_spots(game, creature, squares or creature.squares))
    return min(spots, key=lambda at: squared_distance(at, near), default=None)


def room_for_a_newcomer(game: Game, side: Side, squares: int, near: Square) -> Square | None:
    return nearest_free(game, Creature("", side, "", "", 0, 0, near, squares), near)


def _place(game: Game, creature: Creature, at: Square, how: str) -> None:
    payload = {"actor": creature.name, "from": creature.at, "to": at, "how": how}
    game.emit("displaced", payload, creature.set(at=at))


def displace(game: Game, creature: Creature, at: Square, how: str) -> Flow[None]:
    """Movement that is not walking, and so provokes nothing. `how` is "pushed", "teleported"..."""
    before = zones.occupancy(game)
    _place(game, creature, at, how)
    yield from _arrive(game, creature, before)


def push(game: Game, creature: Creature, source: Creature, feet: int) -> Flow[None]:
    """Straight away from the source, or toward it for negative feet, until it is blocked."""
    dx = 2 * (creature.at[0] - source.at[0]) + creature.squares - source.squares
    dy = 2 * (creature.at[1] - source.at[1]) + creature.squares - source.squares
    at, route, away = creature.at, list[Square](), 1 if feet > 0 else -1
    heading = at[0] + away * dx, at[1] + away * dy
    for there in straight_line(at, heading, abs(feet) // SQUARE_FT):
        if not is_free(game, creature, there) or gap(at, 1, there, 1) != 1:
            break
        if not game.board.neighbours(game.board.bit(at), game.board.floor) & game.board.bit(there):
            break
        at = there
        route.append(at)
    if at != creature.at:
        yield from displace(game, creature, at, "pushed" if feet > 0 else "pulled")
        yield from triggers.fire_travel(game, creature, route)


def edge(game: Game, creature: Creature) -> int:
    """The top left squares from which the creature's space touches the edge of the map."""
    board, size = game.board, creature.squares
    return board.inside & ~board.rectangle(1, 1, board.width - size - 1, board.height - size - 1)
