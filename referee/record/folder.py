"""The files in a run's folder."""

from pathlib import Path

from tablewright.referee.record.errors import RunError

DATABASE_FILE = "run.duckdb"
# Present while a run is going: the loopback port and the key for read-only queries.
LIVE_FILE = "live.json"


def run_folder(folder: Path) -> Path:
    """A run may be named by its folder, or by the file in it."""
    if folder.name == DATABASE_FILE and folder.is_file():
        folder = folder.parent
    if not (folder / DATABASE_FILE).is_file():
        raise RunError(
            f"{folder} is not a run: it has no {DATABASE_FILE}. "
            "Name a folder that `tablewright run` wrote."
        )
    return folder
