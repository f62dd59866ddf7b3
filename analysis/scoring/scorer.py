"""Applies every metric to a table, and makes the record's rows of what they observe."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from numbers import Real

import numpy as np

from tablewright.analysis.checker.accuracy import SCOPES
from tablewright.analysis.metrics import METRICS_VERSION
from tablewright.analysis.scoring.families import (
    belief,
    character,
    dm,
    narration,
    play,
    proxies,
    rules,
)
from tablewright.analysis.scoring.measure import TABLE, Definition, Measure, Observation
from tablewright.analysis.scoring.played import Played, Row
from tablewright.analysis.scoring.trails import Tracer, Trail, add_prompts
from tablewright.referee.protocol import DM_SEAT
from tablewright.referee.record.reading import Run, RunError

BUILT_IN = tuple(
    one
    for family in (rules, narration, belief, character, dm, play, proxies)
    for one in family.MEASURES
)
OWN = "Your own"
_QUOTE_CHARS, _LARGEST = 500, 10**9
_YES_OR_NO = bool | np.bool_


class Scorer:
    def __init__(self, own: Sequence[Measure]) -> None:
        self._measures = [*BUILT_IN, *own]
        self._means: set[str] = set()  # Users' metrics that have had a value which is no count.
        self._findings: list[tuple[Row, Trail | None]] = []

    def observations(self, played: Played) -> Iterator[Row]:
        tracer = None
        for one in self._measures:
            name, is_own = one.definition.name, one.definition.family == OWN
            for seen in _vetted(one, played) if is_own else one.observe(played):
                if seen.step < played.first_step:
                    continue
                if is_own and seen.out_of is None and not isinstance(seen.value, _YES_OR_NO | None):
                    self._means.add(name)
                place = {
                    "table_id": played.table["table_id"],
                    "name": name,
                    "step": seen.step,
                    "seat": seen.seat,
                }
                yield place | _counts(seen) | {"phase": played.phase_at(seen.step)}
                for kind, quote, against in seen.findings:
                    trail = None
                    if name in ("contradiction", "backstory_breach"):
                        tracer = tracer or Tracer(played)
                        trail = tracer.trail(seen.step, seen.seat, quote)
                    found = {
                        "kind": kind,
                        "quote": quote[:_QUOTE_CHARS],
                        "against": against[:_QUOTE_CHARS],
                    }
                    self._findings.append((place | found, trail))

    def findings(self, run: Run) -> Iterator[Row]:
        add_prompts(run, [(row["table_id"], trail) for row, trail in self._findings if trail])
        return (row | {"trail": trail and trail.model_dump()} for row, trail in self._findings)

    def definitions(self, checker: str) -> list[Definition]:
        """`checker` is its name and version, which are part of each metric that rests on it."""
        return [
            one.model_copy(
                update={
                    "version": one.version
                    or f"{METRICS_VERSION}{f' by {checker}' * (one.name in SCOPES)}",
                    "kind": "mean" if one.name in self._means else one.kind,
                }
            )
            for one, _ in self._measures
        ]


def _counts(seen: Observation) -> Row:
    chances = 1 if seen.out_of is None else seen.out_of
    role = seen.role or (seen.seat if seen.seat in (DM_SEAT, TABLE) else "player")
    counts = (0, 0, chances) if seen.value is None else (float(seen.value), chances, 0)
    return {"role": role, "part": seen.part} | dict(
        zip(("numerator", "denominator", "missing"), counts, strict=True)
    )


def _vetted(own: Measure, played: Played) -> list[Observation]:
    definition, observe = own
    where = f"The metric {definition.name}, on table {played.table['table_id']},"
    try:
        observed = list(observe(played))
    except Exception as error:
        raise RunError(f"{where} raised {type(error).__name__}: {error}") from error
    for seen in observed:
        if fault := _fault_in(seen):
            raise RunError(f"{where} gave {seen!r}: {fault}.")
    return observed


def _fault_in(seen: object) -> str | None:
    if not isinstance(seen, Observation):
        return "yield Observation(step, seat, value)"
    if not (type(seen.step) is int and 0 <= seen.step <= _LARGEST):
        return "`step` must be a whole number from 0"
    if not all(map(_is_text, (seen.seat, seen.part, seen.role))):
        return "`seat`, `part` and `role` must be text"
    if not isinstance(seen.findings, list | tuple) or not all(
        isinstance(one, tuple) and len(one) == 3 and all(map(_is_text, one))
        for one in seen.findings
    ):
        return "`findings` must be a list of Finding(kind, quote, against)"
    value, is_number = seen.value, isinstance(seen.value, Real | _YES_OR_NO)
    if value is not None and not (is_number and abs(value) <= _LARGEST):
        return "`value` must be True, False, None, or a finite number within a billion of zero"
    if seen.out_of is not None and not (
        type(seen.out_of) is int
        and 0 <= (value or 0) <= seen.out_of <= _LARGEST
        and not (value or 0) % 1
    ):
        return "with `out_of`, both must be whole numbers, and `value` no more than it"
    return None


def _is_text(text: object) -> bool:
    return isinstance(text, str) and text.encode(errors="replace").decode() == text
