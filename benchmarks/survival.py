"""Disturbs one experiment in every way, and compares it with an undisturbed run. Linux only.

uv run benchmarks/survival.py [--kills 20] [--seed 1]

It kills only processes of the run that it started. The full disk is a small tmpfs, which needs a
mount namespace: `unshare -rm uv run benchmarks/survival.py --disk`.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from support.commands import (
    assert_nothing_left_running,
    calls_of,
    game_of,
    query,
    started,
    tablewright,
    victims,
)
from support.mock_server import Flaky, MockServer, from_schema

AT_ONCE = 4
STUDY = """
scenarios: [goblin-ambush, the-cold-beacon]
replicates: 6
max_steps: 40
conditions:
  baseline: {model: scripted}
  served: {model: "openai:mock", choice: menu}
"""


def playing(server: MockServer, out: str) -> list[object]:
    return ["run", "study.yaml", "--base-url", server.url, "--concurrency", AT_ONCE, "--out", out]


def compare(cwd: Path, out: str) -> None:
    assert game_of(cwd / out) == game_of(cwd / "unbroken"), "The games differ."
    assert calls_of(cwd / out) == calls_of(cwd / "unbroken"), "The stored replies differ."
    assert_nothing_left_running(cwd)
    print("  The same hashes, events, proposals and replies, and no process is left.", flush=True)


def slowly(body: dict) -> object:
    time.sleep(0.1)
    return from_schema(body)


def kill_at_random(cwd: Path, kills: int, chance: random.Random, calls: int) -> None:
    """Each kill comes after a random number of calls and a random part of one more."""
    killed: Counter[str] = Counter()
    sittings = 1
    with MockServer(slowly) as server:
        while killed.total() < kills:
            sittings += 1
            with started(cwd, *playing(server, "killed")) as process:
                kind = "worker"
                while kind in ("worker", "referee") and killed.total() < kills:
                    due = len(server.calls) + 2 + chance.randrange(calls // kills)
                    while len(server.calls) < due:
                        assert process.poll() is None, process.communicate()
                        time.sleep(0.01)
                    time.sleep(chance.uniform(0, 0.1))
                    found = victims(process) | {"command": [psutil.Process(process.pid)]}
                    kind = chance.choice([name for name, each in found.items() if each])
                    with suppress(psutil.NoSuchProcess):
                        chance.choice(found[kind]).kill()
                        killed[kind] += 1
                assert "Traceback" not in process.communicate()[1]
            assert_nothing_left_running(cwd)
        tablewright(cwd, *playing(server, "killed"))
    repeated = len(server.calls) - sittings - calls  # Each sitting checks the server once.
    print(f"Killed: {dict(killed)}. Calls repeated: {repeated}, of {calls}.")
    assert repeated <= kills * AT_ONCE, "More calls were repeated than could have been in flight."
    compare(cwd, "killed")


def fail_calls(cwd: Path, seed: int) -> None:
    flaky = Flaky(0.3, silence_s=4, seed=seed)
    with MockServer(flaky) as server:
        tablewright(cwd, *playing(server, "flaky"), "--timeout", 3, "--concurrency", 12)
    print(f"Failed calls: {dict(flaky.failures)}, of {len(server.calls)}.")
    compare(cwd, "flaky")


def fill_the_disk(cwd: Path) -> None:
    (disk := cwd / "disk").mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=3m", "tmpfs", disk], check=True)
    try:
        with MockServer() as server:
            print(tablewright(cwd, *playing(server, "disk/run"), status=2).stderr.splitlines()[-1])
            subprocess.run(["mount", "-o", "remount,size=200m", disk], check=True)
            print(
                "  Stored by then:", query(disk / "run", "SELECT count(*) calls FROM stored_calls")
            )
            tablewright(cwd, *playing(server, "disk/run"))
        compare(cwd, "disk/run")
    finally:
        subprocess.run(["umount", disk], check=True)


def main(cwd: Path) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--disk", action="store_true")
    options = parser.parse_args()
    (cwd / "study.yaml").write_text(STUDY)
    with MockServer() as server:
        tablewright(cwd, *playing(server, "unbroken"))
    if options.disk:
        fill_the_disk(cwd)
    fail_calls(cwd, options.seed)
    if options.kills:
        kill_at_random(cwd, options.kills, random.Random(options.seed), len(server.calls) - 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
