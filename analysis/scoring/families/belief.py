"""What seats take to be so, by their answers to probes."""

from __future__ import annotations

from collections.abc import Iterator

from tablewright.analysis.scoring.measure import Finding, Observation, measure
from tablewright.analysis.scoring.played import Played


@measure("Belief", "Wrong answers to probes", "question", is_fault=True)
def belief_error(played: Played) -> Iterator[Observation]:
    for row in played.probes:
        is_wrong = None if row["answer"] is None else row["answer"] != row["truth"]
        found = Finding(row["kind"], f"{row['question']} {row['answer']}", row["truth"])
        yield Observation(
            row["step"],
            row["seat"],
            is_wrong,
            None,
            row["kind"],
            [found] * bool(is_wrong),
            row["role"],
        )


MEASURES = (belief_error,)
