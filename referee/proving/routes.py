"""Cuts a trail down to the steps that matter, and tells it as the whole adventure would play it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from tablewright.referee.proving.lens import IN_A_FIGHT, Lens, TooLargeError
from tablewright.referee.proving.rules import ENDED, FIGHTING, Position, Rule
from tablewright.referee.proving.search import Trail


def shortened(
    lens: Lens, start: Position, trail: Trail, will_do: Callable[[Position], bool]
) -> Trail:
    """It ends in a position that will do, as `trail` does. Out of allowance, it is less short."""
    best = trail
    with suppress(TooLargeError):
        deeds = _deeds(lens, start, trail)
        for place in reversed(range(len(deeds))):
            fewer = deeds[:place] + deeds[place + 1 :]
            if (played := _replayed(lens, start, fewer)) and will_do(played[0]):
                deeds, best = fewer, played[1]
        if (played := _replayed(lens, start, deeds)) and will_do(played[0]):
            best = played[1]
    return best


def _deeds(lens: Lens, at: Position, trail: Trail) -> list[Trail]:
    """Each with the fights that it leads to, and without the walking in between."""
    deeds: list[Trail] = []
    for place, rule in enumerate(trail, 1):
        before, at = at, lens.after(rule, at)
        if rule.kind in IN_A_FIGHT and deeds:
            deeds[-1] += (rule,)
        elif (
            at[1:] != before[1:] or at.room != rule.goes or rule.kind != "go" or place == len(trail)
        ):
            deeds.append((rule,))
    return deeds


def _replayed(lens: Lens, at: Position, deeds: Sequence[Trail]) -> tuple[Position, Trail] | None:
    trail: list[Rule] = []
    for rule in (rule for deed in deeds for rule in deed):
        if at.bits & ENDED:
            break
        walks = lens.range(at, and_back=False)
        found = next((walk for walk in walks if rule.room in (0, walk[0].room)), None)
        is_in_turn = (rule.kind in IN_A_FIGHT) == bool(at.bits & FIGHTING)
        if not (found and is_in_turn and lens.is_open(rule, found[0])):
            return None
        at = lens.after(rule, found[0])
        trail += (*found[1], rule)
    return at, tuple(trail)


def in_full(whole: Lens, start: Position, trail: Trail) -> tuple[Position, Trail]:
    """With the fights on the way that made no difference. `start` is not yet settled."""
    at, steps = whole.settled(start), []
    for rule in (*trail, None):
        while at.bits & FIGHTING and not (
            rule and rule.kind in IN_A_FIGHT and whole.is_open(rule, at)
        ):
            steps.append(whole.victory(at))
            at = whole.after(steps[-1], at)
        if rule:
            steps.append(rule)
            at = whole.after(rule, at)
    return at, tuple(steps)
