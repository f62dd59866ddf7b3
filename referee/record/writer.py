"""The one writer of a run's file. Each commit is one transaction, durable when it returns."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import duckdb
import orjson

from tablewright.referee.record.batch import Commit, Progress
from tablewright.referee.record.database import (
    FORMAT,
    connect_when_free,
    read_manifest,
    write_failure,
)
from tablewright.referee.record.errors import RunError
from tablewright.referee.record.grouping import GroupCommits
from tablewright.referee.record.manifest import Manifest, Placement, placement
from tablewright.referee.record.queries import Snapshot

_ROWS = "(SELECT unnest(from_json(?, ?), max_depth := 2))"
_SCORES, _JUDGEMENTS = ("scoring", "observations", "findings"), ("judges", "judgements")
_STATEMENTS = {
    "events": f"INSERT INTO events {_ROWS}",
    "proposals": (
        f"INSERT INTO proposals SELECT * REPLACE (checksum_of(payload) AS checksum) FROM {_ROWS}"
    ),
    **{
        name: f"INSERT INTO {name} {_ROWS}"
        for name in ("stored_calls", "probes", *_SCORES, "checks", "verdicts", *_JUDGEMENTS)
    },
    "stored_parts": (
        f"INSERT INTO stored_parts SELECT DISTINCT ON (part_id) * FROM {_ROWS} "
        "ANTI JOIN stored_parts USING (part_id)"
    ),
    "lore_vectors": (
        f"INSERT INTO lore_vectors SELECT DISTINCT ON (text) * FROM {_ROWS} "
        "ANTI JOIN lore_vectors USING (text)"
    ),
    "tables": f"""
        UPDATE tables SET status = new.status, outcome = new.outcome, steps = new.steps,
            state_hash = new.state_hash, error = new.error
        FROM {_ROWS} AS new WHERE tables.table_id = new.table_id
    """,
}
_PLAN = f"INSERT INTO tables BY NAME SELECT *, 0 AS steps, 'running' AS status FROM {_ROWS}"
_PLACEMENTS = dict.fromkeys(Placement._fields, "VARCHAR")
_PLACEMENTS_PER_INSERT = 50_000
# The one change ever made to a log. The table then goes on as if it had never been cut off.
_REOPEN = """
    DELETE FROM events WHERE kind = 'end'
        AND table_id IN (SELECT table_id FROM tables WHERE outcome = 'step_limit');
    UPDATE tables SET status = 'running', outcome = NULL, state_hash = NULL
    WHERE outcome = 'step_limit';
"""
_ANY_UNFINISHED = "FROM tables WHERE status != 'finished' LIMIT 1"
_PROGRESS = """
    SELECT * FROM (
        SELECT
            count(*), count(outcome), count(*) FILTER (status = 'failed'), sum(steps),
            coalesce(sum(steps) FILTER (status = 'finished'), 0)
        FROM tables
    ), (
        SELECT
            coalesce(sum(input_tokens + output_tokens), 0),
            if(count(cost) = count(*), coalesce(sum(cost), 0), NULL),
            coalesce(sum(failed_calls), 0)
        FROM usage
    )
"""
_PROPOSALS = "SELECT fallback, payload FROM proposals WHERE table_id = ? ORDER BY seq"
_STANDING = """
    SELECT
        steps, state_hash, (SELECT count(*) FROM events WHERE table_id = $1),
        (SELECT max(step) FROM probes WHERE table_id = $1)
    FROM tables WHERE table_id = $1
"""
_LAST_CALL = """
    SELECT seq, proposal_seq, proposal FROM stored_calls WHERE table_id = ?
    ORDER BY seq DESC LIMIT 1
"""
_UNINDEXED = """
    SELECT text FROM (SELECT DISTINCT unnest(?::VARCHAR[]) AS text)
    ANTI JOIN lore_vectors USING (text) ORDER BY text
"""
_NEAREST = """
    SELECT question.text, entry.text, row_number() OVER (
        PARTITION BY question.text
        ORDER BY list_cosine_similarity(question.vector, entry.vector) DESC, entry.text
    ) AS place
    FROM lore_vectors AS question, lore_vectors AS entry
    WHERE list_contains($1::VARCHAR[], question.text) AND list_contains($2::VARCHAR[], entry.text)
    QUALIFY place <= $3
    ORDER BY place
