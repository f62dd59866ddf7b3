"""Gathers rows from many tables into one commit for the writer."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any, Literal, NamedTuple

import orjson

from tablewright.referee.protocol import ModelCall, Proposal
from tablewright.referee.rows import Event, ProposalRow, Rows

# For each stored table, a JSON list of row objects, left as text for DuckDB to parse.
Commit = dict[str, str]
Status = Literal["running", "finished", "failed"]


class Standing(NamedTuple):
    """The columns of `tables` that change as a table is played."""

    table_id: int
    status: Status
    outcome: str | None
    steps: int
    state_hash: str | None
    error: str | None = None


class Progress(NamedTuple):
    """A whole run, over all its sittings."""

    tables: int
    finished: int
    failed: int
    steps: int
    finished_steps: int
    tokens: int
    cost: float | None  # None if a model that was called has no price.
    failed_calls: int


class Batch:
    """Rows are encoded as they are added, so one that cannot be stored fails only its own table."""

    def __init__(self) -> None:
        # Kept apart by table: neighbouring rows then compress well and are read together.
        self._rows: dict[str, dict[int, list[bytes]]] = defaultdict(lambda: defaultdict(list))
        self._parts: dict[str, bytes] = {}
        self._standings: dict[int, Standing] = {}

    def add_rows(self, table_id: int, rows: Rows) -> None:
        events, proposals = _encode(table_id, rows.events), _encode(table_id, rows.proposals)
        self._add("events", table_id, events)
        self._add("proposals", table_id, proposals)

    def add_call(
        self,
        table_id: int,
        seq: int,
        call: ModelCall,
        role: str,
        led_to: tuple[int, Proposal] | None = None,
    ) -> None:
        """`led_to` is the proposal that came of the call, with the `seq` that its row will have."""
        row = call.model_dump(exclude={"prompt", "reply_schema"}) | {"role": role}
        row.update(table_id=table_id, seq=seq, message_ids=[self._part(m) for m in call.prompt])
        if call.reply_schema is not None:
            row["schema_id"] = self._part(call.reply_schema)
        if led_to is not None:
            row["proposal_seq"] = led_to[0]
            row["proposal"] = orjson.Fragment(led_to[1].model_dump_json())
        self._add("stored_calls", table_id, orjson.dumps(row))

    def add_probe(self, table_id: int, rows: Sequence[dict[str, Any]]) -> None:
        for row in rows:
            self._add("probes", table_id, orjson.dumps(row | {"table_id": table_id}))

    def set_standing(self, standing: Standing) -> None:
        self._standings[standing.table_id] = standing

    def as_commit(self) -> Commit:
        rows = {
            name: [row for table_id in sorted(by_table) for row in by_table[table_id]]
            for name, by_table in self._rows.items()
        }
        rows["stored_parts"] = list(self._parts.values())
        rows["tables"] = [orjson.dumps(standing._asdict()) for standing in self._standings.values()]
        return {name: f"[{b','.join(each).decode()}]" for name, each in rows.items() if each}

    def _add(self, name: str, table_id: int, encoded: bytes) -> None:
        if encoded:
            self._rows[name][table_id].append(encoded)

    def _part(self, part: dict[str, Any]) -> str:
        text = orjson.dumps(part)
        part_id = blake2b(text, digest_size=16).hexdigest()
        self._parts[part_id] = orjson.dumps({"part_id": part_id, "part": orjson.Fragment(text)})
        return part_id


def _encode(table_id: int, rows: Sequence[Event] | Sequence[ProposalRow]) -> bytes:
    """Row objects with commas between them, and no brackets round them."""
    objects = [dict(zip(row._fields, row, strict=True), table_id=table_id) for row in rows]
    return orjson.dumps(objects)[1:-1]
