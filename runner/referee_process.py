"""Starts a referee in a process of its own, and calls it in JSON. Light to import."""

from __future__ import annotations

import asyncio
import subprocess
import sys
from contextlib import suppress
from typing import Any

import orjson

from tablewright.referee.record.errors import RunError
from tablewright.referee.record.link import refusal, unpack


class RefereeProcess:
    """The calls are the methods of `tablewright.referee.process.Referee`."""

    def __init__(self) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "tablewright.referee.process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Ctrl-C is the parent's to handle.
        )
        assert self._child.stdin and self._child.stdout
        self._calls, self._replies = self._child.stdin, self._child.stdout
        self._waiting: list[tuple[bytes, asyncio.Future[bytes]]] = []

    def call(self, name: str, *arguments: Any) -> Any:
        [reply] = self._exchange([orjson.dumps([name, *arguments])])
        return unpack(reply)

    async def call_together(self, name: str, *arguments: Any) -> Any:
        """Calls made in one pass of the event loop share a round trip, and a commit."""
        loop = asyncio.get_running_loop()
        reply: asyncio.Future[bytes] = loop.create_future()
        if not self._waiting:
            loop.call_soon(self._send_waiting)
        self._waiting.append((orjson.dumps([name, *arguments]), reply))
        return unpack(await reply)

    def close(self) -> None:
        """Returns once the referee has committed what it had, and let go of the file."""
        with suppress(BrokenPipeError):
            self._calls.close()
        self._replies.close()
        self._child.wait()

    def _send_waiting(self) -> None:
        waiting, self._waiting = self._waiting, []
        replies = self._exchange([message for message, _ in waiting])
        for (_, future), reply in zip(waiting, replies, strict=True):
            if not future.cancelled():
                future.set_result(reply)

    def _exchange(self, messages: list[bytes]) -> list[bytes]:
        with suppress(BrokenPipeError):  # The reads then find nothing, and say so.
            self._calls.write(b"\n".join([*messages, b"\n"]))
            self._calls.flush()
        return [self._replies.readline() or self._obituary() for _ in messages]

    def _obituary(self) -> bytes:
        return refusal(RunError(f"The referee's process ended with status {self._child.wait()}."))
