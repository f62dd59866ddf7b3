"""What is counted in each table's proposals, and which counts can only be zero."""

from __future__ import annotations

from collections import defaultdict
from typing import Literal, NamedTuple

from tablewright.agents.gateway.names import parse_model_name
from tablewright.analysis.rates import Tally
from tablewright.referee.protocol import Role
from tablewright.referee.record.reading import Run

METRICS_VERSION = 1

MetricName = Literal["unparsed", "illegal_first", "fallback"]


class Metric(NamedTuple):
    title: str
    meaning: str


METRICS: dict[MetricName, Metric] = {
    "unparsed": Metric(
        title="Unparsed replies",
        meaning="Replies that could not be read, of all replies, retries included.",
    ),
    "illegal_first": Metric(
        title="Illegal first proposals",
        meaning="First attempts that the referee refused, of first attempts that could be read. "
        "Missing: first attempts that could not be read.",
    ),
    "fallback": Metric(
        title="Fallbacks",
        meaning="Decisions that the referee filled in after the last attempt, of all that were "
        "settled. Missing: decisions left open when their table stopped.",
    ),
}

_COUNTS = """
    SELECT
        table_id, role,
        count_if(reply) AS replies,
        count_if(reply AND unparsed) AS unparsed_replies,
        count_if(reply AND attempt = 1) AS firsts,
        count_if(reply AND attempt = 1 AND unparsed) AS unparsed_firsts,
        count_if(reply AND attempt = 1 AND NOT accepted AND NOT unparsed) AS illegal_firsts,
        count_if(fallback) AS fallbacks,
        count_if(fallback OR accepted) AS settled
    FROM (
        SELECT
            table_id, role, attempt, accepted, fallback,
            attempt > 0 AND NOT fallback AS reply,
            rejection_code IS NOT DISTINCT FROM 'unparsed' AS unparsed
        FROM proposals
    )
    GROUP BY table_id, role
"""


def tally(run: Run) -> dict[tuple[Role, MetricName], list[Tally]]:
    """For each role and metric, one tally for each table in which that role was asked."""
    tallies = defaultdict(list)
    for row in run.query(f"{_COUNTS} ORDER BY table_id"):
        firsts, unparsed_firsts = row["firsts"], row["unparsed_firsts"]
        counted: dict[MetricName, Tally] = {
            "unparsed": Tally(row["unparsed_replies"], row["replies"]),
            "illegal_first": Tally(
                row["illegal_firsts"], firsts - unparsed_firsts, unparsed_firsts
            ),
            "fallback": Tally(row["fallbacks"], row["settled"], firsts - row["settled"]),
        }
        for name, one in counted.items():
            tallies[row["role"], name].append(one)
    return tallies


def why_always_zero(name: MetricName, role: Role, model: str, *, menu: bool) -> str | None:
    if parse_model_name(model).is_baseline:
        return "a baseline plays this role"
    if name != "illegal_first":
        return None
    if role == "dm":
        return "no rule checks narration"
    return "every option is legal" if menu else None
