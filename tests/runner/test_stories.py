"""Stories through the commands: played, stored, resumed, logged and handed on."""

import json
import re
from types import SimpleNamespace

import pytest

from support.commands import query, tablewright
from support.mock_server import MockServer, failure, from_schema
from tablewright.referee.record.reading import RunError, open_run
from tablewright.referee.rows import fold
from tablewright.runner.changes import refuse_changes
from tablewright.scenarios.loader import load_party

# Ann is too worn to win, so she dies, restarts and dies again. No mapping is in sorted order.
DOOMED = {
    "name": "doomed",
    "title": "The *Cellar*",
    "premise": "Rats.",
    "party": [
        {"name": "Ann", "class": "Fighter", "background": "Soldier", "level": 2, "hp": 1}
        | {"exhaustion": 5, "carried": {"Robe": 1}, "resources": {"Second Wind": 0}}
    ],
    "items": {"Locket": {"description": "Tin.", "facts": "has locket"}},
    "facts": {"has locket": "Ann has the locket.", "seen": "Ann saw rats.", "won": "No rats."},
    "npcs": {"Odo": {"description": "A cook.", "room": "Cellar", "secrets": "He feeds them."}},
    "quests": {
        "Rats": {"text": "Kill.", "requires": "seen", "stages": {"text": "Go.", "requires": "won"}}
    },
    "rooms": {
        "Yard": {
            "description": "Mud.",
            "items": "Locket",
            "rest": "none",
            "doors": {"to": "Cellar", "key": "Locket"},
        },
        "Cellar": {"description": "Damp.", "arrival": {"facts": "seen"}, "encounters": "Nest"},
    },
    "encounters": {
        "Nest": {"monsters": {"stat_block": "Giant Rat", "count": 2}, "victory": {"facts": "won"}}
    },
    "endings": {"Clean": {"text": "Done.", "requires": "won"}},
}
SCRIPTED = ("--model", "scripted")


@pytest.fixture(scope="module")
def doomed(tmp_path_factory):
    cwd = tmp_path_factory.mktemp("doomed")
    file = cwd / "doomed.json"
    file.write_text(json.dumps(DOOMED))
    printed = tablewright(cwd, "run", file, *SCRIPTED, "--out", "run").stdout
    with open_run(cwd / "run") as run:
        events = run.events(1)
    [restart] = (event.step for event in events if event.kind == "restart")
    return SimpleNamespace(
        file=file, folder=cwd / "run", printed=printed, events=events, restart=restart
    )


def test_a_story_starts_in_its_first_room_and_is_shown_as_it_was_played(doomed, command):
    assert next(e.payload["name"] for e in doomed.events if e.kind == "room") == "Yard"
    assert doomed.printed.startswith(command("show", doomed.folder).out)
    assert doomed.printed.count("Ann saw rats.") == 2
    assert "1 restart" in doomed.printed


def test_the_views_follow_a_restart(doomed):
    def known(step):
        return [
            [tuple(row.values()) for row in query(doomed.folder, f"SELECT {sql} ORDER BY ALL")]
            for sql in (
                f"key FROM facts_at({step})",
                f"name, status, stage FROM quests_at({step})",
                f"name, met, secrets FROM npcs_at({step})",
                f"place, holder, room FROM items_at({step}) WHERE name = 'Locket'",
                f"name, visits, party_here FROM rooms_at({step})",
                f"name, status FROM creatures_at({step})",
            )
        ]

    assert known(doomed.restart - 1)[:2] == [[("has locket",), ("seen",)], [("Rats", "active", 0)]]
    assert known(doomed.restart) == [
        [],
        [],
        [("Odo", False, ["He feeds them."])],
        [("room", None, "Yard")],
        [("Cellar", 0, False), ("Yard", 1, True)],
        [("Ann", "up")],
    ]
    assert all(row["step"] > doomed.restart for row in query(doomed.folder, "FROM facts"))


def test_foes_whose_names_recur_are_as_the_events_leave_them(doomed):
    state, steps = {}, {e.step for e in doomed.events if e.kind in ("fight", "death", "leave")}
    assert sum(e.kind == "join" and e.payload["actor"] == "Giant Rat 1" for e in doomed.events) == 2
    with open_run(doomed.folder) as run:
        for step in sorted(steps):
            state.clear()
            fold(state, [c for event in doomed.events if event.step <= step for c in event.changes])
            rows = run.query("SELECT name, fields FROM creatures_at(?)", [step])
            assert {row["name"]: row["fields"] for row in rows} == state["creature"]


def test_the_log_is_written_and_shown_and_keeps_what_a_restart_undid(doomed, command):
    log = (doomed.folder / "logs" / "table-1.md").read_text("utf-8")
    assert command("show", doomed.folder, "--log").out == log
    assert r"## Chapter 1: The \*Cellar\*" in log
    assert f"- Step {doomed.restart}. **Restart:**" in log
    assert log.count("**Death:** Ann dies.") == 2


def test_a_party_takes_its_props_and_wounds_into_another_run(doomed, command, tmp_path):
    saving = "party", doomed.folder, "--out", "ann.yaml"
    assert "no living character" in command(*saving, status=2).err
    command(*saving, "--step", next(e.step for e in doomed.events if e.kind == "fight"))
    assert dict(load_party("ann.yaml").items["Locket"]) == {
        "description": "Tin.",
        "gp": 0,
        "facts": (),
    }

    command(
        "run", "goblin-ambush", *SCRIPTED, "--max-steps", 1, "--out", "next", "--party", "ann.yaml"
    )
    [ann] = query(tmp_path / "next", "FROM creatures_at(0) WHERE side = 'party'")
    assert (ann["hp"], ann["resources"]["Second Wind"], ann["fields"]["exhaustion"]) == (1, 0, 5)
    assert query(tmp_path / "next", "SELECT holder FROM items WHERE name = 'Locket'") == [
        {"holder": "Ann"}
    ]


def test_a_resume_with_another_party_or_with_a_mapping_in_another_order_is_refused(doomed):
    with open_run(doomed.folder) as run:
        stored = run.manifest
    [(name, story)] = stored["scenarios"].items()
    for field, changed, reason in (
        ("party", [story["party"][0] | {"hp": 2}], r"scenario.party\[0\].hp was 1"),
        ("rooms", dict(reversed(story["rooms"].items())), "scenario.rooms was in the order"),
    ):
        with pytest.raises(RunError, match=reason):
            refuse_changes(
                doomed.folder, stored, stored | {"scenarios": {name: story | {field: changed}}}
            )


def test_a_story_stopped_in_the_middle_goes_on_and_gets_a_whole_log(doomed, command, tmp_path):
    replies = iter([from_schema] * 3)

    def play(answer, status):
        with MockServer(answer) as server:
            models = *SCRIPTED, "--monster-model", "scripted", "--dm-model", "openai:mock"
            options = "--base-url", server.url, "--out", "run", "--quiet"
            command("run", doomed.file, *models, *options, status=status)
        return (tmp_path / "run" / "logs" / "table-1.md").read_bytes()

    stopped = play(lambda body: next(replies, lambda _: failure(401, "Revoked"))(body), 1)
    assert stopped.endswith(b"\nThe table has not finished.\n")
    # Narration changes nothing, so but for its chronicle this is the scripted DM's game.
    whole = re.sub(rb".*\*\*Chronicle:.*\n", b"", play(from_schema, 0))
    assert whole == (doomed.folder / "logs" / "table-1.md").read_bytes()
    command("verify", "run")
