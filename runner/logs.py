"""Keeps the campaign logs in a run's folder up with its record."""

from __future__ import annotations

from pathlib import Path

from tablewright.analysis.campaign_log import as_markdown, read_beats
from tablewright.referee.record.errors import RunError, damage_reported
from tablewright.referee.record.reading import open_run

LOGS_FOLDER = "logs"
_TABLES_PER_QUERY = 100


def write_logs(folder: Path, table_ids: range) -> None:
    """Each is written whole from the record, so a resumed table's log has its start too."""
    with open_run(folder) as run, damage_reported(folder):
        for start in range(0, len(table_ids), _TABLES_PER_QUERY):
            ids = table_ids[start : start + _TABLES_PER_QUERY]
            for table_id, beats in read_beats(run, ids[0], ids[-1]).items():
                _write(folder / LOGS_FOLDER / f"table-{table_id}.md", as_markdown(table_id, beats))


def _write(file: Path, log: str) -> None:
    try:
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(log.encode())
    except OSError as error:
        raise RunError(
            f"Cannot write {file}: {error.strerror}. The record is whole: `show --log` prints it."
        ) from error
