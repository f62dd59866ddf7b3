"""The tables that are still to be dealt, in hands. A hand is what one call to a worker plays."""

from __future__ import annotations

import math
from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tablewright.referee.record.batch import Standing
from tablewright.referee.record.manifest import Manifest, placement
from tablewright.runner.loop import Ticket

# So many in a row mean that a server is down, and the other tables are better left for a resume.
MAX_FAILURES_IN_A_ROW = 32
BULK_HANDS_A_WORKER = 2
_MAX_BULK_HAND = 16


class Hand(NamedTuple):
    tickets: Sequence[Ticket]
    waits: bool  # On a model. Such a table goes alone, so that another can soon take its place.
    losses: int = 0  # Of the workers that it was with.


class Hands:
    def __init__(
        self, manifest: Manifest, tickets: Iterable[Ticket], waits: Mapping[str, bool], workers: int
    ) -> None:
        """`waits` is by condition."""
        self._manifest = manifest
        self._left: dict[bool, deque[Hand]] = {True: deque(), False: deque()}
        self._failures_in_a_row: Counter[str] = Counter()
        self.given_up: list[str] = []  # Conditions.
        bulk = []
        for ticket in tickets:
            if waits[self._condition(ticket.table_id)]:
                self._left[True].append(Hand([ticket], waits=True))
            else:
                bulk.append(ticket)
        size = max(1, min(_MAX_BULK_HAND, math.ceil(len(bulk) / (BULK_HANDS_A_WORKER * workers))))
        starts = range(0, len(bulk), size)
        self._left[False].extend(Hand(bulk[at : at + size], waits=False) for at in starts)
        self._is_budget_spent = False

    def __bool__(self) -> bool:
        return any(self._left.values())

    def take(self, *, waits: bool) -> Hand | None:
        while self._left[waits]:
            hand = self._left[waits].popleft()
            wanted = [
                one for one in hand.tickets if self._condition(one.table_id) not in self.given_up
            ]
            if wanted and not (waits and self._is_budget_spent):
                return hand._replace(tickets=wanted)
        return None

    def put_back(self, hand: Hand) -> None:
        begun = [Ticket(ticket.table_id, begun=True) for ticket in hand.tickets]
        self._left[hand.waits].appendleft(Hand(begun, hand.waits, hand.losses + 1))

    def count(self, standings: Iterable[Standing]) -> None:
        """By condition, so that one whose model is down does not stop the others."""
        for standing in standings:
            condition, in_a_row = self._condition(standing.table_id), self._failures_in_a_row
            in_a_row[condition] = in_a_row[condition] + 1 if standing.status == "failed" else 0
            if in_a_row[condition] == MAX_FAILURES_IN_A_ROW and condition not in self.given_up:
                self.given_up.append(condition)
            self._is_budget_spent |= standing.status == "running"

    def _condition(self, table_id: int) -> str:
        return placement(self._manifest, table_id).condition
