"""Writes a generated adventure or world as YAML that people can read and edit, or as JSON."""

from __future__ import annotations

import json
from io import StringIO
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import FoldedScalarString

from tablewright.referee.record.errors import RunError

SUFFIXES = (".yaml", ".yml", ".json")
_WIDTH = 88
_MAX_INLINE_CHARS = 70
_FIRST = ("name", "title", "premise", "narration_style", "description", "text", "to", "stat_block")
_LAST = ("items", "party")


def require_place(file: Path) -> None:
    """Before any work is done for it."""
    if file.suffix.lower() not in SUFFIXES:
        raise RunError(f"{file}: the name must end in .yaml, .yml or .json.")
    if file.is_dir():
        raise RunError(f"{file} is a folder. Name a file.")
    if not file.parent.is_dir():
        raise RunError(f"{file}: there is no folder {file.parent}. Make it first.")


def require_unused(file: Path, content: bytes | None) -> None:
    """A file that holds the same already is no loss. With None, its content is not known yet."""
    if file.exists() and (content is None or file.read_bytes() != content):
        raise RunError(f"{file} exists. Name another file, or give --force to replace it.")


def encoded(model: BaseModel, file: Path) -> bytes:
    data = _arranged(model.model_dump(mode="json", by_alias=True, exclude_defaults=True))
    if file.suffix.lower() == ".json":
        return (json.dumps(data, indent=2, ensure_ascii=False) + "\n").encode()
    yaml, text = YAML(), StringIO()
    yaml.width = _WIDTH
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(_styled(data), text)
    return "".join(f"{line.rstrip()}\n" for line in text.getvalue().splitlines()).encode()


def _arranged(value: Any) -> Any:
    """What a part is comes before its details, and one that is only text is written short."""
    if isinstance(value, list):
        return [_arranged(inner) for inner in value]
    if not isinstance(value, dict):
        return value
    if list(value) in (["text"], ["to"]):
        return next(iter(value.values()))
    keys = sorted(value, key=lambda key: (key not in _FIRST, key in _LAST, key == "party"))
    return {key: _arranged(value[key]) for key in keys}


def _styled(value: Any) -> Any:
    if isinstance(value, dict):
        return CommentedMap((key, _styled(inner)) for key, inner in value.items())
    if isinstance(value, list):
        sequence = CommentedSeq(map(_styled, value))
        if not any(isinstance(inner, dict) for inner in value) and _is_short(value):
            sequence.fa.set_flow_style()
        return sequence
    if isinstance(value, str) and " " in value and not _is_short(value):
        return FoldedScalarString(value)
    return value


def _is_short(value: object) -> bool:
    return len(str(value)) <= _MAX_INLINE_CHARS
