"""The bitboards against plain sets of squares and a plain Dijkstra."""

import heapq
from itertools import pairwise, product
from random import Random

import pytest

from tablewright.referee.grid.board import Board, Paths, gap

STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def space(at, size):
    return {(at[0] + x, at[1] + y) for x, y in product(range(size), repeat=2)}


def random_map(seed):
    """A board, the width of a mover, and what each square that it fits in costs to enter."""
    random = Random(seed)
    width, height, size = random.randint(3, 12), random.randint(3, 12), random.choice((1, 1, 2))
    squares = list(product(range(width), range(height)))
    walls = {at for at in squares if random.random() < 0.2 / size**2} - space((0, 0), size)
    floor = set(squares) - walls
    costs = {at: random.choice((1, 1, 2, 3)) for at in squares if space(at, size) <= floor}
    return Board(width, height, walls), size, costs


def steps_from(at, costs):
    x, y = at
    for dx, dy in STEPS:
        if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= costs.keys():
            yield x + dx, y + dy


def dijkstra(costs):
    best, queue = {}, [(0, (0, 0))]
    while queue:
        cost, at = heapq.heappop(queue)
        if at not in best:
            best[at] = cost
            for there in steps_from(at, costs):
                heapq.heappush(queue, (cost + costs[there], there))
    return best


@pytest.mark.parametrize("seed", range(60))
def test_paths_cost_what_dijkstra_finds_and_are_walkable(seed):
    board, size, costs = random_map(seed)
    floor = board.fitting(board.floor, size)
    assert set(board.squares(floor)) == costs.keys()
    masks = [(cost, board.mask(at for at in costs if costs[at] == cost)) for cost in (1, 2, 3)]
    paths = Paths(board, (0, 0), floor, masks)
    found = {at: cost for cost, layer in paths.by_cost() for at in board.squares(layer)}
    assert found == dijkstra(costs)
    for end, cost in found.items():
        route = [(0, 0), *paths.route(end, cost)]
        assert route[-1] == end and sum(costs[at] for at in route[1:]) == cost
        assert all(there in steps_from(here, costs) for here, there in pairwise(route))


@pytest.mark.parametrize(("size", "mover", "within"), list(product((1, 3), (1, 2), (0, 1, 2))))
def test_distances_are_between_the_nearest_squares_of_two_spaces(size, mover, within):
    board, target = Board(9, 8), space((1, 3), size)
    apart = {
        at: min(max(abs(a - x), abs(b - y)) for a, b in target for x, y in space(at, mover))
        for at in board.squares(board.inside)
    }
    assert all(gap(at, mover, (1, 3), size) == squares for at, squares in apart.items())
    near = set(board.squares(board.near((1, 3), size, within, mover)))
    assert near == {at for at in apart if apart[at] <= within}
    touching = board.touching(board.mask(target), mover) & board.inside
    assert set(board.squares(touching)) == {at for at in apart if not apart[at]}


def test_of_equally_short_routes_one_that_provokes_nothing_is_taken():
    board = Board(7, 5)
    paths, reach = Paths(board, (0, 2), board.floor, [(1, board.floor)]), board.near((3, 1), 1, 1)
    cost, _ = paths.cheapest(board.bit((6, 2)))
    assert paths.route((6, 2), cost) == [(x, 2) for x in range(1, 7)]
    assert cost == 6 and not board.mask(paths.route((6, 2), cost, [reach])) & reach


def test_a_route_can_start_where_nobody_could_stand():
    board = Board(4, 1, walls=[(0, 0)])
    paths = Paths(board, (0, 0), board.floor, [(1, board.floor)])
    cost, _ = paths.cheapest(board.bit((2, 0)))
    assert paths.route((2, 0), cost) == [(1, 0), (2, 0)]


def test_a_route_through_the_largest_maze_is_whole():
    walls = [(x, y) for y in range(1, 100, 2) for x in range(100) if x != (99, 0)[y // 2 % 2]]
    board = Board(100, 100, walls=walls)
    paths = Paths(board, (0, 0), board.floor, [(1, board.floor)])
    cost, _ = paths.cheapest(board.bit((50, 98)))
    route = paths.route((50, 98), cost)
    assert len(route) == cost > 4000 and route[-1] == (50, 98)
    assert all(gap(a, 1, b, 1) == 1 for a, b in pairwise([(0, 0), *route]))
