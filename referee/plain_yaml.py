"""Reads the built-in content, which uses little of YAML, faster than a general loader can."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events

_WORDS = {"true": True, "false": False, "null": None, "": None}
_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")


def read(path: Path) -> Any:
    """Mappings, lists, anchors, merge keys, words and decimal numbers."""
    stream = YAML(typ="safe").parse(path.read_bytes())
    first = next(event for event in stream if isinstance(event, events.NodeEvent))
    return _value(first, stream, {})


def _value(event: Any, stream: Iterator[Any], anchors: dict[str, Any]) -> Any:
    kind = type(event)
    if kind is events.AliasEvent:
        return anchors[event.anchor]
    if kind is events.ScalarEvent:
        value = event.value if event.style else _unquoted(event.value)
    else:
        value = []
        while not isinstance(inner := next(stream), events.CollectionEndEvent):
            value.append(_value(inner, stream, anchors))
        if kind is events.MappingStartEvent:
            value = _mapping(value)
    if event.anchor:
        anchors[event.anchor] = value
    return value


def _mapping(keys_and_values: list[Any]) -> dict[Any, Any]:
    own = dict(zip(keys_and_values[::2], keys_and_values[1::2], strict=True))
    merged: dict[Any, Any] = own.pop("<<", {})
    return merged | own


@cache
def _unquoted(text: str) -> Any:
    if number := _NUMBER.fullmatch(text):
        return float(text) if number[1] else int(text)
    return _WORDS.get(text, text)
