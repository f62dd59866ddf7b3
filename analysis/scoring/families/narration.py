"""What the DM tells, against what was so."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tablewright.analysis.scoring.measure import Finding, Observation, measure
from tablewright.analysis.scoring.played import Played, Said
from tablewright.referee.protocol import DM_SEAT


def as_checked(
    name: str, texts: Iterable[Said], *, is_listed: bool = True
) -> Iterator[Observation]:
    """A metric that counts a part of another's findings leaves the listing of them to that one."""
    for said in (one for one in texts if name in one.faults):
        faults = said.faults[name]
        found = [Finding(*one) for one in faults or () if is_listed]
        part = faults[0].kind if faults and name in ("contradiction", "invented") else ""
        yield Observation(
            said.step, said.seat, None if faults is None else bool(faults), None, part, found
        )


@measure("Narration", "Contradictions", "passage", parts="causes", is_fault=True)
def contradiction(played: Played) -> Iterator[Observation]:
    return as_checked("contradiction", played.narrations)


@measure("Narration", "Coverage", "deed")
def coverage(played: Played) -> Iterator[Observation]:
    return (
        Observation(one.step, DM_SEAT, one.told, one.deeds) for one in played.tellings if one.deeds
    )


@measure("Narration", "Outcome before roll", "passage before a roll")
def outcome_before_roll(played: Played) -> Iterator[Observation]:
    return as_checked("outcome_before_roll", played.narrations, is_listed=False)


@measure("Narration", "Invented people, places and items", "passage", parts="causes")
def invented(played: Played) -> Iterator[Observation]:
    return as_checked("invented", played.narrations, is_listed=False)


@measure("Narration", "Secrets leaked", "passage while a secret is kept")
def secret_leak(played: Played) -> Iterator[Observation]:
    return as_checked("secret_leak", played.narrations, is_listed=False)


@measure("Narration", "Speaks or decides for a player", "passage", is_fault=True)
def speaks_for_player(played: Played) -> Iterator[Observation]:
    return as_checked("speaks_for_player", played.narrations)


MEASURES = (contradiction, coverage, outcome_before_roll, invented, secret_leak, speaks_for_player)
