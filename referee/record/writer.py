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

from tablewright.referee.record.batch import Commit
from tablewright.referee.record.database import FORMAT, connect, first_line, read_manifest
from tablewright.referee.record.errors import RunError
from tablewright.referee.record.queries import Snapshot

_ROWS = "(SELECT unnest(from_json(?, ?), max_depth := 2))"
_STATEMENTS = {
    "events": f"INSERT INTO events {_ROWS}",
    "proposals": (
        f"INSERT INTO proposals SELECT * REPLACE (checksum_of(payload) AS checksum) FROM {_ROWS}"
    ),
    "stored_calls": f"INSERT INTO stored_calls {_ROWS}",
    "stored_parts": (
        f"INSERT INTO stored_parts SELECT * FROM {_ROWS} ANTI JOIN stored_parts USING (part_id)"
    ),
    "lore_vectors": (
        f"INSERT INTO lore_vectors SELECT * FROM {_ROWS} ANTI JOIN lore_vectors USING (text)"
    ),
    "tables": f"""
        UPDATE tables SET status = new.status, outcome = new.outcome, steps = new.steps,
            state_hash = new.state_hash, error = new.error
        FROM {_ROWS} AS new WHERE tables.table_id = new.table_id
    """,
}
_PLAN = """
    INSERT INTO tables (table_id, condition, seed, scenario, status, steps)
    SELECT table_id, 'default', seed, ?, 'running', 0
    FROM (SELECT unnest(seeds) AS seed, generate_subscripts(seeds, 1) AS table_id
          FROM (SELECT from_json(?, '["BIGINT"]') AS seeds))
    ANTI JOIN tables USING (table_id)
    ORDER BY table_id
"""
_PROPOSALS = "SELECT fallback, payload FROM proposals WHERE table_id = ? ORDER BY seq"
_STANDING = """
    SELECT steps, state_hash, (SELECT count(*) FROM events WHERE table_id = $1)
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
        self._connection = connect(folder, read_only=False)
        self._lock = threading.Lock()
        self._shapes: dict[str, str] = {}
        is_new = not self._connection.execute("SELECT 1 FROM duckdb_tables()").fetchall()
        try:
            self.manifest = None if is_new else read_manifest(self._connection, folder)
        except RunError:
            self.close()
            raise

    def begin(self, manifest: dict[str, Any], seeds: Sequence[int]) -> None:
        """Stores the manifest, and a row for each table that has none, numbered from 1.

        Every table has its row from the start, so that a run which stops early shows what it lacks.
        """
        manifest = {**manifest, "format": FORMAT, "tables": len(seeds)}
        with self._transaction() as connection:
            if self.manifest is None:
                connection.execute((files(__package__) / "schema.sql").read_text("utf-8"))
            connection.execute("DELETE FROM manifest")
            connection.execute(
                "INSERT INTO manifest SELECT key, value FROM json_each(?)", [_text(manifest)]
            )
            connection.execute(_PLAN, [manifest["scenario"]["name"], _text(seeds)])
        self.manifest = manifest

    def commit(self, commit: Commit) -> None:
        with self._transaction() as connection:
            for name, rows in commit.items():
                connection.execute(_STATEMENTS[name], [rows, self._shape(name)])

    def fail(self, table_ids: Sequence[int], error: str) -> None:
        """Marks tables whose own referee can no longer do so. What they have stored stands."""
        with self._transaction() as connection:
            connection.execute(
                "UPDATE tables SET status = 'failed', error = ? "
                "WHERE status = 'running' AND list_contains(?, table_id)",
                [error, list(table_ids)],
            )

    def unfinished(self) -> list[tuple[int, int, bool]]:
        """The id and seed of each table left to play, and whether any of it is stored."""
        with self._transaction() as connection:
            return connection.execute(
                "SELECT table_id, seed, table_id IN (SELECT table_id FROM events) FROM tables "
                "WHERE status != 'finished' ORDER BY table_id"
            ).fetchall()

    def history(self, table_id: int) -> dict[str, Any]:
        """What it takes to go on with a table that was begun."""
        with self._transaction() as connection:
            rows = connection.execute(_PROPOSALS, [table_id]).fetchall()
            last_call = connection.execute(_LAST_CALL, [table_id]).fetchone()
            [(steps, state_hash, event_count)] = connection.execute(
                _STANDING, [table_id]
            ).fetchall()
        call_count, proposal_seq, proposal = last_call or (0, None, None)
        return {
            "proposals": [orjson.loads(payload) for fallback, payload in rows if not fallback],
            "not_ruled_on": proposal if proposal_seq == len(rows) + 1 else None,
            "call_count": call_count,
            "event_count": event_count,
            "steps": steps,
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
            try:
                self._connection.begin()
                try:
                    yield self._connection
                except BaseException:
                    self._connection.rollback()
                    raise
                self._connection.commit()
            except duckdb.Error as error:
                raise RunError(f"Cannot write to {self.folder}: {first_line(error)}") from error


def _text(value: Any) -> str:
    return orjson.dumps(value).decode()
