"""A whole run in figures: the summary of each condition, and the ratings that they give."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ConfigDict

from tablewright.analysis.rates import Estimate
from tablewright.analysis.ratings import Rating, ratings_of, unrated_in
from tablewright.analysis.summary import Summary, summarize
from tablewright.referee.record.reading import Run

_ONE_GAME = """
    SELECT condition FROM tables WHERE status = 'finished'
    GROUP BY condition HAVING count(*) > 1 AND count(DISTINCT state_hash) = 1
"""


class Parent(BaseModel):
    """Of a fork."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    parent: str
    table_id: int
    step: int
    changes: list[str]
    is_one_game: bool  # Several futures of a condition, and all of them end in the same state.

    def __str__(self) -> str:
        changes = "; ".join(self.changes) or "nothing"
        return (
            f"A fork of table {self.table_id} of {self.parent} at step {self.step}. "
            f"Changed: {changes}. Its figures count from that step and are about that one "
            "position: as evidence on a model, all its futures are one table."
        ) + self.is_one_game * (
            " A condition's futures all ended in the same state, so its intervals mean nothing."
        )


class Study(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    name: str
    title: str
    scenarios: list[str]
    replicates: int
    tables: int
    finished: int
    failed: int
    unfinished: int
    conditions: dict[str, Summary]
    ratings: list[Rating]
    unrated: list[str]  # The scenarios that the ratings leave out.
    fork: Parent | None

    @property
    def only(self) -> Summary | None:
        """The summary of a run that has one scenario and one condition."""
        is_plain = len(self.scenarios) == len(self.conditions) == 1
        return next(iter(self.conditions.values())) if is_plain else None

    @property
    def win_rates(self) -> dict[str, Estimate]:
        """By condition. A run of endless campaigns has none."""
        return {name: one.win_rate for name, one in self.conditions.items() if one.win_rate}

    def as_json(self) -> dict[str, Any]:
        whole = self.model_dump(mode="json")
        return self.only.model_dump(mode="json") | {"fork": whole["fork"]} if self.only else whole


def study_of(run: Run) -> Study:
    manifest = run.manifest
    conditions = {name: summarize(run, name) for name in manifest["conditions"]}
    counts = {
        count: sum(getattr(one, count) for one in conditions.values())
        for count in ("tables", "finished", "failed", "unfinished")
    }
    return Study(
        name=manifest["name"],
        title=_title(manifest),
        scenarios=list(manifest["scenarios"]),
        replicates=manifest["replicates"],
        conditions=conditions,
        ratings=ratings_of(run),
        unrated=unrated_in(run),
        fork=manifest["fork"]
        and Parent(**manifest["fork"], is_one_game=bool(run.query(_ONE_GAME))),
        **counts,
    )


def _title(manifest: dict[str, Any]) -> str:
    described = manifest["experiment"] or next(iter(manifest["scenarios"].values()))
    version = f" (version {described['version']})" if described.get("version") else ""
    altered = f" (altered: {', '.join(described['altered'])})" if described.get("altered") else ""
    return f"{described.get('title') or manifest['name']}{version}{altered}"
