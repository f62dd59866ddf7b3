"""Deals tables out to long-lived Ray actors as each has room, and replaces one that is lost."""

from __future__ import annotations

import asyncio
import math
import os
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractContextManager
from itertools import count
from pathlib import Path

from tablewright.agents.gateway.traffic import Traffic
from tablewright.referee.record.batch import Progress, Standing
from tablewright.referee.record.errors import RunError
from tablewright.referee.record.link import Address
from tablewright.referee.record.manifest import placement
from tablewright.runner.allowance import concurrency_of
from tablewright.runner.commands.options import MAX_WORKERS, Pace
from tablewright.runner.local_ray import joined_ray, local_ray
from tablewright.runner.loop import Ticket
from tablewright.runner.output import announce, notices
from tablewright.runner.plan import Plan
from tablewright.runner.referee_process import RefereeProcess
from tablewright.runner.remote_worker import RemoteWorker, WorkerLostError
from tablewright.runner.screen.progress import Meter
from tablewright.runner.worker import Briefing

# So many in a row mean that a server is down, and the other tables are better left for a resume.
MAX_FAILURES_IN_A_ROW = 32
MAX_LOSSES = 3  # Of workers, that one table or one start may be part of.
_MAX_DEFAULT_WORKERS = 8
_MAX_BULK_HAND = 16
_BULK_HANDS_A_WORKER = 2
_WATCH_INTERVAL_S = 1
_SLOW_START_S = 60

_Hand = Sequence[Ticket]  # The tables that one call to a worker plays.


