"""Servers that fail, budgets that run out and disks that fill leave the games as they were."""

import json
import resource
import subprocess
import sys

import pytest

from support.commands import calls_of, game_of, query
from support.mock_server import Completion, Flaky, MockServer, from_schema

pytestmark = pytest.mark.usefixtures("without_ray")
SPENT = "SELECT input_tokens + output_tokens AS tokens FROM model_calls"


def playing(server, out, *more):
    model = "--model", "openai:mock", "--base-url", server.url, "--choice", "menu"
    return "run", *model, "--tables", 3, "--max-steps", 8, "--out", out, *more


def test_a_failing_server_and_a_spent_budget_change_no_game(tmp_path, command):
    with MockServer() as healthy:
        command(*playing(healthy, "healthy"))
    flaky = Flaky(0.3, silence_s=3)
    with MockServer(flaky) as server:
        stopped = command(*playing(server, "flaky", "--timeout", 2, "--budget", "5k"), status=1)
        assert "The budget of 5,000 tokens is spent" in stopped.err
        spent = [row["tokens"] or 0 for row in query(tmp_path / "flaky", SPENT)]
        assert 5000 <= sum(spent) < 5000 + max(spent)
        assert query(tmp_path / "flaky", "SELECT DISTINCT status FROM tables") == [
            {"status": "running"}
        ]
        printed = command(*playing(server, "flaky", "--timeout", 2, "--json"))
    assert len(flaky.failures) == 4
    assert game_of(tmp_path / "flaky") == game_of(tmp_path / "healthy")
    assert calls_of(tmp_path / "flaky") == calls_of(tmp_path / "healthy")
    assert sum(one["failed_calls"] for one in json.loads(printed.out)["usage"]) > 0


def test_a_budget_that_cannot_be_kept_stops_the_run(tmp_path, command):
    with MockServer(lambda body: Completion(from_schema(body), usage=False)) as server:
        unpriced = command(*playing(server, "run", "--budget", "$5"), status=2)
        assert "needs the price of openai:mock" in unpriced.err
        assert server.calls == []
        stopped = command(*playing(server, "run", "--budget", "$5", "--price", "1/2"), status=1)
    assert "gives no token counts" in stopped.err
    assert "calls with no token counts" in stopped.out


def test_a_full_disk_is_named_and_the_run_goes_on_when_there_is_room(scripted, tmp_path, command):
    run = "run", "--model", "scripted", "--quiet", "--out", "run"
    full = subprocess.run(
        [sys.executable, "-c", "from tablewright.runner.cli import main; main()", *run],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (70_000, 70_000)),
    )
    assert (full.returncode, "Traceback" in full.stderr) == (2, False)
    assert "There is no room to write to run" in full.stderr
    command(*run)
    assert game_of(tmp_path / "run") == game_of(scripted.folder)
