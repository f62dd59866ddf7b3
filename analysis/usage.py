"""What each role's model read, wrote and cost."""

from __future__ import annotations

from pydantic import BaseModel, ConfigDict

from tablewright.agents.gateway.names import without_fingerprint
from tablewright.referee.record.reading import Run

_USAGE = """
    SELECT
        role, model, sum(calls) AS calls, sum(failed_calls) AS failed_calls,
        sum(uncounted) AS uncounted, sum(input_tokens) AS input_tokens,
        sum(cached_tokens) AS cached_tokens, sum(output_tokens) AS output_tokens,
        round(sum(cost), 9) AS cost
    FROM usage GROUP BY role, model ORDER BY role, model
"""
_VERSIONS = """
    SELECT DISTINCT condition, model, served_version FROM stored_calls JOIN tables USING (table_id)
    WHERE served_version IS NOT NULL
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


def changed_versions(run: Run, condition: str) -> dict[str, list[str]]:
    """Each of its models whose server named more than one version, in any of the conditions."""
    urls = {name: one["lineup"]["base_url"] for name, one in run.manifest["conditions"].items()}
    rows = [row for row in run.query(_VERSIONS) if urls[row["condition"]] == urls[condition]]
    versions = {
        model: {without_fingerprint(row["served_version"]) for row in rows if row["model"] == model}
        for model in sorted({row["model"] for row in rows if row["condition"] == condition})
    }
    return {model: sorted(each) for model, each in versions.items() if len(each) > 1}