"""


class Writer:
    """Holds the file until it is closed. Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise RunError(f"Cannot make the folder {folder}: {error.strerror}.") from error
        self.folder = folder
        self._connection = connect_when_free(folder)
        self._lock = threading.Lock()
        self._shapes: dict[str, str] = {}
        self._commits = GroupCommits(self._store)
        self._dismissed: set[int] = set()
        self._failure: str | None = None
        is_new = not self._connection.execute("SELECT 1 FROM duckdb_tables()").fetchall()
        try:
            self.manifest = None if is_new else read_manifest(self._connection, folder)
        except RunError:
            self.close()
            raise

    def begin(self, manifest: Manifest) -> None:
        """Stores the manifest, and a row for each table that has none.

        Every table has its row from the start, so that a run which stops early shows what it lacks.
        """
        manifest, stored = {**manifest, "format": FORMAT}, self.manifest
        new_ids = range(stored["tables"] + 1 if stored else 1, manifest["tables"] + 1)
        prices = [{"model": model, **price} for model, price in manifest.get("prices", {}).items()]
        with self._transaction() as connection:
            if stored is None:
                connection.execute((files(__package__) / "schema.sql").read_text("utf-8"))
            elif manifest.get("max_steps") != stored.get("max_steps"):
                connection.execute(_REOPEN)
            connection.execute("DELETE FROM manifest; DELETE FROM prices")
            connection.execute(
                "INSERT INTO manifest SELECT key, value FROM json_each(?)", [_text(manifest)]
            )
            connection.execute(
                f"INSERT INTO prices {_ROWS}", [_text(prices), self._shape("prices")]
            )
            for start in range(0, len(new_ids), _PLACEMENTS_PER_INSERT):
                ids = new_ids[start : start + _PLACEMENTS_PER_INSERT]
                rows = [placement(manifest, table_id)._asdict() for table_id in ids]
                connection.execute(_PLAN, [_text(rows), _text([_PLACEMENTS])])
            is_played_on = connection.execute(_ANY_UNFINISHED).fetchone()
            if is_played_on or manifest.get("prices") != (stored or {}).get("prices"):
                connection.execute("".join(f"DELETE FROM {one};" for one in _SCORES + _JUDGEMENTS))
        self.manifest = manifest

    def clear_scores(self) -> None:
        with self._transaction() as connection:
            connection.execute("".join(f"DELETE FROM {one};" for one in _SCORES))

    def clear_judge(self, judge: str) -> None:
        """Its verdicts stay, and need not be paid for again."""
        with self._transaction() as connection:
            for name in _JUDGEMENTS:
                connection.execute(f"DELETE FROM {name} WHERE judge = ?", [judge])

    def commit(self, commit: Commit, sender: int | None = None) -> None:
        self._commits.commit(commit, sender)

    def _store(self, commit: Commit, senders: set[int | None]) -> None:
        with self._transaction() as connection:
            if senders & self._dismissed:
                raise RunError("This referee's tables have been given to another.")
            for name, rows in commit.items():
                connection.execute(_STATEMENTS[name], [rows, self._shape(name)])

    def dismiss(self, sender: int) -> None:
        """A lost worker's referee may still be alive, and would store a step a second time."""
        with self._transaction():
            self._dismissed.add(sender)

    def progress(self) -> Progress:
        with self._transaction() as connection:
            [row] = connection.execute(_PROGRESS).fetchall()
        return Progress(*row)

    def fail(self, table_ids: Sequence[int], error: str) -> None:
        """Marks tables whose own referee can no longer do so. What they have stored stands."""
        with self._transaction() as connection:
            connection.execute(
                "UPDATE tables SET status = 'failed', error = ? "
                "WHERE status != 'finished' AND list_contains(?, table_id)",
                [error, list(table_ids)],
            )

    def unfinished(self) -> list[tuple[int, bool]]:
        """The id of each table left to play, failed ones last, and whether any of it is stored."""
        with self._transaction() as connection:
            return connection.execute(
                "SELECT table_id, table_id IN (SELECT table_id FROM events) FROM tables "
                "WHERE status != 'finished' ORDER BY status = 'failed', table_id"
            ).fetchall()

    def history(self, table_id: int) -> dict[str, Any] | None:
        """What it takes to go on with a table, or None if nothing of it is stored."""
        with self._transaction() as connection:
            rows = connection.execute(_PROPOSALS, [table_id]).fetchall()
            last_call = connection.execute(_LAST_CALL, [table_id]).fetchone()
            [(steps, state_hash, event_count, probed_step)] = connection.execute(
                _STANDING, [table_id]
            ).fetchall()
        if not (event_count or last_call):
            return None
        call_count, proposal_seq, proposal = last_call or (0, None, None)
        return {
            "proposals": [orjson.loads(payload) for fallback, payload in rows if not fallback],
            "not_ruled_on": proposal if proposal_seq == len(rows) + 1 else None,
            "call_count": call_count,
            "event_count": event_count,
            "steps": steps,
            "probed_step": probed_step,
            "state_hash": state_hash,
        }

    def unindexed(self, texts: list[str]) -> list[str]:
        with self._transaction() as connection:
            return [text for (text,) in connection.execute(_UNINDEXED, [texts]).fetchall()]

    def nearest(self, questions: list[str], entries: list[str], most: int) -> list[list[str]]:
        """For each question, the entries whose vectors are nearest to its own."""
        with self._transaction() as connection:
            pairs = connection.execute(_NEAREST, [questions, entries, most]).fetchall()
        return [[entry for asked, entry, _ in pairs if asked == question] for question in questions]

    def snapshot(self) -> Snapshot:
        with self._lock:
            return Snapshot(self._connection)

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _shape(self, name: str) -> str:
        """A table's columns as `from_json` wants them, so that schema.sql alone lists them."""
        if name not in self._shapes:
            columns = self._connection.execute(f"SELECT * FROM {name} LIMIT 0").description
            self._shapes[name] = _text([{column[0]: str(column[1]) for column in columns}])
        return self._shapes[name]

    @contextmanager
    def _transaction(self) -> Iterator[duckdb.DuckDBPyConnection]:
        with self._lock:
            # The disk has failed. Whoever calls next learns of it too, and stops the run.
            if self._failure:
                raise RunError(self._failure)
            try:
                self._connection.begin()
                try:
                    yield self._connection
                except BaseException:
                    self._connection.rollback()
                    raise
                self._connection.commit()
            except duckdb.Error as error:
                if isinstance(error, duckdb.OperationalError | duckdb.FatalException):
                    self._failure = write_failure(self.folder, error)
                raise RunError(write_failure(self.folder, error)) from error


def _text(value: Any) -> str:
    return orjson.dumps(value).decode()
