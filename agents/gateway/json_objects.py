"""Finding a reply's JSON among any prose and code fences."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from tablewright.agents.gateway.unreadable import UnreadableError

_OBJECT_START = re.compile(r'\{\s*"')


def last_object(text: str, *keys: str) -> dict[str, Any]:
    """With any of these keys. A model that drafts before it answers means its last."""
    found = [one for one in objects_in(text) if any(key in one for key in keys)]
    if not found:
        raise UnreadableError(f'The reply holds no valid JSON object with "{keys[0]}".')
    return found[-1]


def objects_in(text: str) -> Iterator[dict[str, Any]]:
    # Not strict, since models break lines inside strings.
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=without_nulls)
    position = 0
    while start := _OBJECT_START.search(text, position):
        try:
            found, position = decoder.raw_decode(text, start.start())
        except ValueError:
            position = start.end()
        except RecursionError as error:
            raise UnreadableError("The reply's JSON is nested too deeply.") from error
        else:
            yield found


def without_nulls(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A null stands for a field left out, except that a null intent is an answer: to pass."""
    return {key: value for key, value in pairs if value is not None or key == "intent"}
