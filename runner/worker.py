"""Plays many tables in one event loop, beside a referee process of its own. Ray runs it."""

from __future__ import annotations

import asyncio
from typing import Any

from tablewright.agents.lineup import Endpoints, Lineup, Seating
from tablewright.referee.record.batch import Standing
from tablewright.referee.record.link import Address
from tablewright.runner.loop import Ticket, play_table
from tablewright.runner.referee_process import RefereeProcess


class Worker:
    def __init__(self, manifest: dict[str, Any], endpoints: Endpoints, holder: Address) -> None:
        self._seating = Seating(Lineup(**manifest["lineup"]), endpoints)
        self._tables: set[asyncio.Task[Standing]] = set()
        self._referee = RefereeProcess()
        self._referee.call("join", holder)
        self._referee.call("prepare", manifest["scenario"], manifest["settings"], False)

    async def play(self, tickets: list[Ticket]) -> list[Standing]:
        """Plays the tables side by side, and returns once they are in the record."""
        seats, embed = self._seating.seats_for_table, self._seating.embed
        tables = [
            asyncio.create_task(play_table(self._referee, ticket, seats(), embed=embed))
            for ticket in tickets
        ]
        self._tables.update(tables)
        standings = await asyncio.gather(*tables)
        self._tables.difference_update(tables)
        await self._referee.call_together("commit")
        return standings

    async def stop(self) -> None:
        """Leaves the tables that are in play as they stand, ready to be resumed."""
        for table in self._tables:
            table.cancel()
        await asyncio.gather(*self._tables, return_exceptions=True)
        await self._seating.close()
        self._referee.close()
