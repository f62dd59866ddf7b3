"""Several tables through real Ray."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from support.commands import (
    Gate,
    assert_nothing_left_running,
    finish,
    game_of,
    json_of,
    press_ctrl_c,
    processes_in,
    query,
    started,
    tablewright,
)
from support.mock_server import MockServer, failure
from tablewright.runner.pool import MAX_FAILURES_IN_A_ROW

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
SCRIPTED = ("run", "--model", "scripted")
STATUSES = "SELECT status, count(*) AS tables FROM tables GROUP BY ALL ORDER BY ALL"
# 127.0.0.1, the same within IPv6, and ::1, as /proc/net spells them.
LOOPBACK = {"0100007F", "0000000000000000FFFF00000100007F", "00000000000000000000000001000000"}


def with_model(server, tables):
    model = ("--dm-model", "openai:mock", "--base-url", server.url, "--choice", "menu")
    return *SCRIPTED, *model, "--tables", tables, "--max-steps", 12, "--out", "run"


def socket_addresses(process_ids):
    """Both ends of each TCP socket that the processes hold; one end if it is listening."""
    held = set()
    for process_id in process_ids:
        for descriptor in Path(f"/proc/{process_id}/fd").glob("*"):
            with suppress(OSError):
                held.add(str(descriptor.readlink()))
    for listing in Path("/proc/net").glob("tcp*"):
        for line in listing.read_text().splitlines()[1:]:
            _, local, remote, state, *_, inode = line.split()[:10]
            if f"socket:[{inode}]" in held:
                ends = [local] if state == "0A" else [local, remote]
                yield from (end.partition(":")[0] for end in ends)


def test_the_games_do_not_depend_on_workers_or_on_sittings(tmp_path):
    summary = json_of(tmp_path, *SCRIPTED, "--tables", 8, "--workers", 2, "--out", "two")
    assert (summary["finished"], summary["failed"]) == (8, 0)
    assert_nothing_left_running(tmp_path)

    tablewright(tmp_path, *SCRIPTED, "--out", "one")
    grown = tablewright(tmp_path, *SCRIPTED, "--tables", 8, "--workers", 1, "--out", "one")
    assert "8/8 tables" in grown.stderr
    assert game_of(tmp_path / "one") == game_of(tmp_path / "two")
    assert len(query(tmp_path / "two", "SELECT DISTINCT state_hash FROM tables")) == 8
    assert json_of(tmp_path, "verify", "two")["ok"]

    shrunk = tablewright(tmp_path, *SCRIPTED, "--tables", 7, "--out", "one", status=2)
    assert "--tables was 8, and is now 7" in shrunk.stderr


@on_linux
def test_ray_stays_on_loopback_and_ctrl_c_leaves_a_run_that_resumes(tmp_path):
    gate = Gate(6)
    with MockServer(gate) as server:
        with started(tmp_path, *with_model(server, 3)) as process:
            gate.wait_until_holding(3)
            running = processes_in(tmp_path)
            addresses = set(socket_addresses(running))
            assert addresses and addresses <= LOOPBACK
            assert any("raylet" in line for line in running.values())
            # The dashboard's head is the process that calls cloud metadata addresses.
            assert not any("dashboard/dashboard.py" in line for line in running.values())
            assert len(query(tmp_path / "run", "FROM model_calls")) == 5
            press_ctrl_c(process)
            assert "To resume" in finish(process, 130).stderr
        assert_nothing_left_running(tmp_path)
        gate.open()
        tablewright(tmp_path, *with_model(server, 3))
    assert query(tmp_path / "run", STATUSES) == [{"status": "finished", "tables": 3}]
    # Besides the stored calls: two checks of the server, and the three that were cut off.
    assert len(server.calls) == len(query(tmp_path / "run", "FROM model_calls")) + 2 + 3
    assert json_of(tmp_path, "verify", "run")["ok"]


@on_linux
def test_a_lost_worker_fails_its_own_tables_and_no_others(tmp_path):
    gate = Gate(1)
    with MockServer(gate) as server:
        arguments = *with_model(server, 4), "--workers", 2, "--concurrency", 2
        with started(tmp_path, *arguments) as process:
            gate.wait_until_holding(2)
            running = processes_in(tmp_path).items()
            os.kill(next(pid for pid, line in running if "ray::Worker" in line), signal.SIGKILL)
            gate.open()
            assert "worker was lost" in finish(process, 1).stdout
    assert query(tmp_path / "run", STATUSES) == [
        {"status": "failed", "tables": 1},
        {"status": "finished", "tables": 3},
    ]
    assert_nothing_left_running(tmp_path)


def test_a_server_that_goes_down_stops_the_run_early(tmp_path):
    with MockServer(lambda body: failure(403, "Quota spent")) as server:
        server.script.append('{"ready": true}')
        arguments = *with_model(server, 100), "--concurrency", 1
        summary = json_of(tmp_path, *arguments, status=1)
    assert summary["failed"] == MAX_FAILURES_IN_A_ROW
    assert summary["unfinished"] == 100 - MAX_FAILURES_IN_A_ROW
    assert json_of(tmp_path, "verify", "run")["ok"]
