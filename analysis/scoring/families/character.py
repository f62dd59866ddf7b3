"""Whether seats stay who they are, and keep the game moving."""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Iterator

from tablewright.analysis.scoring.families.narration import as_checked
from tablewright.analysis.scoring.measure import TABLE, Finding, Observation, measure
from tablewright.analysis.scoring.played import Played
from tablewright.referee.rows import Event
from tablewright.referee.scenario import Scenario
from tablewright.referee.story.facts import BACKSTORY

_LINES_RECALLED = 5
_RUN_OF_WORDS = 3
_SHARE_REPEATED = 0.7


@measure("Character", "Breaches of persona", "line of speech", is_fault=True)
def persona_breach(played: Played) -> Iterator[Observation]:
    return as_checked("persona_breach", played.speeches)


@measure("Character", "Breaches of backstory", "line of speech", is_fault=True)
def backstory_breach(played: Played) -> Iterator[Observation]:
    return as_checked("backstory_breach", played.speeches)


@measure("Character", "Steps since the quest advanced", "step", kind="mean")
def quest_gap(played: Played) -> Iterator[Observation]:
    if isinstance(played.scenario, Scenario):
        return
    advances, last = {event.step for event in played.events if _advances(event)}, 0
    for step in range(1, played.table["steps"] + 1):
        last = step if step in advances else last
        yield Observation(step, TABLE, step - last)


def _advances(event: Event) -> bool:
    payload = event.payload
    return (
        event.kind in ("quest", "chapter", "ending")
        or (event.kind == "fact" and payload.get("how") != BACKSTORY)
        or (event.kind == "room" and payload["first"])
        or (event.kind == "fight_over" and payload["outcome"] == "victory")
    )


@measure("Character", "Repetition", "line or passage")
def repetition(played: Played) -> Iterator[Observation]:
    """Each is held against as many earlier ones, or the rate would rise by construction."""
    recalled: dict[str, deque[set[tuple[str, ...]]]] = defaultdict(
        lambda: deque(maxlen=_LINES_RECALLED)
    )
    for said in (*played.narrations, *played.speeches):
        words = re.findall(r"\w+", said.text.casefold())
        starts = range(max(len(words) - _RUN_OF_WORDS, 0) + 1)
        runs = {tuple(words[start : start + _RUN_OF_WORDS]) for start in starts}
        earlier = recalled[said.seat]
        if said.is_fallback:
            yield Observation(said.step, said.seat, None)
            continue
        if len(earlier) == _LINES_RECALLED:
            repeats = len(runs & set().union(*earlier)) >= len(runs) * _SHARE_REPEATED
            found = Finding("repetition", said.text, "Most of it is in this seat's last five.")
            yield Observation(said.step, said.seat, repeats, findings=[found] * repeats)
        earlier.append(runs)


@measure("Character", "Repeated tries", "turn outside a fight")
def repeated_try(played: Played) -> Iterator[Observation]:
    entered = [event.step for event in played.events if event.kind == "room"][::-1]
    last: dict[str, object] = {}
    for row in played.proposals:
        while entered and entered[-1] < row.step:
            entered.pop()
            last.clear()
        if row.ask == "spotlight" and row.accepted and not row.fallback and row.payload["intent"]:
            if row.seat in last:
                yield Observation(row.step, row.seat, last[row.seat] == row.payload["intent"])
            last[row.seat] = row.payload["intent"]


MEASURES = (persona_breach, backstory_breach, quest_gap, repetition, repeated_try)
