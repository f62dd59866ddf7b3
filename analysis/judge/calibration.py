"""Whether a judge's verdicts on the controls earn it the word "calibrated"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from pydantic import BaseModel
from scipy.special import bdtrc  # type: ignore[import-untyped]

from tablewright.analysis.judge.controls import CONTROLS
from tablewright.analysis.judge.judge import Row
from tablewright.analysis.rates import ALPHA

FEWEST_EXCERPTS = 5  # No fewer can all go one way by chance less than 5% of the time.
_EVEN = 1e-9
_MOST_BY_PLACE, _LEAST_RATED_LOWER = 0.5, 2 / 3
UNLIKE_IN_LENGTH, MOST_BY_LENGTH = 1.15, 0.8


class Trial(BaseModel):
    """One test of a judge. A verdict that is missing counts against it."""

    name: str
    count: int
    out_of: int
    passed: bool
    rated_lower: int | None = None  # For a control: by the scores, and not side by side.
    rated_higher: int | None = None


class _Pair(NamedTuple):
    as_first: float | None  # The chance that the original is preferred, in each place.
    as_second: float | None
    length_ratio: float

    @property
    def lead(self) -> float | None:
        both = self.as_first, self.as_second
        return None if None in both else fmean(one or 0 for one in both) - 0.5


def trials(rows: Iterable[Row]) -> list[Trial]:
    """Of a judge's rows of `judgements` for the controls, each with its `value`."""
    scores, orders = {}, defaultdict[tuple[str, int], dict[bool, Row]](dict)
    for row in rows:
        if row["task"] == "control_rating":
            scores[row["control"], row["scene"]] = row["value"]
        else:
            orders[row["control"], row["scene"]][row["is_swapped"]] = row
    pairs = {key: _pair(both[False], both[True]) for key, both in orders.items()}
    found = []
    for name in CONTROLS:
        own = [key for key in pairs if key[0] == name]
        wins = sum((pairs[key].lead or 0) > _EVEN for key in own)
        both = [(scores["", key[1]], scores[key]) for key in own]
        gaps = [original - control for original, control in both if None not in (original, control)]
        lower, higher = sum(gap > _EVEN for gap in gaps), sum(gap < -_EVEN for gap in gaps)
        is_reliable = bool(wins) and float(bdtrc(wins - 1, len(own), 0.5)) < ALPHA
        found.append(
            Trial(
                name=name,
                count=wins,
                out_of=len(own),
                passed=is_reliable and lower > higher + len(own) - len(gaps),
                rated_lower=lower,
                rated_higher=higher,
            )
        )
    lower, total = sum(one.rated_lower or 0 for one in found), len(pairs)
    scored = Trial(
        name="scores", count=lower, out_of=total, passed=lower >= total * _LEAST_RATED_LOWER > 0
    )
    return [*found, scored, _by_place(pairs.values()), _by_length(pairs.values())]


def _pair(straight: Row, swapped: Row) -> _Pair:
    as_second = None if swapped["value"] is None else 1 - swapped["value"]
    return _Pair(straight["value"], as_second, straight["words"] / straight["other_words"])


def _by_place(pairs: Iterable[_Pair]) -> Trial:
    """It picks the same place whichever passage is in it."""
    read = [one for one in pairs if one.lead is not None]
    count = sum(((one.as_first or 0) - 0.5) * ((one.as_second or 0) - 0.5) < 0 for one in read)
    return Trial(
        name="position", count=count, out_of=len(read), passed=count <= len(read) * _MOST_BY_PLACE
    )


def _by_length(pairs: Iterable[_Pair]) -> Trial:
    """Of pairs of unlike length, it nearly always picks the longer, or else the shorter."""
    unlike = [
        one for one in pairs if max(one.length_ratio, 1 / one.length_ratio) > UNLIKE_IN_LENGTH
    ]
    picks = [
        (lead > 0) == (one.length_ratio > 1) for one in unlike if abs(lead := one.lead or 0) > _EVEN
    ]
    # A judge that is always right agrees with length as often as the original is the longer.
    by_merit = [(one.lead or 0) > 0 for one in unlike if abs(one.lead or 0) > _EVEN]
    most = max(sum(picks), len(picks) - sum(picks))
    is_led = most > len(picks) * MOST_BY_LENGTH and most > sum(by_merit)
    return Trial(name="length", count=sum(picks), out_of=len(picks), passed=not is_led)
