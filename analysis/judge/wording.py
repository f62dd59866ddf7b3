"""A judge's figures in words, the same on the screen and in the report."""

from __future__ import annotations

from collections.abc import Iterator

from tablewright.agents.gateway.budget import dollars
from tablewright.analysis.inference.jackknife import ENOUGH_TABLES
from tablewright.analysis.judge.calibration import FEWEST_EXCERPTS, MOST_BY_LENGTH, Trial
from tablewright.analysis.judge.figures import Agreement, Fun, Judged
from tablewright.analysis.judge.people import Correlation
from tablewright.analysis.judge.strengths import Strength
from tablewright.analysis.rates import Estimate
from tablewright.analysis.wording import bracketed, counted

WITHHELD = "It ranks nothing, as it is uncalibrated. Give --trust-judge to rank all the same."
_TRIALS = {
    "scores": "scored the original higher in {} of {}",
    "position": "picked the same place in both orders in {} of {}",
    "length": "picked the longer in {} of {}",
}


def with_ends(value: float | None, interval: tuple[float, float] | None, sign: str = "") -> str:
    spell = f"{{:{sign}.2f}}".format
    return "none" if value is None else spell(value) + bracketed(interval, spell)


def scored(one: Estimate) -> str:
    return with_ends(
        one.value, one.interval
    ) + f", {counted(one.missing, 'verdict')} missing" * bool(one.missing)


def correlated(one: Correlation) -> str:
    return with_ends(one.value, one.interval)


def tried(one: Trial) -> str:
    if one.rated_lower is None:
        return _TRIALS[one.name].format(one.count, one.out_of)
    return (
        f"preferred the original in {one.count} of {one.out_of}, and scored it higher in "
        f"{one.rated_lower} and lower in {one.rated_higher}"
    )


def placed(one: Strength) -> str:
    few = ", too few to rank" * (one.tables < ENOUGH_TABLES)
    return f"{with_ends(one.strength, one.interval, '+')} over {counted(one.tables, 'seed')}{few}"


def evidence(one: Judged) -> str:
    some = f" for {counted(one.unpriced, 'call')}" * (0 < one.unpriced < one.calls)
    cost = f"no price{some}" if one.cost is None else dollars(one.cost)
    return (
        f"Rubric: {one.rubric.stamp}. {counted(one.verdicts, 'verdict')}: {one.missing:,} missing, "
        f"{one.by_odds:,} read from token probabilities. {one.unquoted:,} of "
        f"{counted(one.rated, 'score')} "
        f"have no true quotation, and {counted(one.false_quotes, 'false one')} set aside. "
        f"In all {counted(one.calls, 'call')}, {one.input_tokens:,} tokens in, "
        f"{one.output_tokens:,} out, {cost}."
    )


def agreed(one: Agreement, fun: Fun) -> str:
    names = " and ".join(judge.label for judge in fun.judges if judge.judge in one.judges)
    same = one.same_winner
    winners = f" Same winner in {same.numerator:,.0f} of {same.denominator:,.0f} pairings." * bool(
        same.denominator
    )
    return (
        f"{names}: Spearman {correlated(one.scenes)} over "
        f"{counted(one.scenes.count, 'scene')}.{winners}"
    )


def warnings(fun: Fun) -> Iterator[str]:
    for one in fun.judges:
        if not one.calibrated:
            yield f"The judge {one.label}. Its scores are no evidence of fun."
        if (excerpts := one.controls[0].out_of) < FEWEST_EXCERPTS:
            yield (
                f"The run has only {counted(excerpts, 'excerpt')} to make controls of, and no "
                "judge "
                f"can pass on fewer than {FEWEST_EXCERPTS}. Play more tables."
            )
        if one.own_conditions:
            yield (
                f"{one.judge} is rating its own model, in {', '.join(one.own_conditions)}. "
                "Judges favour their own."
            )
        yield from _doubts_of_the_ranking(one) if one.ranking else ()
    if fun.stopped_tables:
        yield (
            f"{counted(fun.stopped_tables, 'table')} stopped at the step limit, so no ending was "
            "judged there."
        )
    if fun.unjudged_tables:
        yield f"{counted(fun.unjudged_tables, 'table')} did not finish, and went unjudged."


def _doubts_of_the_ranking(one: Judged) -> Iterator[str]:
    pairs = one.pairs
    if pairs.unread:
        yield (
            f"{one.judge} gave no verdict on {pairs.unread:,} of {counted(pairs.parts, 'pair')}. "
            "Its ranking rests on the rest."
        )
    unlike = pairs.unlike_in_length
    for which, won in (("longer", pairs.longer_won), ("shorter", unlike - pairs.longer_won)):
        if unlike >= FEWEST_EXCERPTS and won > unlike * MOST_BY_LENGTH:
            yield (
                f"{one.judge} picked the {which} in {won:,} of {counted(unlike, 'pair')} of unlike "
                "length. Its ranking may be one of length."
            )
