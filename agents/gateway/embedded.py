"""Start and stop the embedded model server: a child process on loopback, with a random key."""

from __future__ import annotations

import json
import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tablewright.agents.gateway.cores import usable_cores
from tablewright.agents.gateway.endpoint import Endpoint
from tablewright.agents.gateway.errors import GatewayError

# A slot keeps one prompt. Four characters, the monsters and the narrator each want their own.
_SHORT_PROMPTS = {"slots": 8, "context": 8192, "shared": True, "likeness": 0.25, "flash": True}
# Each has a context of its own, so that one long history cannot crowd out another seat's.
# After a long prompt, a CPU writes half as fast with flash attention as without.
_LONG_PROMPTS = {"slots": 6, "context": 6 * 4096, "shared": False, "likeness": 0.1, "flash": False}
_MAX_THREADS = 8  # Decoding is bound by memory, and gains nothing from more.
_TIMEOUT_S_PER_TABLE = 300  # Tables queue for the one server.


@contextmanager
def embedded_server(
    name: str, file: Path, *, tables: int, long_prompts: bool = False
) -> Iterator[Endpoint]:
    room = _LONG_PROMPTS if long_prompts else _SHORT_PROMPTS
    key = secrets.token_urlsafe(32)
    threads = min(usable_cores(), _MAX_THREADS)  # llama.cpp would count the host's cores.
    # The settings go through the pipe, since anyone can read a command line.
    settings = {"file": str(file), "key": key, "threads": threads, **room}
    with (
        tempfile.TemporaryFile("w+", errors="replace") as log,
        subprocess.Popen(
            [sys.executable, "-P", "-m", "tablewright.agents.gateway.llama_server"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
            # Threads that spin for long at a barrier are many times slower on a busy machine.
            env={"GOMP_SPINCOUNT": "10000", **os.environ},
            start_new_session=True,  # Ctrl-C is the parent's to handle.
        ) as child,
    ):
        assert child.stdin and child.stdout
        try:
            print(json.dumps(settings), file=child.stdin, flush=True)
            address = child.stdout.readline().strip()
            if not address:
                status = child.wait()
                log.seek(0)
                raise GatewayError(
                    f"{name}: cannot load {file} ({_reason(log.read(), status)}). Check that "
                    "there is memory for it; if the file is damaged, delete it and fetch it again."
                )
            yield Endpoint(
                name,
                model="embedded",
                base_url=f"{address}/v1",
                key=key,
                embedded=True,
                timeout_s=_TIMEOUT_S_PER_TABLE * tables,
            )
        finally:
            child.kill()


def _reason(log: str, status: int) -> str:
    errors = [line for line in log.splitlines() if "error" in line.lower() and line.isprintable()]
    return errors[0].strip()[-200:] if errors else f"the server ended with status {status}"
