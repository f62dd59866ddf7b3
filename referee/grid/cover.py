"""Cover, traced from the attacker's best corner to the four corners of the target's square."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from math import gcd

from tablewright.referee.grid.board import Board
from tablewright.referee.protocol import Square


class Cover(IntEnum):
    """The value is the bonus to AC and Dexterity saves."""

    NONE = 0
    HALF = 2
    THREE_QUARTERS = 5
    TOTAL = 99


_BY_LINES_BLOCKED = (Cover.NONE, Cover.HALF, Cover.HALF, Cover.THREE_QUARTERS, Cover.TOTAL)


@lru_cache(maxsize=1 << 16)
def _line(dx: int, dy: int, stride: int) -> tuple[int, tuple[int, ...]]:
    """The squares that a line between two grid points crosses, and the pairs that it runs between.

    A line along an edge or through a corner is blocked only if both squares of a pair are solid.
    Bits count from the square above and left of the line's bounding box.
    """
    left, top = min(dx, 0) - 1, min(dy, 0) - 1

    def bit(x: int, y: int) -> int:
        return 1 << (y - top) * stride + x - left

    if dx == 0:
        ys = range(min(dy, 0), max(dy, 0))
        return 0, tuple(bit(-1, y) | bit(0, v) for y in ys for v in (y - 1, y, y + 1) if v in ys)
    if dy == 0:
        xs = range(min(dx, 0), max(dx, 0))
        return 0, tuple(bit(x, -1) | bit(u, 0) for x in xs for u in (x - 1, x, x + 1) if u in xs)
    crossed = 0
    for x in range(min(dx, 0), max(dx, 0)):
        low, high = sorted((x * dy * (1 if dx > 0 else -1), (x + 1) * dy * (1 if dx > 0 else -1)))
        for y in range(low // abs(dx), -(-high // abs(dx))):
            crossed |= bit(x, y)
    parts = gcd(dx, dy)
    corners = [(dx * i // parts, dy * i // parts) for i in range(1, parts)]
    if dx * dy > 0:
        return crossed, tuple(bit(x, y - 1) | bit(x - 1, y) for x, y in corners)
    return crossed, tuple(bit(x - 1, y - 1) | bit(x, y) for x, y in corners)


def _blocked(board: Board, a: Square, b: Square, solid: int) -> bool:
    (x, y), (u, v) = a, b
    crossed, pairs = _line(u - x, v - y, board.stride)
    solid >>= (y if y < v else v) * board.stride + (x if x < u else u)
    return bool(crossed & solid or (pairs and any(pair & solid == pair for pair in pairs)))


def _squeezes_through(
    board: Board, line: tuple[Square, Square], sides: tuple[Square, Square]
) -> bool:
    """Whether a line starts or ends where two walls meet, and crosses there to their far side.

    `sides` point from each end of the line into the space that has it for a corner.
    """
    for end in 0, 1:
        (x, y), (to_x, to_y), (side_x, side_y) = line[end], line[1 - end], sides[end]
        dx, dy = (to_x - x, to_y - y) if line[0] != line[1] else sides[1 - end]
        has_sides = side_x and (dx or dy)
        if line[end] in board.pinches and has_sides and dx * side_x <= 0 and dy * side_y <= 0:
            return True
    return False


def _inward(point: Square, of: tuple[Square, ...]) -> Square:
    """From one of these grid points toward their middle."""
    return sum(x - point[0] for x, _ in of), sum(y - point[1] for _, y in of)


def _lines_walled(
    board: Board, origin: Square, origins: tuple[Square, ...], ends: tuple[Square, ...]
) -> int:
    if board.pinches.isdisjoint((origin, *ends)):
        return sum(_blocked(board, origin, end, board.opaque) for end in ends)
    return sum(
        _blocked(board, origin, end, board.opaque)
        or _squeezes_through(board, (origin, end), (_inward(origin, origins), _inward(end, ends)))
        for end in ends
    )


def corners(at: Square, squares: int = 1) -> tuple[Square, ...]:
    x, y = at
    return (x, y), (x + squares, y), (x, y + squares), (x + squares, y + squares)


def crosses(board: Board, a: Square, b: Square, mask: int) -> bool:
    """Whether every line between the corners of two squares passes through the mask."""
    return all(_blocked(board, start, end, mask) for start in corners(a) for end in corners(b))


@lru_cache(maxsize=1 << 16)
def is_open(board: Board, at: Square, squares: int, to: Square, to_squares: int) -> bool:
    """Walls leave the second space short of Total Cover from the first."""
    return cover(board, corners(at, squares), to, to_squares) is not Cover.TOTAL


def cover(
    board: Board, origins: Iterable[Square], target: Square, squares: int = 1, bodies: int = 0
) -> Cover:
    """The cover of a space from the best of these grid points. `bodies` are creatures between."""
    origins = tuple(origins)
    return _cover(
        board, origins, target, squares, bodies & _between(board, origins, target, squares)
    )


@lru_cache(maxsize=1 << 13)
def _between(board: Board, origins: tuple[Square, ...], target: Square, squares: int) -> int:
    xs = [x for x, _ in origins] + [target[0], target[0] + squares]
    ys = [y for _, y in origins] + [target[1], target[1] + squares]
    return board.rectangle(min(xs), min(ys), max(xs) - 1, max(ys) - 1)


@lru_cache(maxsize=1 << 13)
def _cover(
    board: Board, origins: tuple[Square, ...], target: Square, squares: int, bodies: int
) -> Cover:
    between = _between(board, origins, target, squares)
    low = (bodies | board.half_cover) & between & ~board.space(target, squares)
    slits = board.three_quarters_cover & between
    walled = board.walls & between
    if not (low or slits or walled):
        return Cover.NONE
    best = Cover.TOTAL
    for square in board.squares(board.space(target, squares)):
        ends = corners(square)
        for origin in origins:
            degree = Cover.NONE
            if walled:
                degree = _BY_LINES_BLOCKED[_lines_walled(board, origin, origins, ends)]
            for mask, gives in (slits, Cover.THREE_QUARTERS), (low, Cover.HALF):
                if mask and degree < gives and any(_blocked(board, origin, e, mask) for e in ends):
                    degree = gives
            if degree is Cover.NONE:
                return degree
            best = min(best, degree)
    return best
