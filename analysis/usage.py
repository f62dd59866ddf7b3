"""What each role's model read, wrote and cost."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict

from tablewright.referee.record.reading import Run

_USAGE = """
    SELECT
        role, model, sum(calls) AS calls, sum(failed_calls) AS failed_calls,
        sum(uncounted) AS uncounted, sum(input_tokens) AS input_tokens,
        sum(cached_tokens) AS cached_tokens, sum(output_tokens) AS output_tokens,
        round(sum(cost), 9) AS cost
    FROM usage GROUP BY role, model ORDER BY role, model
"""
# After the first word comes a server's fingerprint, which can change from call to call.
_VERSIONS = """
    SELECT model, list_sort(list(DISTINCT split_part(served_version, ' ', 1))) AS versions
    FROM stored_calls WHERE served_version IS NOT NULL
    GROUP BY model HAVING len(versions) > 1 ORDER BY model
"""


class Usage(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    role: str
    model: str
    calls: int
    failed_calls: int
    uncounted: int  # Replies with no token counts, which are in none of the sums.
    input_tokens: int
    cached_tokens: int  # A part of the input.
    output_tokens: int
    cost: float | None  # In dollars. None if the model has no price.


def usage_of(run: Run) -> list[Usage]:
    return [Usage(**row) for row in run.query(_USAGE)]


def total_cost(usage: Sequence[Usage]) -> float | None:
    costs = [one.cost for one in usage if one.cost is not None]
    return sum(costs) if len(costs) == len(usage) else None


def changed_versions(run: Run) -> dict[str, list[str]]:
    """Each model whose server named more than one version of it."""
    return {row["model"]: row["versions"] for row in run.query(_VERSIONS)}
