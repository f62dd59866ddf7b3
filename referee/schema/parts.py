"""Going through everything that an entry is made of, as it was written."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

Path = tuple[str | int, ...]


def fields(part: BaseModel) -> Iterator[tuple[str, Any]]:
    """Those that were given, by the names that content uses."""
    for name, field in type(part).model_fields.items():
        if name in part.model_fields_set:
            yield field.alias or name, getattr(part, name)


def within(value: object, path: Path = ()) -> Iterator[tuple[Path, object]]:
    """The value itself, or everything that its lists and mappings hold."""
    if isinstance(value, dict | tuple | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from within(inner, (*path, key))
    else:
        yield path, value


def parts(whole: BaseModel, path: Path = ()) -> Iterator[tuple[Path, BaseModel]]:
    """It, and every trait, action, step or other part in it, however deep."""
    yield path, whole
    for name, value in fields(whole):
        for at, inner in within(value, (*path, name)):
            if isinstance(inner, BaseModel):
                yield from parts(inner, at)
