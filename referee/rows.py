"""The rows that a table adds to the record, and the fold that turns events back into state.

An event carries its changes as plain data, so the fold needs no rules and reads any version.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, NamedTuple

import orjson

# (entity, key, fields). Fields replace those of the same name; None removes the entity.
Change = tuple[str, str, dict[str, Any] | None]
# {entity: {key: {field: value}}}, with no empty entity.
PlainState = dict[str, dict[str, dict[str, Any]]]


class Event(NamedTuple):
    """Something that happened. Step 0 is the set-up; `seq` counts from 1 within a table."""

    seq: int
    step: int
    kind: str
    payload: dict[str, Any]
    changes: tuple[Change, ...]


class ProposalRow(NamedTuple):
    """A proposal as ruled on. `seq` counts from 1 within a table, refused ones included.

    The referee writes a fallback itself, after the last refused attempt. A replay therefore
    proposes every row but the fallbacks, in order.
    """

    seq: int
    step: int
    seat: str
    role: str
    ask: str
    sequence: int
    attempt: int  # 0 for one that answered no request: stale, or from a seat that was not asked.
    accepted: bool
    rejection_code: str | None
    rejection_reason: str | None
    rejection_hint: str | None
    fallback: bool
    payload: dict[str, Any]


@dataclass(slots=True)
class Rows:
    events: list[Event] = field(default_factory=list)
    proposals: list[ProposalRow] = field(default_factory=list)


def fold(state: PlainState, changes: Iterable[Change]) -> None:
    for entity, key, fields in changes:
        if fields is not None:
            state.setdefault(entity, {}).setdefault(key, {}).update(fields)
            continue
        del state[entity][key]
        if not state[entity]:
            del state[entity]


def hash_state(state: PlainState) -> str:
    return blake2b(orjson.dumps(state, option=orjson.OPT_SORT_KEYS), digest_size=16).hexdigest()
