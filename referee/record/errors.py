"""The one error of the record, apart so that naming it does not import DuckDB."""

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
