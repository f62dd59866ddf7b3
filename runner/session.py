"""One sitting of a run: takes its folder, serves its models, and plays what is left to play."""

from __future__ import annotations

import asyncio
import os
import re
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tablewright.agents.lineup import Endpoints, Seating, serve
from tablewright.referee.record.batch import Standing
from tablewright.referee.record.errors import RunError
from tablewright.referee.record.folder import DATABASE_FILE
from tablewright.runner.logs import write_logs
from tablewright.runner.loop import Spectator, Ticket, play_table
from tablewright.runner.output import announce, notices, progress_bar
from tablewright.runner.plan import Plan, refuse_changes
from tablewright.runner.pool import Spread, play_in_pool
from tablewright.runner.referee_process import RefereeProcess

RUNS_FOLDER = Path("runs")
_MAX_DEFAULT_WORKERS = 8


@dataclass(slots=True)
class Session:
    """`folder` is None until a run without one has claimed a new one."""

    plan: Plan
    referee: RefereeProcess
    folder: Path | None
    workers: int | None
    concurrency: int
    quiet: bool
    spectator: Spectator | None = None
    _has_record: bool = False  # The folder holds this plan's run.

    def play(self) -> None:
        with ExitStack() as servers:
            # A stored run is checked before any model loads, and a new one leaves nothing on
            # disk until its models answer.
            if self.folder and os.path.exists(self.folder / DATABASE_FILE):  # noqa: PTH110
                stored = self._hold(self.folder)
                if stored and not self._has_tables_left(stored):
                    announce(f"{self.folder} is complete: no table is left to play.")
                    return
                endpoints = self._serve(servers)
            else:
                endpoints = self._serve(servers)
                self.folder = self.folder or _claim_folder(self.plan.scenario.name)
                stored = self._hold(self.folder)
            manifest = self.plan.manifest(endpoints.versions)
            if stored:
                refuse_changes(self.folder, stored, manifest)
            self._play_unfinished(stored or manifest, endpoints, is_resumed=bool(stored))

    def write_logs(self) -> None:
        """Once the referee has let go. Every table's, since an earlier sitting may have crashed."""
        if self.folder and self._has_record and self.plan.is_story:
            write_logs(self.folder, range(1, self.plan.tables + 1))

    def _hold(self, folder: Path) -> dict[str, Any] | None:
        stored: dict[str, Any] | None = self.referee.call("hold", str(folder))
        if stored:
            refuse_changes(folder, stored, self.plan.manifest({}))
            self._has_record = True
        return stored

    def _has_tables_left(self, stored: dict[str, Any]) -> bool:
        return self.plan.tables > stored["tables"] or bool(self.referee.call("unfinished"))

    def _serve(self, servers: ExitStack) -> Endpoints:
        tables = min(self.plan.tables, self.concurrency)
        models = serve(self.plan.lineup, tables=tables, notify=announce)
        return servers.enter_context(models)

    def _play_unfinished(
        self, manifest: dict[str, Any], endpoints: Endpoints, *, is_resumed: bool
    ) -> None:
        holder = self.referee.call("begin", manifest, self.plan.table_seeds())
        self._has_record = True
        tickets = [Ticket(*row) for row in self.referee.call("unfinished")]
        if is_resumed:
            left = f"{len(tickets)} of {self.plan.tables}"
            announce(f"Resuming {self.folder}. Tables left to play: {left}.")
        if self.plan.tables > 1:
            self._play_many(tickets, (manifest, endpoints, holder))
            return
        self.referee.call(
            "prepare", manifest["scenario"], manifest["settings"], self.spectator is not None
        )
        for ticket in tickets:
            asyncio.run(self._play_one(ticket, endpoints))

    async def _play_one(self, ticket: Ticket, endpoints: Endpoints) -> None:
        seating = Seating(self.plan.lineup, endpoints)
        try:
            seats = seating.seats_for_table()
            await play_table(self.referee, ticket, seats, self.spectator, seating.embed)
        finally:
            await seating.close()
        self.referee.call("commit")

    def _play_many(self, tickets: list[Ticket], worker_arguments: tuple[Any, ...]) -> None:
        workers = self.workers or min(os.cpu_count() or 1, _MAX_DEFAULT_WORKERS)
        if self.plan.uses_models:
            spread = Spread.one_by_one(len(tickets), workers, self.concurrency)
        else:
            spread = Spread.in_bulk(len(tickets), workers)
        done = self.plan.tables - len(tickets)
        with progress_bar(notices(quiet=self.quiet), "Playing", self.plan.tables, done) as advance:

            def on_ended(standing: Standing) -> None:
                advance(failed=standing.status == "failed")
                if self.folder and self.plan.is_story:
                    write_logs(self.folder, range(standing.table_id, standing.table_id + 1))

            lost = play_in_pool(tickets, spread, worker_arguments, on_ended)
        for reason, table_ids in lost.items():
            self.referee.call("fail", table_ids, reason)


def _claim_folder(scenario_name: str) -> Path:
    """The first of runs/NAME-1, runs/NAME-2... that this process gets to make."""
    stem = re.sub(r"\W+", "-", scenario_name)[:60].strip("-") or "run"
    number = 1
    while True:
        folder = RUNS_FOLDER / f"{stem}-{number}"
        try:
            folder.mkdir(parents=True)
        except OSError as error:
            if not folder.exists():
                raise RunError(f"Cannot make {folder}: {error.strerror}. Give --out.") from error
            number += 1
        else:
            return folder
