"""How hard each encounter can be at its worst, and whether the guardrails allow that."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from tablewright.referee.characters.budgets import Difficulty, budget_xp, cost_xp, difficulty_of
from tablewright.referee.characters.legality import Fault
from tablewright.referee.rulebook import Rulebook
from tablewright.referee.schema.entries import Monster
from tablewright.referee.story.guardrails import objection
from tablewright.referee.story.schema import Band, Encounter

MAX_FACTS_WEIGHED = 10  # With more, the rest are taken to let every band in.


class Rating(NamedTuple):
    name: str
    xp: int
    budget_xp: int  # The High one.
    difficulty: Difficulty | None


def _monsters(bands: Sequence[Band], rulebook: Rulebook) -> list[Monster]:
    known = ((rulebook.monsters.get(band.stat_block), band.count) for band in bands)
    return [monster for monster, count in known if monster for _ in range(count)]


def _musters(fight: Encounter) -> Iterator[list[Band]]:
    """The bands that can be there together. Only a fact that cuts both ways keeps two apart."""
    required = {key for band in fight.monsters for key in band.requires}
    cutting = sorted(required & {key for band in fight.monsters for key in band.unless})
    cutting = cutting[:MAX_FACTS_WEIGHED]
    for truths in product((False, True), repeat=len(cutting)):
        true = {key for key, truth in zip(cutting, truths, strict=True) if truth}
        false = set(cutting) - true
        yield [
            b for b in fight.monsters if true.isdisjoint(b.unless) and false.isdisjoint(b.requires)
        ]


def rated(
    name: str, fight: Encounter, levels: Sequence[int], rulebook: Rulebook
) -> tuple[Rating, list[Fault]]:
    worst = max((_monsters(bands, rulebook) for bands in _musters(fight)), key=cost_xp)
    rating = Rating(name, cost_xp(worst), budget_xp(levels, "high"), difficulty_of(levels, worst))
    path, faults = ("encounters", name, "monsters"), list[Fault]()
    for place, band in enumerate(fight.monsters):
        refusal = objection(levels, _monsters([band], rulebook))
        if refusal and refusal.code == "solo_cap":
            faults.append(((*path, place), f"{refusal.reason} Use {refusal.hint}"))
    allowed = [one for one in worst if not objection(levels, [one])] if faults else worst
    if refusal := objection(levels, allowed):
        faults.append((path, f"is over budget. {refusal.reason} Use {refusal.hint}"))
    return rating, faults
