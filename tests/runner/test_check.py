import json

import pytest

from support import docs
from tablewright.runner.cli import main
from tablewright.scenarios.editor_schema import SHIPPED

BELL = docs.example("adventures.md")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, text=BELL):
        (tmp_path / "bell.yaml").write_text(text, "utf-8")
        with pytest.raises(SystemExit) as stop:
            main(arguments)
        return stop.value.code, *capsys.readouterr()

    return run


def test_a_sound_adventure_is_summed_up_with_its_route_and_fights(run):
    status, out, _ = run("check", "bell.yaml")
    assert status == 0
    assert '4. Win "The Thieves"' in out and "The Thieves: low, 75 XP" in out


def test_every_fault_is_given_at_once_with_file_and_line(run):
    broken = BELL.replace("count: 3", "count: 9").replace("giver: Odo", "giver: Oddo")
    status, out, _ = run("check", "bell.yaml", "--json", text=broken)
    lines = broken.splitlines()
    assert status == 1
    assert [
        (one["file"], lines[one["line"] - 1].split()[0]) for one in json.loads(out)["faults"]
    ] == [
        ("bell.yaml", "monsters:"),
        ("bell.yaml", "giver:"),
    ]
    assert run("check", "bell.yaml", text=broken)[1].endswith("FAILED: 2 faults in bell.yaml.\n")


@pytest.mark.parametrize(("what", "kind"), [("goblin-ambush", "fight"), ("endless", "campaign")])
def test_a_built_in_scenario_is_checked_by_name(run, what, kind):
    status, out, _ = run("check", what, "--json")
    assert (status, json.loads(out)["kind"]) == (0, kind)


@pytest.mark.parametrize("what", ["bell.yaml", "missing.yaml"])
def test_what_cannot_be_read_is_bad_input(run, what):
    status, out, err = run("check", what, "--json", text="rooms: [")
    assert (status, out) == (2, "") and err.startswith(f"Error: {what}")


def test_the_schema_is_printed_as_it_is_shipped(run):
    assert run("schema")[:2] == (0, SHIPPED.read_text("utf-8"))
