"""Cuts a run into slices that fit in memory, each as an SQL condition, in order.

DuckDB spills a sort or a join to disk, but not the lists that build prompts and state.
"""

from __future__ import annotations

from tablewright.referee.record.copying import Copier

STEPS_PER_SLICE = 50_000
TOKENS_PER_SLICE = 8_000_000
# A call weighs something beside its prompt, and a server may not have counted that.
_TOKENS = "coalesce(input_tokens, 20000) + 2000"


def table_slices(copier: Copier) -> list[str]:
    """They cover every `table_id`, even one that `tables` lacks."""
    rows = copier.rows(f"""
        SELECT min(table_id) FROM (
            SELECT table_id, sum(steps + 1) OVER (ORDER BY table_id) // {STEPS_PER_SLICE} AS slice
            FROM tables
        )
        GROUP BY slice ORDER BY slice
    """)
    cuts = [first for (first,) in rows][1:]
    if not cuts:
        return ["true"]
    starts = ["true", *(f"table_id >= {cut}" for cut in cuts)]
    ends = [*(f"table_id < {cut}" for cut in cuts), "true"]
    return [*map(" AND ".join, zip(starts, ends, strict=True)), "table_id IS NULL"]


def call_slices(copier: Copier) -> list[str]:
    """Whole tables, or a stretch of one: only such plain bounds reach inside the view."""
    rows = copier.rows(f"""
        WITH calls AS (
            SELECT table_id, seq, {_TOKENS} AS tokens,
                sum(tokens) OVER (PARTITION BY table_id ORDER BY seq) // {TOKENS_PER_SLICE} AS part,
                sum(tokens) OVER (PARTITION BY table_id) >= {TOKENS_PER_SLICE} AS is_long
            FROM model_calls
        )
        SELECT table_id, is_long, min(seq), max(seq), sum(tokens)
        FROM calls GROUP BY table_id, is_long, part ORDER BY table_id, part
    """)
    slices: list[str] = []
    first_id, room = 0, 0
    for table_id, is_long, first_seq, last_seq, tokens in rows:
        if is_long:
            slices.append(f"table_id = {table_id} AND seq BETWEEN {first_seq} AND {last_seq}")
            room = 0
            continue
        if tokens > room:
            first_id, room = table_id, TOKENS_PER_SLICE
        else:
            slices.pop()
        slices.append(f"table_id BETWEEN {first_id} AND {table_id}")
        room -= tokens
    return slices or ["true"]
