"""Deals tables out to long-lived Ray actors, a few at a time, as each has room."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tablewright.referee.record.batch import Standing
from tablewright.runner.local_ray import local_ray
from tablewright.runner.loop import Ticket
from tablewright.runner.worker import Worker

# So many in a row mean that a server is down, and the other tables are better left for a resume.
MAX_FAILURES_IN_A_ROW = 32
_MAX_BULK_HAND = 16
_STOP_TIMEOUT_S = 20


@dataclass(frozen=True, slots=True)
class Spread:
    """How tables are dealt. A hand is the tables that one call to an actor plays."""

    workers: int
    hands_in_play: int
    hand_size: int

    @classmethod
    def in_bulk(cls, tables: int, workers: int) -> Spread:
        """For tables that never wait: large hands, and one in reserve for each worker."""
        workers = min(workers, tables)
        return cls(workers, 2 * workers, min(_MAX_BULK_HAND, math.ceil(tables / (2 * workers))))

    @classmethod
    def one_by_one(cls, tables: int, workers: int, concurrency: int) -> Spread:
        """For tables that wait on a model: each is replaced as soon as it ends."""
        return cls(min(workers, tables, concurrency), concurrency, 1)


def play_in_pool(
    tickets: Sequence[Ticket],
    spread: Spread,
    worker_arguments: tuple[Any, ...],
    on_ended: Callable[[Standing], None],
) -> dict[str, list[int]]:
    """Returns the tables that were lost with a worker, under the reason."""
    with local_ray(spread.workers):
        import ray

        actor_class: Any = ray.remote(Worker)
        actor_class = actor_class.options(max_concurrency=spread.hands_in_play + 1)
        actors = [actor_class.remote(*worker_arguments) for _ in range(spread.workers)]
        try:
            return _deal(tickets, spread, actors, on_ended)
        finally:
            stops = [actor.stop.remote() for actor in actors]
            ray.wait(stops, num_returns=len(stops), timeout=_STOP_TIMEOUT_S)


def _deal(
    tickets: Sequence[Ticket],
    spread: Spread,
    actors: list[Any],
    on_ended: Callable[[Standing], None],
) -> dict[str, list[int]]:
    import ray

    size = spread.hand_size
    hands = deque(tickets[start : start + size] for start in range(0, len(tickets), size))
    # An actor stands here once for each hand that it has room for.
    free = deque(actors[place % len(actors)] for place in range(spread.hands_in_play))
    in_play: dict[Any, tuple[Any, Sequence[Ticket]]] = {}
    lost: dict[str, list[int]] = {}
    failures_in_a_row = 0
    while True:
        while hands and free and failures_in_a_row < MAX_FAILURES_IN_A_ROW:
            actor, hand = free.popleft(), hands.popleft()
            in_play[actor.play.remote(hand)] = actor, hand
        if not in_play:
            return lost
        [done], _ = ray.wait(list(in_play))
        actor, hand = in_play.pop(done)
        try:
            standings = ray.get(done)
        except ray.exceptions.RayError as error:
            reason = f"The table's worker was lost. {_cause(error)}"
            lost.setdefault(reason, []).extend(ticket.table_id for ticket in hand)
            continue
        free.append(actor)
        for standing in standings:
            failures_in_a_row = failures_in_a_row + 1 if standing.status == "failed" else 0
            on_ended(standing)


def _cause(error: Exception) -> str:
    """Ray's messages run to many lines. Where a worker raised, the last of them says what."""
    if getattr(error, "actor_init_failed", False):
        return str(error).strip().splitlines()[-1]
    return str(getattr(error, "cause", None) or "Its process died.")
