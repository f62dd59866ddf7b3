"""`sql` reads the record, and can do nothing else."""

import json

import pytest


def test_the_state_can_be_read_now_and_as_of_a_step(scripted, command):
    def rows(sql):
        return json.loads(command("sql", scripted.folder, sql, "--json").out)

    assert rows("SELECT hp, max_hp FROM creatures_at(0) WHERE name = 'Shade'") == [
        {"hp": 21, "max_hp": 21}
    ]
    assert rows("SELECT count(*) AS n, bool_or(hp = 0) AS fell FROM creatures") == [
        {"n": 9, "fell": True}
    ]
    assert rows("SELECT DISTINCT holder FROM items WHERE name = 'Longsword'") == [
        {"holder": "Kira Stoneheart"}
    ]
    assert rows("SELECT DISTINCT seat FROM narration") == [{"seat": "dm"}]
    assert rows("SELECT * FROM model_calls") == []


def test_values_are_printed_as_text(scripted, command):
    sql = "SELECT '[red]x[/]' || chr(27) || '[2J' AS words, NULL AS nothing, [1, 2] AS pair"
    printed = command("sql", scripted.folder, sql).out
    assert printed.splitlines()[-2].split() == [r"[red]x[/]\x1b[2J", "NULL", "[1,", "2]"]
    assert printed.endswith("1 row\n")


def test_rows_too_wide_for_columns_lose_none_of_them(scripted, command):
    columns = ", ".join(f"{number} AS c{number}" for number in range(40))
    lines = command("sql", scripted.folder, f"SELECT {columns}").out.splitlines()
    assert [line.split() for line in lines[:40]] == [[f"c{n}", str(n)] for n in range(40)]


def test_a_long_answer_says_that_it_was_cut(scripted, command):
    printed = command("sql", scripted.folder, "FROM range(1001)").out
    assert "The first 1,000 of 1,001 rows" in printed
    assert (
        len(json.loads(command("sql", scripted.folder, "FROM range(1001)", "--json").out)) == 1001
    )


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM events",
        "SELECT 1; DROP TABLE events",
        "CREATE TEMP TABLE t AS SELECT 1",
        "COPY events TO 'stolen.csv'",
        "EXPORT DATABASE 'stolen'",
        "ATTACH 'other.duckdb'",
        "SET enable_external_access = true",
        "FROM 'notes.csv'",
        "FROM read_text('notes.csv')",
        "FROM glob('*')",
        "FROM query('FROM read_csv(''notes.csv'')')",
        "FROM checkpoint()",
        "SELEC 1",
        "SELECT nothing FROM events",
        "SELECT ?",
        "",
    ],
)
def test_anything_but_reading_the_record_is_refused(copied, command, tmp_path, sql):
    (tmp_path / "notes.csv").write_text("private\n")
    before = {file: file.read_bytes() for file in tmp_path.rglob("*.*")}
    printed = command("sql", copied, sql, status=2)
    assert printed.out == ""
    assert printed.err.startswith("Error: ")
    assert {file: file.read_bytes() for file in tmp_path.rglob("*.*")} == before
    assert not (tmp_path / "stolen").exists()
