"""The commands, from the outside: what they print, store and refuse."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from support.commands import game_of, query, tablewright
from support.mock_server import MockServer, dead_url
from tablewright.referee.record.manifest import table_seed

SCRIPTED = ("run", "--model", "scripted")


def test_a_table_is_streamed_stored_and_followed_by_a_next_step(scripted):
    [table] = query(scripted.folder, "SELECT * FROM tables")
    assert table["status"] == "finished"
    assert "Round 1" in scripted.printed
    assert f"goblin-ambush: {table['outcome']}" in scripted.printed
    assert scripted.printed.endswith("tablewright report runs/goblin-ambush-1\n")
    assert [file.name for file in scripted.folder.iterdir()] == ["run.duckdb"]


def test_show_prints_what_was_streamed(scripted, command):
    shown = command("show", scripted.folder).out
    assert "The end" in shown
    assert scripted.printed.startswith(shown)
    as_json = json.loads(command("show", scripted.folder, "--json").out)
    assert as_json["events"][-1]["kind"] == "end"
    assert "no table 2" in command("show", scripted.folder, "--table", 2, status=2).err


def test_report_writes_its_page(copied, command):
    page = copied / "report" / "index.html"
    assert str(page) in command("report", copied).out
    assert "<html" in page.read_text()
    assert json.loads(command("report", copied, "--json").out)["report"] == str(page)


def test_run_table_is_the_run_command_and_hash_seeds_change_nothing(
    scripted, tmp_path, monkeypatch
):
    monkeypatch.setenv("PYTHONHASHSEED", "4321")
    script = Path(__file__).parents[2] / "run_table.py"
    arguments = [sys.executable, script, "--model", "scripted", "--json", "--out", "my run"]
    summary = json.loads(subprocess.check_output(arguments, cwd=tmp_path))
    assert (summary["out"], summary["finished"]) == ("my run", 1)
    assert game_of(tmp_path / "my run") == game_of(scripted.folder)


def test_each_run_gets_a_new_folder_and_its_seed_decides_the_game(command, tmp_path):
    for seed in (1, 2):
        assert "Round" not in command(*SCRIPTED, "--quiet", "--seed", seed, "--max-steps", 3).out
    first, second = (
        query(folder, "SELECT * FROM tables")[0] for folder in sorted(tmp_path.glob("runs/*"))
    )
    assert first["outcome"] == second["outcome"] == "step_limit"
    assert first["state_hash"] != second["state_hash"]


def test_runs_with_neighbouring_seeds_share_no_table():
    assert len({table_seed(seed, table) for seed in range(20) for table in range(1, 201)}) == 4000


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["goblin-ambsh"], "Did you mean `goblin-ambush`?"),
        (["--model", "gpt"], "Unknown model 'gpt'"),
        (["--dm-model", ""], "Unknown model ''"),
        (["--tables", "0"], "--tables"),
        (["--tables", "many"], "--tables"),
        (["--seed", str(2**64)], "--seed"),
        (["--choice", "free"], "--choice"),
        (["--base-url", "http://127.0.0.1:1/v1"], "no role uses it"),
        (["--out", "notes.txt"], "Cannot make the folder notes.txt"),
        (["--out", "x" * 300], "Cannot make the folder"),
        (["--out", "\udcff"], "not valid UTF-8"),
    ],
)
def test_bad_input_is_refused_and_leaves_nothing(command, tmp_path, arguments, reason):
    (tmp_path / "notes.txt").write_text("mine")
    printed = command(*SCRIPTED, *arguments, status=2)
    assert reason in printed.err
    assert printed.out == ""
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]


@pytest.mark.parametrize("arguments", [["show"], ["report"], ["verify"], ["sql", "SELECT 1"]])
def test_a_folder_that_is_no_run_is_refused(command, arguments):
    assert "is not a run" in command(arguments[0], "nowhere", *arguments[1:], status=2).err


@pytest.mark.parametrize("fault", ["server", "key", "model"])
def test_a_model_that_cannot_answer_ends_in_one_line_before_any_game(
    tmp_path, command, monkeypatch, fault
):
    monkeypatch.setenv("OPENAI_API_KEY", "the-wrong-key" if fault == "key" else "the-right-key")
    with MockServer(key="the-right-key") as server, dead_url() as nowhere:
        printed = command(
            *("run", "--model", "openai:other" if fault == "model" else "openai:mock"),
            *("--base-url", nowhere if fault == "server" else server.url),
            status=2,
        )
    [line] = printed.err.splitlines()
    assert {"server": nowhere, "key": "OPENAI_API_KEY", "model": "other"}[fault] in line
    assert "-key" not in line
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "spared"),
    [
        (["--help"], {"pydantic", "rich", "duckdb", "asyncio"}),
        ([*SCRIPTED], {"ray", "scipy", "matplotlib", "autogen_core", "openai"}),
    ],
)
def test_quick_paths_load_nothing_heavy(tmp_path, arguments, spared):
    timings = tablewright(tmp_path, *arguments, PYTHONPROFILEIMPORTTIME="1").stderr
    loaded = {line.rpartition("|")[2].strip() for line in timings.splitlines()}
    assert "typer" in loaded
    assert not loaded & spared
