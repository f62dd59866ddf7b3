"""Legal ways to a square that the plain search misses: changing speed, and squeezing."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations

from tablewright.referee.grid.board import SQUARE_FT, Paths
from tablewright.referee.protocol import Square
from tablewright.referee.rules import paths


def find(reach: paths.Reach, to: Square) -> paths.Trip | None:
    """The cheapest of them that this turn's movement pays for."""
    trips = [*_changing_speed(reach, to), *_squeezing(reach, to)]
    return min(trips, key=lambda trip: sum(trip.costs_ft), default=None)


def _leg(gait: paths.Gait, to: Square, most: int) -> paths.Trip | None:
    ways, board = gait.paths, gait.paths.board
    found = ways.cheapest(board.bit(to), most)
    if found is None:
        return None
    route = ways.route(to, found[0])
    return paths.Trip(
        gait.speed, route, [ways.entry_cost(board.bit(at)) * SQUARE_FT for at in route]
    )


def _changing_speed(reach: paths.Reach, to: Square) -> Iterator[paths.Trip]:
    """What was moved by the first speed is taken from the second."""
    board = reach.board
    for first, second in permutations(reach.gaits, 2):
        for cost, layer in first.paths.by_cost(min(first.left_squares, second.left_squares)):
            for at in board.squares(layer):
                onward = Paths(board, at, second.paths.floor, second.paths.costs)
                end = _leg(second._replace(paths=onward), to, second.left_squares - cost)
                if end and (start := _leg(first, at, cost)):
                    route, costs_ft = start.route + end.route, start.costs_ft + end.costs_ft
                    yield paths.Trip(second.speed, route, costs_ft)


def _squeezing(reach: paths.Reach, to: Square) -> Iterator[paths.Trip]:
    for gait in reach.squeezing_gaits:
        if trip := _leg(gait, to, gait.left_squares):
            yield trip
