"""A run that stops, for any reason, goes on to the same game and pays for no reply twice."""

import json
import signal

import pytest

from support.commands import (
    Gate,
    assert_nothing_left_running,
    finish,
    game_of,
    press_ctrl_c,
    query,
    started,
    tablewright,
)
from support.mock_server import MockServer, failure, from_schema
from tablewright.referee.record.reading import RunError

KEY = "a-key-that-must-not-be-stored"
CALLS = "SELECT seq, step, attempt, prompt, reply FROM model_calls ORDER BY seq"
STOPPED_AFTER = 4


def playing(server):
    model = ("--model", "openai:mock", "--base-url", server.url, "--choice", "menu")
    return "run", *model, "--max-steps", 12, "--out", "run"


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    cwd = tmp_path_factory.mktemp("unbroken")
    with MockServer(key=KEY) as server:
        tablewright(cwd, *playing(server), OPENAI_API_KEY=KEY)
    return cwd / "run"


def test_every_call_is_stored_and_the_key_is_not(unbroken):
    assert query(unbroken, "SELECT step, seat FROM model_calls ORDER BY seq") == query(
        unbroken, "SELECT step, seat FROM proposals ORDER BY seq"
    )
    for table in query(unbroken, "SHOW TABLES"):
        assert KEY not in json.dumps(query(unbroken, f"FROM {table['name']}"))


@pytest.mark.parametrize("stop", ["ctrl-c", "kill"])
def test_a_stopped_table_goes_on_to_the_same_game(unbroken, tmp_path, command, stop):
    gate = Gate(1 + STOPPED_AFTER)  # The first call only checks the server.
    with MockServer(gate) as server, started(tmp_path, *playing(server)) as process:
        gate.wait_until_holding()
        if stop == "kill":
            process.kill()
            finish(process, -signal.SIGKILL)
        else:
            press_ctrl_c(process)
            assert "To resume" in finish(process, 130).stderr
        gate.open()
    assert_nothing_left_running(tmp_path)
    assert query(tmp_path / "run", CALLS) == query(unbroken, CALLS)[:STOPPED_AFTER]
    assert json.loads(command("verify", "run", "--json").out)["unfinished"] == 1

    with MockServer() as moved:
        assert "Round 1" in command(*playing(moved)).out
    assert game_of(tmp_path / "run") == game_of(unbroken)
    assert query(tmp_path / "run", CALLS) == query(unbroken, CALLS)
    assert len(moved.calls) == 1 + len(query(unbroken, CALLS)) - STOPPED_AFTER


def test_a_live_run_answers_readers_and_turns_away_writers(tmp_path, command):
    gate, folder = Gate(1 + STOPPED_AFTER), tmp_path / "run"
    with MockServer(gate) as server, started(tmp_path, *playing(server)) as process:
        gate.wait_until_holding()
        assert len(query(folder, CALLS)) == STOPPED_AFTER
        assert "running" in command("sql", folder, "SELECT status FROM tables").out
        assert "has not finished" in command("show", folder).out
        assert command("verify", folder).out.startswith("OK")
        with pytest.raises(RunError, match="read-only"):
            query(folder, "DELETE FROM events")
        assert "is in use" in command(*playing(server), status=2).err
        gate.open()
        finish(process)
    assert json.loads(command("verify", "run", "--json").out)["unfinished"] == 0


def test_a_failed_table_stays_visible_until_it_is_played_again(unbroken, tmp_path, command):
    def failing_later(body):
        return from_schema(body) if len(server.calls) < 4 else failure(403, "Quota spent")

    with MockServer(failing_later) as server:
        assert "Table 1 failed" in command(*playing(server), status=1).out
        [table] = query(tmp_path / "run", "SELECT status, error FROM tables")
        assert table["status"] == "failed"
        assert "Quota spent" in table["error"]
        assert query(tmp_path / "run", "FROM proposals WHERE fallback") == []
        assert len(query(tmp_path / "run", "FROM model_calls WHERE error NOT NULL")) == 1
        assert json.loads(command("verify", "run", "--json").out)["ok"]
        server.respond = from_schema
        command(*playing(server))
    assert game_of(tmp_path / "run") == game_of(unbroken)


def test_a_complete_run_needs_no_server(unbroken, command):
    with MockServer() as server:
        assert "is complete" in command(*playing(server), "--out", unbroken).err
    assert server.calls == []


@pytest.mark.parametrize(
    ("change", "difference"),
    [
        (["--seed", 2], "--seed was 1, and is now 2"),
        (["--max-steps", 9], "--max-steps was 10000, and is now 9"),
        (["--player-model", "random"], "--player-model was 'scripted', and is now 'random'"),
        (["edited.json"], "scenario.party[0].persona was "),
    ],
)
def test_a_change_is_refused_with_the_difference(copied, command, tmp_path, change, difference):
    [row] = query(copied, "SELECT value FROM manifest WHERE key = 'scenarios'")
    row["value"]["goblin-ambush"]["party"][0]["persona"] = "Timid."
    (tmp_path / "edited.json").write_text(json.dumps(row["value"]["goblin-ambush"]))
    before = game_of(copied)
    printed = command("run", "--model", "scripted", "--out", copied, *change, status=2)
    assert difference in printed.err
    assert game_of(copied) == before
