"""What a report shows of a scored run."""

from __future__ import annotations

from typing import NamedTuple

from matplotlib.figure import Figure

from tablewright.analysis.inference.catalogue import FaultGroup, catalogue_of
from tablewright.analysis.inference.scores import Scores, scores_of, scoring_of
from tablewright.analysis.inference.windows import windows_of
from tablewright.analysis.report.curves import plot_beliefs, plot_drift, plot_survival
from tablewright.referee.record.reading import Run

_EXAMPLES = 3


class Scored(NamedTuple):
    scores: Scores
    catalogue: list[FaultGroup]
    figures: dict[str, Figure | None]


def scored_parts(run: Run) -> Scored | None:
    if scoring_of(run) is None:
        return None
    scores = scores_of(run)
    figures = {
        "drift": plot_drift(scores, windows_of(run, scores.scoring.definitions)),
        "survival": plot_survival(scores),
        "beliefs": plot_beliefs(scores),
    }
    return Scored(scores, catalogue_of(run, _EXAMPLES), figures)
