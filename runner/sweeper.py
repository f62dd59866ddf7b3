"""Ends what is left of a private Ray once the command that started it is gone, however it went.

After a `kill -9`, two of Ray's agents would wait for minutes on a server that died with it.
"""

from __future__ import annotations

import os
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

MARK = "TABLEWRIGHT_RAY"
_SWEEPS, _PAUSE_S = 3, 0.5  # A process that was just starting may start another.


@contextmanager
def swept() -> Iterator[dict[str, str]]:
    """Gives variables. Any process that is started with them ends with this block or process."""
    mark = secrets.token_hex(16)
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, mark], stdin=subprocess.PIPE, start_new_session=True
    ) as sweeper:
        try:
            # Ray's processes rename themselves, and would write their names over the mark.
            yield {MARK: mark, "SPT_NOENV": "1"}
        finally:
            sweeper.communicate(b"once")


def _sweep(mark: str) -> None:
    import psutil  # type: ignore[import-untyped]

    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.environ().get(MARK) == mark and process.pid != os.getpid():
                process.kill()


if __name__ == "__main__":
    was_orderly = sys.stdin.buffer.read()
    for _ in range(0 if was_orderly else _SWEEPS):
        _sweep(sys.argv[1])
        time.sleep(_PAUSE_S)
    _sweep(sys.argv[1])
