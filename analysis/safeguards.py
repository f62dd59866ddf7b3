"""How often the seats' tools and memory were used, and how often they gave way."""

from __future__ import annotations

from typing import Literal

from tablewright.analysis.interventions import Described, Occurrences
from tablewright.referee.record.reading import Run

Kind = Literal["query", "challenge", "summary", "echo", "overflow"]

USES: dict[Kind, Described] = {
    "query": Described("lookup", "A seat asked for lore, or for a part of the state."),
    "challenge": Described("challenge", "A seat disputed a statement, and the record answered."),
    "summary": Described("recap", "A part of the story was summed up for the seats' memory."),
    "echo": Described("echo call", "The DM repeated what the referee had done. It had no effect."),
    "overflow": Described("context overflow", "A prompt did not fit, and older history was cut."),
}
_COUNT = """
    SELECT
        count(*) AS count, count(DISTINCT table_id) AS tables, min(table_id) AS first_table,
        first(step ORDER BY table_id, seq) AS first_step
    FROM (
        SELECT table_id, seq, step, kind FROM events
        UNION ALL
        SELECT table_id, seq, step, 'overflow' FROM stored_calls
        WHERE finish_reason = 'context_overflow'
    )
    WHERE kind = ?
"""


def count_uses(run: Run) -> dict[Kind, Occurrences]:
    return {kind: Occurrences(**run.query(_COUNT, [kind])[0]) for kind in USES}
