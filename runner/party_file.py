"""Writes a stored table's party to a YAML file that people can read and `--party` can load."""

from __future__ import annotations

import sys
from io import StringIO
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from tablewright.referee.record.errors import RunError
from tablewright.referee.record.manifest import scenario_of
from tablewright.referee.record.reading import Run
from tablewright.referee.story.saving import SavedParty, save_party
from tablewright.referee.story.schema import read_playable

_MAX_INLINE_CHARS = 90


def party_at(run: Run, table_id: int, step: int) -> SavedParty:
    events = (event for event in run.events(table_id) if event.step <= step)
    saved = save_party(read_playable(scenario_of(run.manifest, table_id)), events)
    if not saved.data.get("party"):
        fix = "Give an earlier --step." if saved.notes else "Its characters are not made yet."
        raise RunError(f"Table {table_id} has no living character after step {step}. {fix}")
    return saved


def write_party(file: Path, saved: SavedParty, *, replace: bool) -> None:
    yaml, text = YAML(), StringIO()
    yaml.width = sys.maxsize  # It would otherwise break a line in the middle of a name.
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(_styled(saved.data), text)
    try:
        with file.open("wb" if replace else "xb") as stream:
            stream.write(text.getvalue().encode())
    except FileExistsError:
        raise RunError(f"{file} exists. Give another --out, or --force to replace it.") from None


def _styled(value: Any) -> Any:
    """A short list of names, or mapping of numbers, goes on one line."""
    if isinstance(value, dict):
        mapping = CommentedMap((key, _styled(inner)) for key, inner in value.items())
        if all(isinstance(inner, int) for inner in value.values()) and _is_short(value):
            mapping.fa.set_flow_style()
        return mapping
    if isinstance(value, list):
        sequence = CommentedSeq(map(_styled, value))
        if not any(isinstance(inner, dict | list) for inner in value) and _is_short(value):
            sequence.fa.set_flow_style()
        return sequence
    return value


def _is_short(value: object) -> bool:
    return len(str(value).replace("'", "")) <= _MAX_INLINE_CHARS
