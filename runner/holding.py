"""A stopped run, held by a referee that stores what is worked out from it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import orjson

from tablewright.referee.record.errors import damage_reported
from tablewright.referee.record.reading import Run, open_held_run, open_run
from tablewright.runner.referee_process import RefereeProcess

_ROWS_A_COMMIT = 20_000


class Held:
    def __init__(self, run: Run, referee: RefereeProcess) -> None:
        self.run, self.referee = run, referee

    def store(self, table: str, rows: Iterable[dict[str, Any]]) -> None:
        self.store_lines(table, map(orjson.dumps, rows))

    def store_lines(self, table: str, lines: Iterable[bytes]) -> None:
        lines = iter(lines)
        while batch := list(islice(lines, _ROWS_A_COMMIT)):
            self.referee.call("store", {table: f"[{b','.join(batch).decode()}]"})


@contextmanager
def held(folder: Path) -> Iterator[Held]:
    with closing(RefereeProcess()) as referee:
        with open_run(folder) as run:  # A folder that holds no run is refused here, and left alone.
            folder = run.folder
        referee.call("hold", str(folder))
        referee.call("share")
        with open_held_run(folder) as run, damage_reported(folder):
            yield Held(run, referee)
