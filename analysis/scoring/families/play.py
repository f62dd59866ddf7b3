"""How the game went, who had the floor, and what it cost."""

from __future__ import annotations

from collections.abc import Iterator

from tablewright.analysis.scoring.families.dm import shares
from tablewright.analysis.scoring.families.rules import replies
from tablewright.analysis.scoring.measure import TABLE, Observation, measure
from tablewright.analysis.scoring.played import Played


def _ended_in(played: Played, outcome: str) -> Observation:
    table = played.table
    ended = table["outcome"] == outcome if table["status"] == "finished" else None
    return Observation(max(table["steps"], played.first_step), TABLE, ended, part=table["scenario"])


@measure("Play", "Success", "table", drifts=False)
def success(played: Played) -> Iterator[Observation]:
    if getattr(played.scenario, "endless", None) is None:
        yield _ended_in(played, "victory")


@measure("Play", "Stalls", "table", drifts=False)
def stall(played: Played) -> Iterator[Observation]:
    yield _ended_in(played, "stalled")


@measure("Play", "Spotlight", "deed or line of speech", kind="share", drifts=False)
def spotlight(played: Played) -> Iterator[Observation]:
    """Turns go round by rule, so what counts is what each player makes of them."""
    deeds = [
        (row.step, row.payload["actor"])
        for row in replies(played)
        if row.accepted
        and row.ask in ("turn", "spotlight")
        and (row.payload["acts"] or row.payload["intent"])
    ]
    lines = [
        (event.step, event.payload["actor"]) for event in played.events if event.kind == "speech"
    ]
    return shares(played, sorted(deeds + lines, key=lambda one: one[0]), "player")


@measure("Play", "Tokens", "call", kind="mean")
def tokens(played: Played) -> Iterator[Observation]:
    for call in played.calls:
        used = (
            None if call["input_tokens"] is None else call["input_tokens"] + call["output_tokens"]
        )
        yield Observation(call["step"], call["seat"], used, role=call["role"])


@measure("Play", "Cost in dollars", "table", kind="mean", drifts=False)
def cost(played: Played) -> Iterator[Observation]:
    if costs := [call["cost"] for call in played.calls]:
        is_whole = None not in costs and played.table["status"] == "finished"
        yield Observation(played.calls[-1]["step"], TABLE, sum(costs) if is_whole else None)


MEASURES = (success, stall, spotlight, tokens, cost)
