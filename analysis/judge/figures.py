"""A judged run in figures. Each judge's come with whether it is calibrated."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby
from statistics import fmean

from pydantic import BaseModel, computed_field

from tablewright.agents.gateway.names import parse_model_name
from tablewright.analysis.inference.estimates import estimate
from tablewright.analysis.judge.calibration import UNLIKE_IN_LENGTH, Trial
from tablewright.analysis.judge.judge import Row
from tablewright.analysis.judge.people import Correlation, correlation
from tablewright.analysis.judge.rubric import Rubric
from tablewright.analysis.judge.strengths import Bout, Strength, strengths_of
from tablewright.analysis.rates import Estimate, Tally
from tablewright.referee.record.reading import Run

_VALUES = "FROM judgements JOIN verdicts USING (judge, key) JOIN tables USING (table_id)"
# A table's score is the mean of its scenes', so that a long table weighs no more than a short one.
_BY_SEED = f"""
    SELECT
        judge, task, condition, criterion, seed, coalesce(fsum(score), 0) AS numerator,
        count(score) AS denominator, sum(missing) AS missing
    FROM (
        SELECT
            judge, task, condition, criterion, seed, table_id, favg(value) AS score,
            count(*) - count(value) AS missing
        {_VALUES} WHERE task IN ('rating', 'survey') GROUP BY ALL
    )
    GROUP BY ALL ORDER BY ALL
"""
# A part counts only if both its orders were read.
_PARTS = f"""
    SELECT
        judge, seed, table_id, other_table_id, scene, condition AS first,
        words / other_words AS length_ratio,
        if(count(value) = 2, favg(if(is_swapped, 1 - value, value)), NULL) AS share
    {_VALUES} WHERE task = 'pair'
    GROUP BY judge, seed, table_id, other_table_id, scene, first, length_ratio
"""
_PAIRS = f"""
    SELECT
        count(*) AS parts, count(*) - count(share) AS unread,
        count(*) FILTER (is_telling) AS unlike_in_length,
        count(*) FILTER (is_telling AND (share > 0.5) = (length_ratio > 1)) AS longer_won
    FROM (
        SELECT *, greatest(length_ratio, 1 / length_ratio) > ? AND round(share, 9) != 0.5
            AS is_telling
        FROM ({_PARTS}) WHERE judge = ?
    )
"""
_BOUTS = f"""
    SELECT judge, seed, table_id, other_table_id, first, other.condition AS second, share
    FROM (
        SELECT judge, seed, table_id, other_table_id, first, favg(share) AS share
        FROM (FROM ({_PARTS}) WHERE share IS NOT NULL) GROUP BY ALL
    )
    JOIN (SELECT table_id AS other_table_id, condition FROM tables) AS other USING (other_table_id)
    ORDER BY judge, table_id, other_table_id
"""
_COUNTS = """
    SELECT
        judge, count(*) AS verdicts, count(*) - count(value) AS missing,
        count(*) FILTER (by_odds) AS by_odds,
        count(value) FILTER (task = 'rating') AS scores,
        count(value) FILTER (task = 'rating' AND len(quotes) = 0) AS unquoted,
        coalesce(sum(len(false_quotes)) FILTER (task = 'rating'), 0) AS false_quotes
    FROM judgements JOIN verdicts USING (judge, key) WHERE task != 'survey' GROUP BY judge
"""
_SPENT = """
    SELECT
        judge, count(*) AS calls, coalesce(sum(input_tokens), 0) AS input_tokens,
        coalesce(sum(output_tokens), 0) AS output_tokens,
        count(input_tokens) - count(cost) AS unpriced,
        if(unpriced = 0, round(sum(cost), 9), NULL) AS cost
    FROM verdicts GROUP BY judge
"""
_LEFT = """
    SELECT
        count(*) FILTER (status != 'finished') AS unjudged_tables,
        count(*) FILTER (status = 'finished' AND outcome = 'step_limit') AS stopped_tables
    FROM tables
"""
_SCENES = f"""
    SELECT judge, criterion, seed, table_id, scene, value {_VALUES}
    WHERE task = 'rating' AND value IS NOT NULL
