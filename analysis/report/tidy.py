"""A report's figures with one to a row, for other programs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tablewright.analysis import score_wording
from tablewright.analysis.comparison import Contrast
from tablewright.analysis.judge.figures import Fun
from tablewright.analysis.rates import Estimate
from tablewright.analysis.report.scored import Scored
from tablewright.analysis.report.tabulars import Cell, Tabular
from tablewright.analysis.study import Study

_ESTIMATE = ("numerator", "denominator", "missing", "tables", "value", "low", "high")


def tidy_tables(
    study: Study, scored: Scored | None, fun: Fun | None, contrasts: Sequence[Contrast]
) -> dict[str, Tabular]:
    """Without those that would be empty."""
    outcomes = [
        [name, outcome, *_cells(rate)]
        for name, one in study.conditions.items()
        for outcome, rate in one.outcomes.items()
    ]
    outcomes += ([name, "win_rate", *_cells(rate)] for name, rate in study.win_rates.items())
    judged = [
        [name, judge.label, criterion, *_cells(one)[2:]]
        for judge in (fun.judges if fun else ())
        for name, each in judge.scores.items()
        for criterion, one in each.items()
    ]
    compared = [
        [
            one.condition,
            one.name,
            one.role,
            one.of,
            one.baseline,
            one.value,
            one.difference,
            *(one.interval or (None, None)),
            one.effect_size,
            one.tables,
            one.p_holm,
            "; ".join(one.caveats),
        ]
        for one in contrasts
    ]
    tables = {
        "outcomes": Tabular(["condition", "outcome", *_ESTIMATE], outcomes),
        "fun": Tabular(["condition", "judge", "criterion", *_ESTIMATE[2:]], judged),
        "differences": Tabular(
            [
                "condition",
                "metric",
                "role",
                "of",
                "baseline",
                "value",
                "difference",
                "low",
                "high",
                "d",
                "tables",
                "p_holm",
                "caveats",
            ],
            compared,
        ),
        **(_of_scores(scored) if scored else {}),
    }
    return {name: one for name, one in tables.items() if one.rows}


def _of_scores(scored: Scored) -> dict[str, Tabular]:
    conditions = scored.scores.conditions.items()
    slopes = [
        [
            name,
            one.name,
            one.role,
            one.slope.per_100_steps,
            *(one.slope.interval or (None, None)),
            one.slope.tables,
            one.slope.p_holm,
        ]
        for name, each in conditions
        for one in each.scores
        if one.slope
    ]
    beliefs = [
        [
            name,
            one.role,
            one.in_prompt,
            score_wording.ages(one.age_from),
            *_cells(one.error),
            one.starting_value_error,
            one.chance_error,
        ]
        for name, each in conditions
        for one in each.beliefs
    ]
    faults: list[list[Cell]] = [
        [group.name, group.kind, group.count, group.tables, one.table_id, one.step, one.quote]
        for group in scored.catalogue
        for one in group.examples[:1]
    ]
    return {
        "scores": Tabular(
            ["condition", "metric", "role", "part", *_ESTIMATE, "note"], list(_score_rows(scored))
        ),
        "drift": Tabular(
            ["condition", "metric", "role", "per_100_steps", "low", "high", "tables", "p_holm"],
            slopes,
        ),
        "beliefs": Tabular(
            ["condition", "role", "in_prompt", "age", *_ESTIMATE, "starting_value", "chance"],
            beliefs,
        ),
        "faults": Tabular(
            ["metric", "kind", "count", "tables", "table_id", "step", "example"], faults
        ),
    }


def _score_rows(scored: Scored) -> Iterator[list[Cell]]:
    for name, condition in scored.scores.conditions.items():
        for score in condition.scores:
            if whole := score.whole:
                zero = [f"Zero by construction: {whole.zero_by_construction}."] * bool(
                    whole.zero_by_construction
                )
                notes = " ".join(
                    [*zero, *score_wording.checker_notes(score, scored.scores.scoring)]
                )
                yield [name, score.name, score.role, "", *_cells(whole), notes]
            yield from (
                [name, score.name, score.role, part, *_cells(one), ""]
                for part, one in score.parts.items()
            )


def _cells(one: Estimate) -> list[Cell]:
    return [
        one.numerator,
        one.denominator,
        one.missing,
        one.tables,
        one.value,
        *(one.interval or (None, None)),
    ]
