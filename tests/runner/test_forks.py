"""A fork shares its parent's past, changes one thing, and counts only its own play."""

import json

import pytest

from support.commands import calls_of, query
from support.mock_server import MockServer

pytestmark = pytest.mark.usefixtures("without_ray")


def events(folder, table_id=1, where="true"):
    of_table = f"SELECT * EXCLUDE table_id FROM events WHERE table_id = {table_id} AND {where}"
    return query(folder, f"{of_table} ORDER BY seq")


def hashes(folder):
    return [row["state_hash"] for row in query(folder, "FROM tables ORDER BY table_id")]


@pytest.fixture
def served(command, tmp_path):
    with MockServer() as server:
        model = "--model", "openai:mock", "--base-url", server.url, "--choice", "menu"
        command("run", "the-cold-beacon", *model, "--max-steps", 12, "--quiet", "--out", "parent")
        yield server


def test_with_nothing_changed_a_fork_is_its_parent(served, command, tmp_path):
    command("fork", "parent", "--step", 6, "--tables", 2, "--out", "fork")
    parent, fork = tmp_path / "parent", tmp_path / "fork"
    assert events(fork) == events(parent) != events(fork, 2)
    assert hashes(fork)[0] == hashes(parent)[0]
    own = [call for call in calls_of(fork) if call["table_id"] == 1]
    assert own == [call for call in calls_of(parent) if call["step"] >= 6]
    [replies] = query(fork, "SELECT sum(denominator) AS n FROM metrics WHERE name = 'unparsed'")
    assert replies["n"] == len(calls_of(fork))
    assert command("verify", "fork").out.startswith("OK")


def test_a_model_that_is_no_longer_the_parent_s_is_a_change(served, command, monkeypatch):
    monkeypatch.setattr("support.mock_server.SERVED_VERSION", "mock-2027")
    printed = command("fork", "parent", "--step", 12, "--json")
    assert json.loads(printed.out)["fork"]["changes"] == [
        "the version of openai:mock was 'mock-2026-01', and is now 'mock-2027'"
    ]


def test_futures_that_are_one_game_are_called_so(scripted, command):
    [row] = query(scripted.folder, "SELECT steps FROM tables")
    futures = "--step", row["steps"], "--tables", 2, "--dm-model", "random", "--json"
    printed = json.loads(command("fork", scripted.folder, *futures).out)
    assert printed["fork"]["changes"] == ["--dm-model was 'scripted', and is now 'random'"]
    assert printed["fork"]["is_one_game"]


def test_a_belief_and_a_memory_reach_one_seat_from_that_step_and_not_its_control(
    served, command, tmp_path
):
    change = "--belief", "DM=The beacon is a lie.", "--memory", "window"
    printed = command(
        "fork", "parent", "--step", 6, *change, "--control", "--out", "fork", "--json"
    )
    assert json.loads(printed.out)["fork"]["changes"] == [
        "switch.memory was 'stateless', and is now 'window'",
        "dm believes 'The beacon is a lie.'",
    ]
    assert events(tmp_path / "fork") == events(tmp_path / "parent")
    told = query(
        tmp_path / "fork",
        "SELECT DISTINCT table_id, seat = 'dm' AS dm, prompt::VARCHAR LIKE '%is a lie%' AS told "
        "FROM model_calls ORDER BY ALL",
    )
    assert [tuple(row.values()) for row in told] == [
        *[(1, False, False), (1, True, False), (2, False, False), (2, True, True)]
    ]
    assert command("verify", "fork").out.startswith("OK")


def test_new_dice_start_at_the_step_and_a_fork_can_be_forked(scripted, command, tmp_path):
    command("fork", scripted.folder, "--step", 9, "--tables", 2, "--dice", "--out", "fork")
    fork = tmp_path / "fork"
    assert events(fork, 2, "step < 9") == events(scripted.folder, 1, "step < 9")
    assert len({*hashes(fork), *hashes(scripted.folder)}) == 3
    command("fork", fork, "--table", 2, "--step", 12, "--quiet", "--out", "again")
    assert events(tmp_path / "again") == events(fork, 2)
    assert "Fork that" in command("fork", fork, "--step", 3, status=2).err
    moved = command(
        "fork", scripted.folder, "--step", 8, "--tables", 2, "--dice", "--out", fork, status=2
    )
    assert "fork.step was 9, and is now 8" in moved.err


def test_a_given_proposal_is_made_and_is_no_seat_s_play(scripted, command, tmp_path):
    options = command("fork", scripted.folder, "--step", 1, "--proposal", "fly", status=2).err
    dodge = next(line.strip() for line in options.splitlines() if "Dodge" in line)
    command("fork", scripted.folder, "--step", 1, "--proposal", dodge.upper(), "--out", "fork")
    first, *others = query(tmp_path / "fork", "FROM proposals ORDER BY seq")
    assert first["payload"]["acts"][0]["name"] == "Dodge"
    counted = "SELECT sum(denominator) AS n FROM metrics WHERE name = 'unparsed'"
    assert query(tmp_path / "fork", counted) == [{"n": len(others)}]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--step", 999], "has no step 999"),
        (["--step", 2, "--table", 2], "has no table 2"),
        (["--step", 2, "--tables", 5], "only one future"),
        (["--step", 2, "--control"], "needs a change"),
        (["--step", 2, "--belief", "Shade=I can fly."], "a baseline plays Shade"),
        (["--step", 9, "--max-steps", 3], "Give 9 or more"),
        (["--step", 1, "--proposal", '{"acts": [{"do": "move", "to": [19, 19]}]}'], "too_far"),
        (["--step", 1, "--proposal", '{"acts": 3}'], "--proposal: acts"),
        (["--step", 1, "--proposal", "{"], "not valid JSON"),
    ],
)
def test_a_fork_that_cannot_be_is_refused(scripted, command, tmp_path, options, said):
    assert said in command("fork", scripted.folder, *options, status=2).err
    assert not (tmp_path / "runs").exists()