"""
# By judge, task, condition and criterion.
ScoresBySeed = dict[tuple[str, str, str, str], dict[int, Tally]]


class Standing(BaseModel):
    """A row of `judges`."""

    judge: str
    version: str
    rubric: Rubric
    calibrated: bool
    failed_controls: list[str]
    controls: list[Trial]

    @property
    def label(self) -> str:
        """To stand beside any of its figures."""
        if self.calibrated:
            return f"{self.judge}, calibrated"
        return f"{self.judge}, UNCALIBRATED (failed: {', '.join(self.failed_controls)})"


class Pairs(BaseModel):
    """Parts of games that were set side by side."""

    parts: int
    unread: int  # In either order.
    unlike_in_length: int  # Of those that had a winner.
    longer_won: int


class Judged(Standing):
    scores: dict[str, dict[str, Estimate]]  # By condition and criterion.
    ranking: list[Strength] | None  # None if it is withheld.
    has_pairs: bool
    pairs: Pairs
    own_conditions: list[str]  # In which its own model played.
    verdicts: int
    missing: int
    by_odds: int
    rated: int
    unquoted: int  # Scores with no quotation that is in the transcript.
    false_quotes: int
    calls: int
    input_tokens: int
    output_tokens: int
    unpriced: int  # Calls that were made with no price.
    cost: float | None  # None if there are any.


class Agreement(BaseModel):
    judges: tuple[str, str]
    scenes: Correlation  # Of their overall scores.
    same_winner: Estimate  # Of the pairings that both decided.


class Fun(BaseModel):
    judges: list[Judged]
    agreements: list[Agreement]
    panel: list[Strength]  # Of the judges that may rank, if there are several.
    survey: dict[str, dict[str, Estimate]]  # The players' own answers, which no control tests.
    unjudged_tables: int
    stopped_tables: int  # By the step limit. They are judged as far as they went.

    @computed_field  # type: ignore[prop-decorator]
    @property
    def calibrated(self) -> bool:
        return all(one.calibrated for one in self.judges)


def standings_of(run: Run) -> list[Standing]:
    return [Standing(**row) for row in run.query("FROM judges ORDER BY judge")]


def scores_by_seed(run: Run) -> ScoresBySeed:
    found: ScoresBySeed = defaultdict(dict)
    for row in run.query(_BY_SEED):
        key = row["judge"], row["task"], row["condition"], row["criterion"]
        found[key][row["seed"]] = Tally(row["numerator"], row["denominator"], row["missing"])
    return found


def fun_of(run: Run, *, trust: bool = False) -> Fun | None:
    """With `trust`, an uncalibrated judge ranks too."""
    if not (standings := standings_of(run)):
        return None
    by_seed = scores_by_seed(run)
    bouts = {
        judge: list(own) for judge, own in groupby(run.query(_BOUTS), lambda row: row["judge"])
    }
    counts, spent = ({row.pop("judge"): row for row in run.query(sql)} for sql in (_COUNTS, _SPENT))
    judges = []
    for one in standings:
        own = bouts.get(one.judge, [])
        counted = counts[one.judge]
        judges.append(
            Judged(
                **dict(one),
                scores=_estimates(run, by_seed, "rating", one.judge, list(one.rubric.criteria)),
                ranking=_ranked([own]) if one.calibrated or trust else None,
                has_pairs=bool(own),
                pairs=Pairs(**run.query(_PAIRS, (UNLIKE_IN_LENGTH, one.judge))[0]),
                own_conditions=own_conditions(run, one.judge),
                rated=counted.pop("scores"),
                **counted,
                **spent[one.judge],
            )
        )
    ranking = [one for one in judges if one.ranking]
    is_a_panel = len(ranking) > 1 and len({one.rubric.stamp for one in ranking}) == 1
    [left] = run.query(_LEFT)
    return Fun(
        judges=judges,
        agreements=list(_agreements(run, standings, bouts)),
        panel=_ranked([bouts[one.judge] for one in ranking]) if is_a_panel else [],
        survey=_estimates(run, by_seed, "survey", None, sorted({key[3] for key in by_seed})),
        **left,
    )


def own_conditions(run: Run, judge: str) -> list[str]:
    """The same weights may be served by two providers, so only the models' names are compared."""
    own = parse_model_name(judge).model.casefold()
    return [
        name
        for name, condition in run.manifest["conditions"].items()
        if own
        in (
            parse_model_name(condition["lineup"][role]).model.casefold()
            for role in ("dm", "player", "monster")
        )
    ]


def _estimates(
    run: Run, by_seed: ScoresBySeed, task: str, judge: str | None, criteria: Sequence[str]
) -> dict[str, dict[str, Estimate]]:
    found = {
        key[2:]: each for key, each in by_seed.items() if key[1] == task and judge in (None, key[0])
    }
    estimates = {
        condition: {
            name: _on_the_scale(estimate(found[condition, name].values(), is_mean=True))
            for name in criteria
            if (condition, name) in found
        }
        for condition in run.manifest["conditions"]
    }
    return {condition: each for condition, each in estimates.items() if each}


def _on_the_scale(one: Estimate) -> Estimate:
    ends = one.interval and (max(one.interval[0], 1), min(one.interval[1], 5))
    return one.model_copy(update={"interval": ends})


def _ranked(by_judge: Sequence[Sequence[Row]]) -> list[Strength]:
    """Several judges of one pairing are still one game."""
    shares = defaultdict(list)
    for row in (row for rows in by_judge for row in rows):
        shares[row["seed"], row["first"], row["second"], row["table_id"]].append(row["share"])
    return strengths_of([Bout(*key[:3], fmean(each)) for key, each in shares.items()])


def _agreements(
    run: Run, standings: Sequence[Standing], bouts: dict[str, list[Row]]
) -> Iterator[Agreement]:
    rows = run.query(_SCENES) if len(standings) > 1 else []
    for both in combinations(standings, 2):
        if both[0].rubric.stamp != both[1].rubric.stamp:
            continue
        first, second = (
            {
                (r["seed"], r["table_id"], r["scene"]): r["value"]
                for r in rows
                if (r["judge"], r["criterion"]) == (one.judge, one.rubric.main)
            }
            for one in both
        )
        shared = sorted(first.keys() & second.keys())
        leads = [
            {
                (r["seed"], r["table_id"], r["other_table_id"]): r["share"] > 0.5
                for r in bouts.get(one.judge, ())
                if round(r["share"], 9) != 0.5
            }
            for one in both
        ]
        same = defaultdict(list)
        for key in sorted(leads[0].keys() & leads[1].keys()):
            same[key[0]].append(leads[0][key] == leads[1][key])
        yield Agreement(
            judges=(both[0].judge, both[1].judge),
            scenes=correlation(
                [first[key] for key in shared],
                [second[key] for key in shared],
                [key[0] for key in shared],
            ),
            same_winner=estimate(Tally(sum(each), len(each), 0) for each in same.values()),
        )
