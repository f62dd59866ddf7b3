from fractions import Fraction
from itertools import product
from random import Random

import pytest

from tablewright.referee.grid import areas
from tablewright.referee.grid.board import Board, Paths
from tablewright.referee.grid.cover import Cover, corners, cover, is_open

OPEN = Board(31, 31)
MIDDLE = (15, 15)


def drawn(mask, board=OPEN):
    """The rows of the smallest box that holds the squares."""
    squares = set(board.squares(mask))
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*squares, strict=True))
    return ["".join("#" if (x, y) in squares else "." for x in xs) for y in ys]


def test_p1_a_sphere_starts_at_a_grid_point_and_holds_the_squares_whose_centres_it_holds():
    assert drawn(areas.sphere(OPEN, MIDDLE, 5)) == ["##", "##"]
    assert drawn(areas.sphere(OPEN, MIDDLE, 10)) == [".##.", "####", "####", ".##."]
    assert [row.count("#") for row in drawn(areas.sphere(OPEN, MIDDLE, 20))] == [
        4,
        6,
        8,
        8,
        8,
        8,
        6,
        4,
    ]


def test_a_cone_is_as_wide_as_it_is_far():
    assert drawn(areas.ray(OPEN, MIDDLE, 1, (15, 20), 15, None)) == [".#.", ".#.", "###"]


@pytest.mark.parametrize("toward", [(20, 15), (20, 20), (20, 17)])
def test_a_cone_is_the_same_in_every_quarter_and_spares_its_maker(toward):
    cone = set(OPEN.squares(areas.ray(OPEN, MIDDLE, 1, toward, 30, None)))
    assert MIDDLE not in cone
    for _ in range(3):
        toward, cone = (30 - toward[1], toward[0]), {(30 - y, x) for x, y in cone}
        assert set(OPEN.squares(areas.ray(OPEN, MIDDLE, 1, toward, 30, None))) == cone


@pytest.mark.parametrize(("width_ft", "rows"), [(5, 1), (10, 2)])
def test_a_line_has_its_length_and_width(width_ft, rows):
    assert drawn(areas.ray(OPEN, MIDDLE, 1, (16, 15), 30, width_ft)) == ["######"] * rows


@pytest.mark.parametrize("side", [1, 2, 3, 4])
def test_a_cube_is_square_and_one_beside_its_maker_spares_it(side):
    beside = areas.cube_beside(OPEN, MIDDLE, 1, (20, 15), 5 * side)
    assert drawn(areas.cube(OPEN, MIDDLE, 5 * side)) == drawn(beside) == ["#" * side] * side
    assert beside & OPEN.bit((16, 15)) and not beside & OPEN.bit(MIDDLE)


def test_an_emanation_spreads_from_the_whole_of_a_space():
    assert drawn(areas.emanation(OPEN, MIDDLE, 2, 5)) == ["####"] * 4


def test_no_area_passes_a_wall_or_wraps_round_the_map():
    board = Board(12, 9, walls=[(3, y) for y in range(9)])
    for mask in (
        areas.sphere(board, (1, 4), 20),
        areas.cube(board, (1, 4), 40),
        areas.emanation(board, (1, 4), 1, 30),
        areas.ray(board, (1, 4), 1, (9, 4), 60, None),
        areas.cube_beside(board, (1, 4), 1, (9, 4), 15),
    ):
        assert max(x for x, _ in board.squares(mask)) == 2


def cover_in(*rows):
    """Of T from A. # is a wall, c a creature, - a low obstacle and ! an arrow slit."""
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    where = {sign: [at for at in marks if marks[at] == sign] for sign in "AT#c-!"}
    board = Board(len(rows[0]), len(rows), where["#"], (), where["-"], where["!"])
    return cover(board, corners(*where["A"]), *where["T"], 1, board.mask(where["c"]))


@pytest.mark.parametrize(
    ("rows", "degree"),
    [
        (["A...T"], Cover.NONE),
        (["#####", "A...T", "#####"], Cover.NONE),
        (["..c..", "A...T", "..c.."], Cover.NONE),
        (["A..Tc"], Cover.NONE),
        (["A.c.T"], Cover.HALF),
        (["AcccT"], Cover.HALF),
        (["A..-T"], Cover.HALF),
        (["Ac.!T"], Cover.THREE_QUARTERS),
        ([".....", "A..#T", "....."], Cover.HALF),
        (["A..#...", "...#...", "......T", "...#..."], Cover.THREE_QUARTERS),
        (["..#..", "A.#.T", "..#.."], Cover.TOTAL),
        (["A.#.T"], Cover.TOTAL),
        (["A..#", "..#.", ".#..", "#..T"], Cover.TOTAL),
        (["...#", ".A#.", ".#..", "#..T"], Cover.TOTAL),
        (["A..#", "..#.", ".#T.", "#..."], Cover.TOTAL),
        (["A#", "#T"], Cover.TOTAL),
        (["A..#", ".T#.", ".#..", "#..."], Cover.NONE),
    ],
)
def test_p1_cover_counts_the_blocked_lines_from_the_best_corner(rows, degree):
    assert cover_in(*rows) is degree


def passes_through(start, end, square):
    """Whether a segment meets the inside of a square, by clipping it in exact fractions."""
    low, high = Fraction(0), Fraction(1)
    for a, b, edge in zip(start, end, square, strict=True):
        if a == b:
            return False
        enters, leaves = sorted(Fraction(side - a, b - a) for side in (edge, edge + 1))
        low, high = max(low, enters), min(high, leaves)
    return low < high


@pytest.mark.parametrize("seed", range(8))
def test_cover_behind_a_pillar_agrees_with_exact_geometry(seed):
    pillar = Random(seed).choice(list(product(range(2, 7), repeat=2)))
    board = Board(9, 9, [pillar])
    degrees = [Cover.NONE, Cover.HALF, Cover.HALF, Cover.THREE_QUARTERS, Cover.TOTAL]
    for origin, target in product([(1, 1), (8, 3), (4, 8)], set(board.squares(board.floor))):
        blocked = sum(passes_through(origin, end, pillar) for end in corners(target))
        assert cover(board, [origin], target) is degrees[blocked], (origin, target)


@pytest.mark.parametrize("seed", range(8))
def test_whoever_can_be_shot_at_can_shoot_back(seed):
    random = Random(seed)
    board = Board(8, 8, [at for at in product(range(8), repeat=2) if random.random() < 0.25])
    for a, b in product(board.squares(board.floor), repeat=2):
        assert is_open(board, a, 1, b, 1) == is_open(board, b, 1, a, 1), (a, b)


@pytest.mark.parametrize("seed", range(8))
def test_nothing_is_seen_in_a_part_of_the_map_that_walls_seal_off(seed):
    random = Random(seed)
    board = Board(8, 8, [at for at in product(range(8), repeat=2) if random.random() < 0.4])
    for start in board.squares(board.floor):
        walkable = Paths(board, start, board.floor, [(1, board.floor)]).within(64)
        for sealed in board.squares(board.floor & ~walkable):
            assert not is_open(board, start, 1, sealed, 1), (start, sealed)
