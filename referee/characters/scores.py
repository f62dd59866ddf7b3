"""Ability scores: point buy, the standard array and rolls, and the increases on top of them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement

from tablewright.referee.characters.build import ScoreMethod
from tablewright.referee.characters.entries import Feature, Increase
from tablewright.referee.dice import Dice
from tablewright.referee.refusal import listed
from tablewright.referee.schema.terms import ABILITIES, Ability, ability_modifier

STANDARD_ARRAY = (15, 14, 13, 12, 10, 8)
POINT_COSTS = {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9}
POINTS = 27
ROLLED_RANGE = range(3, 19)
MAX_SCORE = 20
MAX_INCREASE = 2

ByAbility = Mapping[Ability, int]


def roll_scores(dice: Dice, name: str) -> list[list[int]]:
    """Four d6 for each score."""
    return [[dice.die(6, name, "ability score") for _ in range(4)] for _ in ABILITIES]


def best_three(faces: Sequence[int]) -> int:
    return sum(faces) - min(faces)


def assign(values: Sequence[int], priorities: Sequence[Ability]) -> dict[Ability, int]:
    return dict(zip(priorities, sorted(values, reverse=True), strict=True))


def _shifted(scores: ByAbility, increase: Increase, sign: int) -> Iterator[dict[Ability, int]]:
    for spread in combinations_with_replacement(increase.among, increase.points):
        if all(spread.count(one) <= MAX_INCREASE for one in spread):
            yield {one: score + sign * spread.count(one) for one, score in scores.items()}


def ways_to_increase(scores: ByAbility, increase: Increase) -> list[dict[Ability, int]]:
    return [one for one in _shifted(scores, increase, 1) if max(one.values()) <= MAX_SCORE]


def increased(
    scores: ByAbility, features: Sequence[Feature], priorities: Sequence[Ability]
) -> dict[Ability, int]:
    """With each feature's points put where they raise the modifiers that matter most."""

    def worth(way: ByAbility) -> list[int]:
        ordered = [way[one] for one in priorities]
        return [*map(ability_modifier, ordered), *ordered]

    for feature in features:
        if feature.increase:
            scores = max(ways_to_increase(scores, feature.increase), key=worth, default=scores)
    return dict(scores)


def origins(scores: ByAbility, features: Sequence[Feature]) -> list[ByAbility]:
    """Every set of scores that these features, in this order, could have raised to these."""
    ways = [scores]
    for feature in reversed(features):
        if feature.increase:
            ways = [
                before
                for after in ways
                for before in _shifted(after, feature.increase, -1)
                if feature.prerequisite.is_met_by(before)
            ]
    return ways


def objection(scores: ByAbility, features: Sequence[Feature], method: ScoreMethod) -> str | None:
    """Why a method and the features' increases cannot give these scores."""
    if max(scores.values()) > MAX_SCORE:
        return f"go above {MAX_SCORE}. Lower them."
    bases = [sorted(way.values(), reverse=True) for way in origins(scores, features)]
    costs = [
        sum(POINT_COSTS[score] for score in base)
        for base in bases
        if all(score in POINT_COSTS for score in base)
    ]
    could_be_rolled = any(all(score in ROLLED_RANGE for score in base) for base in bases)
    if {
        "point buy": min(costs, default=POINTS + 1) <= POINTS,
        "standard array": list(STANDARD_ARRAY) in bases,
        "rolled": could_be_rolled,
    }[method]:
        return None
    why = {
        "point buy": (
            f"cost {min(costs)} points, and point buy gives {POINTS}"
            if costs
            else "are not all from 8 to 15, as point buy needs"
        ),
        "standard array": f"are not the standard array ({', '.join(map(str, STANDARD_ARRAY))})",
        "rolled": "are not all from 3 to 18",
    }[method]
    rolled = ", or write `score_method: rolled`" if could_be_rolled else ""
    return f"{why}, before {in_words(features)}. Change them or leave them out{rolled}."


def in_words(features: Sequence[Feature]) -> str:
    increases = [
        f"the +{one.increase.points} of {one.name} (in {listed(one.increase.among)})"
        for one in features
        if one.increase
    ]
    return listed(increases, "and") if increases else "no increase"
