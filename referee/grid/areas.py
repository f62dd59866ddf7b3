"""Areas of effect as sets of squares. A square is in an area if its centre is."""

from __future__ import annotations

from functools import lru_cache
from math import sqrt

from tablewright.referee.grid.board import SQUARE_FT, Board
from tablewright.referee.grid.cover import Cover, corners, cover
from tablewright.referee.protocol import Square

_ROUNDING = 1e-9


def _unblocked(board: Board, origins: tuple[Square, ...], mask: int) -> int:
    mask &= ~board.walls
    if not board.walls:
        return mask
    return board.mask(
        at for at in board.squares(mask) if cover(board, origins, at) is not Cover.TOTAL
    )


@lru_cache(maxsize=4096)
def sphere(board: Board, point: Square, radius_ft: int) -> int:
    """Centred on the grid point at the top left of the square `point`."""
    radius = radius_ft // SQUARE_FT
    x, y = point
    box = board.rectangle(x - radius, y - radius, x + radius - 1, y + radius - 1)
    inside = board.mask(
        (sx, sy)
        for sx, sy in board.squares(box)
        if (2 * (sx - x) + 1) ** 2 + (2 * (sy - y) + 1) ** 2 <= 4 * radius**2
    )
    return _unblocked(board, (point,), inside)


@lru_cache(maxsize=4096)
def cube(board: Board, centre: Square, side_ft: int) -> int:
    """Centred on the square, or for an even side on the grid point at its top left."""
    side = side_ft // SQUARE_FT
    left, top = centre[0] - side // 2, centre[1] - side // 2
    box = board.rectangle(left, top, left + side - 1, top + side - 1)
    return _unblocked(board, corners(centre), box)


@lru_cache(maxsize=4096)
def emanation(board: Board, at: Square, squares: int, distance_ft: int) -> int:
    """Measured as ranges are, so that "within 10 feet" and a 10-foot Emanation agree."""
    return _unblocked(
        board, corners(at, squares), board.near(at, squares, distance_ft // SQUARE_FT)
    )


def _heading(at: Square, squares: int, toward: Square) -> tuple[float, float]:
    return toward[0] + 0.5 - at[0] - squares / 2, toward[1] + 0.5 - at[1] - squares / 2


def cube_beside(board: Board, at: Square, squares: int, toward: Square, side_ft: int) -> int:
    """Against the face or corner of a space that looks toward a square."""
    side = side_ft // SQUARE_FT
    dx, dy = _heading(at, squares, toward)

    def first(start: int, along: float, across: float) -> int:
        if 2 * abs(along) < abs(across):
            return start + (squares - side) // 2
        return start + squares if along > 0 else start - side

    left, top = first(at[0], dx, dy), first(at[1], dy, dx)
    box = board.rectangle(left, top, left + side - 1, top + side - 1)
    return _unblocked(board, corners(at, squares), box)


@lru_cache(maxsize=4096)
def ray(
    board: Board, at: Square, squares: int, toward: Square, length_ft: int, width_ft: int | None
) -> int:
    """A line of this width, or with none a cone, from the edge of a space toward a square."""
    dx, dy = _heading(at, squares, toward)
    longest = max(abs(dx), abs(dy))
    if not longest:
        return 0
    origin_x = at[0] + squares / 2 * (1 + dx / longest)
    origin_y = at[1] + squares / 2 * (1 + dy / longest)
    norm = sqrt(dx * dx + dy * dy)
    length = length_ft // SQUARE_FT
    inside = 0
    for x, y in board.squares(board.near(at, squares, length) & ~board.space(at, squares)):
        offset_x, offset_y = x + 0.5 - origin_x, y + 0.5 - origin_y
        along = (offset_x * dx + offset_y * dy) / norm
        aside = (offset_y * dx - offset_x * dy) / norm
        if width_ft is None:
            fits = abs(aside) <= along / 2 + _ROUNDING
        else:
            # One edge is open, or a line 10 feet wide would cover three rows.
            half = width_ft / SQUARE_FT / 2
            fits = -half + _ROUNDING < aside <= half + _ROUNDING
        if fits and 0 < along <= length + _ROUNDING:
            inside |= board.bit((x, y))
    return _unblocked(board, corners(at, squares), inside)
