"""Where an export goes. Files are made in a scratch folder, and moved once all are whole."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tablewright.referee.record.errors import RunError
from tablewright.referee.record.folder import DATABASE_FILE, LIVE_FILE

# What `run` and `report` write afresh in a run's folder.
_OWN_FOLDERS = ("logs", "report")


class Destination:
    def __init__(self, run_folder: Path, scratch: Path, *, force: bool) -> None:
        self.scratch = scratch
        self._run_folder = run_folder
        self._force = force
        self._drafts: dict[Path, Path] = {}

    def draft_of(self, target: Path) -> Path:
        """The file to write in its place."""
        self._refuse_if_taken(target)
        self._drafts[target] = self.scratch / f"draft-{len(self._drafts)}{target.suffix.lower()}"
        return self._drafts[target]

    def publish(self) -> None:
        for target, draft in self._drafts.items():
            self._refuse_if_taken(target)  # Again, since an export can take minutes.
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
        for target, draft in self._drafts.items():
            draft.replace(target)

    def _refuse_if_taken(self, target: Path) -> None:
        refuse_own_files(self._run_folder, target)
        if target.exists() and not target.is_file():
            raise RunError(f"{target} exists, and is not a plain file. Give another --out.")
        if os.path.lexists(target) and not self._force:
            raise RunError(f"{target} exists. Give another --out, or --force to replace it.")


@contextmanager
def destination(run_folder: Path, folder: Path, *, force: bool) -> Iterator[Destination]:
    """Unless the block ends well, `folder` is left as it was found."""
    refuse_own_files(run_folder, folder)
    made: list[Path] = []
    try:
        made = [one for one in (folder, *folder.parents) if not one.exists()]
        if folder.exists() and not folder.is_dir():
            raise RunError(f"{folder} is not a folder. Give another --out.")
        folder.mkdir(parents=True, exist_ok=True)
        # Beside the targets, since a move is atomic only within one disk.
        with TemporaryDirectory(prefix=".export-", dir=folder.resolve()) as scratch:
            place = Destination(run_folder, Path(scratch), force=force)
            yield place
            place.publish()
    except OSError as error:
        raise RunError(
            f"Cannot write in {folder}: {error.strerror}. Put that right, or give another --out."
        ) from error
    finally:
        for one in made:
            with suppress(OSError):  # Only an empty one goes.
                one.rmdir()


def refuse_own_files(run_folder: Path, path: Path) -> None:
    """By name, since DuckDB's log and `live.json` come and go. Some disks ignore case."""
    real, run = Path(os.path.realpath(path)), run_folder.resolve()
    for one in (real, *real.parents):
        name = one.name.casefold()
        if (
            name in (DATABASE_FILE, LIVE_FILE)
            or name.startswith(f"{DATABASE_FILE}.")
            or (name in _OWN_FOLDERS and one.parent == run)
        ):
            raise RunError(
                f"{one.name} is a run's own, and never takes an export. Give another --out."
            )
