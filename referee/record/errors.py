"""The one error of the record, apart so that naming it does not import DuckDB."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import extract_tb


class RunError(Exception):
    """A run cannot be opened, read or written. The message is for a person."""


def describe_bug(error: Exception) -> str:
    """One line for `tables.error`, with the place of an error that nobody planned for."""
    if isinstance(error, RunError):
        return str(error)
    frame = extract_tb(error.__traceback__)[-1]
    words = " ".join(str(error).split()).encode(errors="replace").decode()
    return f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}: {words}"


@contextmanager
def damage_reported(folder: Path) -> Iterator[None]:
    """For code that takes stored rows to have the shape in which they were written."""
    try:
        yield
    except (KeyError, TypeError, ValueError) as error:
        raise RunError(
            f"{folder} cannot be read ({describe_bug(error)}). It may have been edited: "
            "`tablewright verify` says where."
        ) from error