class Pool:
    def __init__(
        self,
        plan: Plan,
        pace: Pace,
        briefing: Briefing,
        traffic: Traffic,
        holder: RefereeProcess,
        holder_address: Address,
    ) -> None:
        self._plan, self._pace, self._briefing, self._traffic = plan, pace, briefing, traffic
        self._holder, self._holder_address = holder, holder_address
        self._concurrency = concurrency_of(plan, pace)
        # Tables that never wait go in large hands. One that waits on a model goes alone, so that
        # another takes its place as soon as it ends.
        self._bulk: asyncio.Queue[_Hand] = asyncio.Queue()
        self._singles: asyncio.Queue[_Hand] = asyncio.Queue()
        self._numbers = count(1)
        self._workers: set[RemoteWorker] = set()
        self._places = 0
        self._losses: Counter[int] = Counter()
        self._failures_in_a_row = 0
        self._is_dealing = True
        self._has_started = False
        self._began = time.monotonic()

    def play(self, tickets: Sequence[Ticket]) -> str | None:
        """Returns why it stopped early, if failures made it."""
        waits = {name: lineup.waits(Path.cwd()) for name, lineup in self._plan.lineups.items()}
        bulk, singles = list[Ticket](), list[Ticket]()
        for ticket in tickets:
            condition = placement(self._briefing.manifest, ticket.table_id).condition
            (singles if waits[condition] else bulk).append(ticket)
        most = len(tickets) if bulk else min(len(tickets), self._concurrency)
        with self._ray(most) as cpus:
            self._places = min(self._pace.workers or max(cpus, 1), most, MAX_WORKERS)
            even_share = math.ceil(len(bulk) / (_BULK_HANDS_A_WORKER * self._places))
            size = max(1, min(_MAX_BULK_HAND, even_share))
            for start in range(0, len(bulk), size):
                self._bulk.put_nowait(bulk[start : start + size])
            for ticket in singles:
                self._singles.put_nowait([ticket])
            asyncio.run(self._play_all())
        if self._failures_in_a_row >= MAX_FAILURES_IN_A_ROW:
            return f"After {MAX_FAILURES_IN_A_ROW} failures in a row, no more were begun."
        return None

    def _ray(self, most_workers: int) -> AbstractContextManager[int]:
        if self._pace.ray_address is not None:
            return joined_ray(self._pace.ray_address)
        usual = min(os.cpu_count() or 1, _MAX_DEFAULT_WORKERS)
        return local_ray(min(self._pace.workers or usual, most_workers))

    async def _play_all(self) -> None:
        shares = [
            len(range(place, self._concurrency, self._places)) for place in range(self._places)
        ]
        with Meter(notices(quiet=self._pace.quiet), self._plan) as meter:
            duties = [self._until_all_is_played(), self._watch(meter), *map(self._staff, shares)]
            tasks = [asyncio.create_task(duty) for duty in duties]
            try:
                waiting = set(tasks)
                while not tasks[0].done():
                    done, waiting = await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
                    await asyncio.gather(*done)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
                await asyncio.gather(*(worker.stop() for worker in self._workers))
            meter.show(Progress(*await self._holder.call_together("progress")), is_last=True)

    async def _until_all_is_played(self) -> None:
        await self._bulk.join()
        await self._singles.join()

    async def _watch(self, meter: Meter) -> None:
        """Also the first to hear that the record can no longer be written."""
        is_slow = False
        while True:
            asked = time.monotonic()
            meter.show(Progress(*await self._holder.call_together("progress")))
            if not (self._has_started or is_slow) and asked > self._began + _SLOW_START_S:
                is_slow = True
                announce("No worker has started yet. Each needs one free CPU of the cluster.")
            # The count takes longer as the record grows, and holds up commits while it does.
            await asyncio.sleep(max(_WATCH_INTERVAL_S, 20 * (time.monotonic() - asked)))

    async def _staff(self, share: int) -> None:
        """Keeps one place filled with a worker, which has `share` tables waiting on models."""
        failed_starts = 0
        while True:
            worker = RemoteWorker(
                next(self._numbers),
                self._traffic,
                self._holder_address,
                share + _BULK_HANDS_A_WORKER,
                is_remote=self._pace.ray_address is not None,
            )
            self._workers.add(worker)
            try:
                await worker.start(self._briefing, time.monotonic() - self._began)
            except WorkerLostError as error:
                await self._dismiss(worker)
                if (failed_starts := failed_starts + 1) == MAX_LOSSES:
                    self._give_up_place(str(error))
                    return
            else:
                self._has_started, failed_starts = True, 0
                await self._employ(worker, share)

    def _give_up_place(self, cause: str) -> None:
        self._places -= 1
        if not self._places:
            raise RunError(f"No worker could start. {cause}")
        announce(f"A worker could not start, and the others go on without it. {cause}")

    async def _employ(self, worker: RemoteWorker, share: int) -> None:
        """Returns when the worker is lost, and its tables have been put back."""
        held: dict[int, tuple[asyncio.Queue[_Hand], _Hand]] = {}

        async def keep_busy(slot: int, queue: asyncio.Queue[_Hand]) -> None:
            while True:
                hand = await queue.get()
                held[slot] = queue, hand
                if self._is_dealing:
                    self._count(await worker.play(hand))
                del held[slot]
                queue.task_done()

        queues = [self._bulk] * _BULK_HANDS_A_WORKER + [self._singles] * share
        slots = [asyncio.create_task(keep_busy(*pair)) for pair in enumerate(queues)]
        try:
            await asyncio.gather(*slots)
        except WorkerLostError as error:
            cause = str(error)
        finally:
            for slot in slots:
                slot.cancel()
        await self._dismiss(worker)
        announce(f"A worker was lost, and another goes on with its tables. {cause}")
        for queue, hand in held.values():
            await self._put_back(queue, hand, cause)

    async def _dismiss(self, worker: RemoteWorker) -> None:
        self._workers.discard(worker)
        worker.kill()
        await self._holder.call_together("dismiss", worker.number)

    async def _put_back(self, queue: asyncio.Queue[_Hand], hand: _Hand, cause: str) -> None:
        table_ids = [ticket.table_id for ticket in hand]
        self._losses.update(table_ids)
        if self._losses[table_ids[0]] < MAX_LOSSES:
            queue.put_nowait([Ticket(table_id, begun=True) for table_id in table_ids])
        else:
            reason = f"The table's worker was lost {MAX_LOSSES} times. {cause}"
            await self._holder.call_together("fail", table_ids, reason)
            self._count([Standing(table_id, "failed", None, 0, None) for table_id in table_ids])
        queue.task_done()

    def _count(self, standings: list[Standing]) -> None:
        for standing in standings if self._is_dealing else ():
            is_failed = standing.status == "failed"
            self._failures_in_a_row = self._failures_in_a_row + 1 if is_failed else 0
            # A table that comes back unfinished was stopped by the budget.
            if standing.status == "running" or self._failures_in_a_row >= MAX_FAILURES_IN_A_ROW:
                self._is_dealing = False
                return
