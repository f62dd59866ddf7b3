"""The one error of the record, apart so that naming it does not import DuckDB."""


class RunError(Exception):
    """A run cannot be opened, read or written. The message is for a person."""
