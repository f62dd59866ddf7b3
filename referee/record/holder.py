"""Shares a writer with other processes: queries for any reader, commits for the run's referees."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from multiprocessing.connection import Connection
from typing import Any

import orjson

from tablewright.referee.record.errors import RunError
from tablewright.referee.record.folder import LIVE_FILE
from tablewright.referee.record.link import Door, dispatch
from tablewright.referee.record.writer import Writer

_READER_GRACE_S = 5
_WATCH_INTERVAL_S = 0.2


class Holder:
    """The key for reading is left in the run's folder. The key for writing is never on disk."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._closing = threading.Event()
        self._readers = Door(self._serve_reader)
        self._referees = Door(self._serve_referee)
        self.commit_address = self._referees.address
        self._live_file = writer.folder / LIVE_FILE
        try:
            self._live_file.unlink(missing_ok=True)
            with open(self._live_file, "xb", opener=_for_owner_only) as file:
                file.write(orjson.dumps(self._readers.address))
        except OSError as error:
            raise RunError(f"Cannot write {self._live_file}: {error.strerror}.") from error

    def close(self) -> None:
        self._referees.close(grace_s=0)
        self._live_file.unlink(missing_ok=True)
        self._readers.close(_READER_GRACE_S)
        self._closing.set()
        self._readers.close(_READER_GRACE_S)

    def _serve_referee(self, connection: Connection) -> None:
        calls: dict[str, Callable[..., Any]] = {
            "commit": self._writer.commit,
            "history": self._writer.history,
            "unindexed": self._writer.unindexed,
            "nearest": self._writer.nearest,
        }
        while True:
            connection.send_bytes(dispatch(connection.recv_bytes(), calls))

    def _serve_reader(self, connection: Connection) -> None:
        with closing(self._writer.snapshot()) as snapshot, ThreadPoolExecutor(1) as pool:

            def query(sql: str, params: Sequence[Any]) -> orjson.Fragment:
                answer = pool.submit(snapshot.answer, sql, params)
                while not wait([answer], _WATCH_INTERVAL_S).done:
                    # A reader sends nothing while it waits, so anything to read means that it left.
                    if connection.poll() or self._closing.is_set():
                        snapshot.interrupt()
                return orjson.Fragment(answer.result())

            while not self._closing.is_set():
                if connection.poll(_WATCH_INTERVAL_S):
                    connection.send_bytes(dispatch(connection.recv_bytes(), {"query": query}))


def _for_owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
