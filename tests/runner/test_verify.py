"""`verify` passes a true record, and names the table and the step of any change to it."""

import json

import duckdb
import pytest

from support.commands import query
from support.records import unpacked

DAMAGE = "FROM events WHERE seq = (SELECT min(seq) FROM events WHERE kind = 'damage')"
LAST_EVENT = "FROM events WHERE seq = (SELECT max(seq) FROM events)"
PROPOSAL = "FROM proposals WHERE seq = 5"
LAST_PROPOSAL = "FROM proposals WHERE seq = (SELECT max(seq) FROM proposals)"
OTHER_RULES = """
    UPDATE manifest SET value = json_merge_patch(value, '{"rules": -1}') WHERE key = 'versions'
"""


def alter(folder, sql):
    with duckdb.connect(folder / "run.duckdb") as connection:
        connection.execute(sql)


def update(rows, assignment):
    _, log, condition = rows.split(" ", 2)
    return rows, f"UPDATE {log} SET {assignment} {condition}"


def delete(rows):
    return rows, f"DELETE {rows}"


def test_a_true_record_passes(scripted, command):
    assert command("verify", scripted.folder).out.startswith("OK")
    assert json.loads(command("verify", scripted.folder, "--json").out) == {
        "ok": True,
        "tables": 1,
        "unfinished": 0,
        "replayed": True,
        "faults": [],
    }


def test_a_refusal_may_be_reworded_but_keeps_its_code(tmp_path, command):
    run = unpacked("long-table", tmp_path)
    alter(run, "UPDATE proposals SET rejection_hint = 'no.' WHERE NOT accepted")
    assert command("verify", "long-table").out.startswith("OK")
    alter(run, "UPDATE proposals SET rejection_code = 'no' WHERE NOT accepted")
    assert "in: rejection_code." in command("verify", "long-table", status=1).out


@pytest.mark.parametrize(
    ("rows", "sql"),
    [
        update(DAMAGE, """payload = json_merge_patch(payload, '{"amount": 99}')"""),
        update(DAMAGE, "changes = '[]'"),
        update(DAMAGE, "changes = '7'"),
        update(DAMAGE, "kind = 'heal'"),
        update(DAMAGE, "step = step + 3"),
        delete(DAMAGE),
        delete(LAST_EVENT),
        (DAMAGE, f"INSERT INTO events SELECT * {DAMAGE}"),
        update(PROPOSAL, """payload = json_merge_patch(payload, '{"say": "Never said."}')"""),
        update(PROPOSAL, "payload = '[]'"),
        update(PROPOSAL, "accepted = false"),
        update(PROPOSAL, "fallback = true"),
        delete(PROPOSAL),
        delete(LAST_PROPOSAL),
        (LAST_EVENT, "UPDATE tables SET outcome = 'stalled'"),
        (LAST_EVENT, "UPDATE tables SET state_hash = NULL"),
        (LAST_EVENT, "UPDATE tables SET status = 'failed'"),
    ],
)
def test_a_changed_row_is_named_by_table_and_step(copied, command, rows, sql):
    [row] = query(copied, f"SELECT step {rows}")
    alter(copied, sql)
    assert command("verify", copied, status=1).out.startswith(f"table 1, step {row['step']}: ")


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM tables",
        "UPDATE tables SET seed = seed + 1",
        "DELETE FROM events; DELETE FROM proposals",
        "INSERT INTO tables SELECT * REPLACE (2 AS table_id) FROM tables",
    ],
)
def test_a_table_that_is_lost_or_planted_fails(copied, command, sql):
    alter(copied, sql)
    verdict = json.loads(command("verify", copied, "--json", status=1).out)
    assert not verdict["ok"]
    assert [fault["step"] for fault in verdict["faults"]] == [0]


def test_under_other_rules_the_fold_is_still_checked(copied, command):
    alter(copied, OTHER_RULES)
    assert "not ruled on again" in command("verify", copied).out
    alter(copied, update(LAST_EVENT, """changes = '[["creature", "Shade", {"hp": 99}]]'""")[1])
    assert "state hash" in command("verify", copied, status=1).out
    alter(copied, delete(DAMAGE)[1])
    assert "is missing" in command("verify", copied, status=1).out


def test_under_other_rules_the_outcome_is_still_checked(copied, command):
    alter(copied, f"{OTHER_RULES}; UPDATE tables SET outcome = 'stalled'")
    assert "`tables.outcome` is stalled" in command("verify", copied, status=1).out


def test_an_outcome_on_a_table_that_was_never_played_fails(copied, command):
    blank = "UPDATE tables SET status = 'running', steps = 0, state_hash = NULL"
    alter(copied, f"DELETE FROM events; DELETE FROM proposals; {blank}")
    assert "FAILED" in command("verify", copied, status=1).out


@pytest.mark.parametrize(
    ("sql", "arguments"),
    [
        ("DELETE FROM manifest WHERE key = 'conditions'", ["report"]),
        ("DELETE FROM manifest WHERE key = 'conditions'", ["run", "--model", "scripted", "--out"]),
        ("UPDATE events SET payload = '{}' WHERE kind = 'damage'", ["show"]),
    ],
)
def test_other_commands_point_a_damaged_record_to_verify(copied, command, sql, arguments):
    alter(copied, sql)
    assert "tablewright verify" in command(*arguments, copied, status=2).err
