"""A scored run's faults, grouped by kind and ranked by how many tables they touch."""

from __future__ import annotations

from collections import defaultdict

from pydantic import BaseModel

from tablewright.analysis.scoring.trails import Trail
from tablewright.referee.record.reading import Run

_KINDS = """
    SELECT name, kind, count(*) AS count, count(DISTINCT table_id) AS tables
    FROM findings GROUP BY ALL ORDER BY tables DESC, count DESC, name, kind
"""
# From as many tables as can be, and no two with the same words.
_EXAMPLES = """
    WITH unlike AS (
        FROM findings
        QUALIFY row_number()
            OVER (PARTITION BY name, kind, quote ORDER BY table_id, step, seat, against) = 1
    ),
    placed AS (
        SELECT
            *, row_number() OVER (PARTITION BY name, kind, table_id ORDER BY step, quote) AS place
        FROM unlike
    )
    SELECT name, kind, condition, table_id, step, seat, quote, against, trail
    FROM placed JOIN tables USING (table_id)
    QUALIFY row_number() OVER (PARTITION BY name, kind ORDER BY place, table_id) <= ?
    ORDER BY place, table_id
"""


class Example(BaseModel):
    condition: str
    table_id: int
    step: int
    seat: str
    quote: str
    against: str
    trail: Trail | None


class FaultGroup(BaseModel):
    name: str  # Of the metric.
    kind: str
    count: int
    tables: int
    examples: list[Example]


def catalogue_of(run: Run, examples: int) -> list[FaultGroup]:
    shown = defaultdict(list)
    for row in run.query(_EXAMPLES, (examples,)):
        shown[row["name"], row["kind"]].append(Example(**row))
    return [
        FaultGroup(**row, examples=shown[row["name"], row["kind"]]) for row in run.query(_KINDS)
    ]
