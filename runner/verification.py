"""Checks a stored run with no model: folds its events, and rules on its proposals again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

import orjson
from pydantic import ValidationError

from tablewright.analysis.batches import batches_of
from tablewright.referee.protocol import Proposal
from tablewright.referee.record.errors import RunError, describe_bug
from tablewright.referee.record.manifest import placement
from tablewright.referee.record.reading import Run
from tablewright.referee.rows import Event, PlainState, ProposalRow, Rows, fold, hash_state
from tablewright.referee.table import RULES_VERSION
from tablewright.referee.table_maker import TableMaker

_ALTERED_PROPOSALS = """
    SELECT table_id, min(seq) AS seq, arg_min(step, seq) AS step FROM proposals
    WHERE checksum != checksum_of(payload) GROUP BY table_id
"""
_STORED_IDS = """
    SELECT table_id FROM tables UNION SELECT table_id FROM events
    UNION SELECT table_id FROM proposals
"""

_Log = Sequence[Event] | Sequence[ProposalRow]
_Finding = tuple[int, str]  # A step, and what is wrong there.


class Fault(NamedTuple):
    """The earliest thing that is wrong with a table."""

    table_id: int
    step: int
    problem: str

    def __str__(self) -> str:
        return f"table {self.table_id}, step {self.step}: {self.problem}"


class Verifier:
    def __init__(self, run: Run) -> None:
        self._run = run
        try:
            self._planned = range(1, run.manifest["tables"] + 1)
            placement(run.manifest, 1)
            self.replays = bool(run.manifest["versions"]["rules"] == RULES_VERSION)
            if self.replays:
                self._maker = TableMaker(run.manifest)
                for name in run.manifest["scenarios"]:
                    self._maker.scenario(name)
        except (KeyError, TypeError, ZeroDivisionError, ValidationError) as error:
            raise RunError(f"{run.folder} has a damaged manifest: {describe_bug(error)}") from error
        self._standings: dict[int, list[dict[str, Any]]] = {}
        for row in run.query("SELECT * FROM tables"):
            self._standings.setdefault(row["table_id"], []).append(row)
        self._altered = {row["table_id"]: row for row in run.query(_ALTERED_PROPOSALS)}
        stored_ids = (row["table_id"] for row in run.query(_STORED_IDS))
        self.table_ids = sorted({*self._planned, *stored_ids})
        self.unfinished = sum(row["status"] != "finished" for row, *_ in self._standings.values())

    def check_tables(self) -> Iterator[Fault | None]:
        """One result for each of `table_ids`."""
        steps = {
            table_id: sum(row["steps"] for row in self._standings.get(table_id, ()))
            for table_id in self.table_ids
        }
        for ids in batches_of(steps):
            events = self._run.events_between(ids[0], ids[-1])
            proposals = self._run.proposals_between(ids[0], ids[-1])
            for table_id in ids:
                stored = Rows(events.get(table_id, []), proposals.get(table_id, []))
                findings = self._findings(table_id, stored)
                first = min(findings, key=lambda finding: finding[0], default=None)
                yield Fault(table_id, *first) if first else None

    def _findings(self, table_id: int, stored: Rows) -> Iterator[_Finding]:
        standings = self._standings.get(table_id, [])
        if table_id not in self._planned:
            yield 0, f"the run has only {len(self._planned)} tables, and this is not one of them."
            return
        if len(standings) != 1:
            yield 0, f"it has {len(standings)} rows in `tables`, and should have one."
            return
        [standing] = standings
        for column, value in placement(self._run.manifest, table_id)._asdict().items():
            if standing[column] != value:
                yield 0, f"its {column} does not follow from the run's manifest."
        if altered := self._altered.get(table_id):
            yield altered["step"], f"proposal {altered['seq']} does not match its checksum."
        was_opened = standing["status"] == "finished" or any(
            standing[column] for column in ("steps", "state_hash", "outcome")
        )
        if was_opened or stored.events or stored.proposals:
            yield from self._replay(standing, stored) if self.replays else _gaps(stored)
            yield from _fold(standing, stored.events)

    def _replay(self, standing: dict[str, Any], stored: Rows) -> Iterator[_Finding]:
        table = self._maker.new_table(standing["table_id"])
        for row in stored.proposals:
            try:
                if not row.fallback:
                    table.propose(Proposal.model_validate(row.payload))
            except Exception as error:
                yield row.step, f"proposal {row.seq} cannot be ruled on: {describe_bug(error)}"
                break
        replayed = table.take_rows()
        rulings = (list(map(_unworded, rows.proposals)) for rows in (stored, replayed))
        yield from _first_difference("proposal", *rulings)
        yield from _first_difference("event", stored.events, replayed.events)
        expected = {
            "steps": table.steps,
            "outcome": table.outcome,
            "status": "finished" if table.outcome else "running",
        }
        found = standing | ({"status": "running"} if standing["status"] == "failed" else {})
        last_step = max(standing["steps"], table.steps)
        for name, value in expected.items():
            if found[name] != value:
                yield last_step, f"`tables.{name}` is {standing[name]}; the replay gives {value}."


def _unworded(row: ProposalRow) -> ProposalRow:
    """A refusal is its code. A release may word it better under the same rules."""
    if row.rejection_code is None:
        return row
    return row._replace(rejection_reason=None, rejection_hint=None)


def _first_difference(noun: str, stored: _Log, replayed: _Log) -> Iterator[_Finding]:
    pair: tuple[Any, Any]
    for pair in zip_longest(stored, replayed):
        kept, made = pair
        if kept and made and _encoded(tuple(kept)) == _encoded(tuple(made)):
            continue
        if made is None:
            yield kept.step, f"{noun} {kept.seq} is stored, but no stored proposal leads to it."
        elif kept is None or kept.seq > made.seq:
            yield made.step, f"{noun} {made.seq} is missing."
        else:
            fields = zip(kept._fields, kept, made, strict=True)
            names = ", ".join(name for name, a, b in fields if _encoded(a) != _encoded(b))
            yield made.step, f"{noun} {made.seq} differs from the replay in: {names}."
        return


def _gaps(stored: Rows) -> Iterator[_Finding]:
    logs: dict[str, _Log] = {"proposal": stored.proposals, "event": stored.events}
    for noun, log in logs.items():
        for index in range(len(log)):
            if log[index].seq != index + 1:
                yield log[index].step, f"{noun} {index + 1} is missing, or out of place."
                break


def _fold(standing: dict[str, Any], events: list[Event]) -> Iterator[_Finding]:
    state: PlainState = {}
    for event in events:
        try:
            fold(state, event.changes)
        except (KeyError, TypeError, ValueError):
            yield event.step, f"the changes of event {event.seq} cannot be applied."
            return
    # A table has no hash if the engine itself failed on it, or its step limit was just raised.
    has_no_hash = standing["status"] != "finished" and standing["state_hash"] is None
    if not has_no_hash and hash_state(state) != standing["state_hash"]:
        yield standing["steps"], "its events do not add up to its state hash."
    outcome = next((scene.get("outcome") for scene in state.get("scene", {}).values()), None)
    if outcome != standing["outcome"]:
        problem = f"`tables.outcome` is {standing['outcome']}; its events give {outcome}."
        yield standing["steps"], problem


def _encoded(value: Any) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS)
