"""Exports the record's tables and views, whichever the file has."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from tablewright.analysis.export.slices import call_slices, table_slices
from tablewright.referee.record.cells import quoted
from tablewright.referee.record.copying import Copier
from tablewright.referee.record.errors import RunError
from tablewright.referee.refusal import listed, nearest


def chosen(copier: Copier, asked: Sequence[str]) -> list[str]:
    """All of them, if none is asked for."""
    # A name becomes a file's, and a record may come from anyone.
    known = [name for name in copier.names() if name.isidentifier()]
    by_lower = {name.lower(): name for name in known}
    for name in asked:
        if name.lower() not in by_lower:
            close = nearest(name, known)
            raise RunError(
                f'The run has no table or view "{name}". '
                + (f"Did you mean {close}? " if close else "")
                + f"It has {listed(known, 'and')}. For anything else, give a --query."
            )
    return list(dict.fromkeys(by_lower[name.lower()] for name in asked)) or known


def write_relation(copier: Copier, name: str, file: Path) -> int:
    columns = copier.columns(name)
    keys = [column for column in ("table_id", "seq") if column in columns]
    # `seq` tells the rows of a log apart, which spares sorting their payloads.
    order = keys if len(keys) == 2 else list(dict.fromkeys([*keys, *columns]))
    if name == "model_calls":
        slices = call_slices(copier)
    else:
        slices = table_slices(copier) if "table_id" in keys else ["true"]
    by = ", ".join(map(quoted, order))
    return copier.copy([f"FROM {quoted(name)} WHERE {one} ORDER BY {by}" for one in slices], file)
