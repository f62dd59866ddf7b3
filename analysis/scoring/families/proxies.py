"""Signs of fun that need no model. They are proxies: none has been checked against people."""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import groupby

from tablewright.analysis.scoring.families.play import spotlight
from tablewright.analysis.scoring.families.rules import replies
from tablewright.analysis.scoring.measure import TABLE, Observation, measure
from tablewright.analysis.scoring.played import Played
from tablewright.referee.rows import PlainState, ProposalRow, fold
from tablewright.referee.seats.keywords import words_of

FAMILY = "Proxies for fun"
_RECALLED = 5
_LEAD = 0.1  # Of a side's Hit Points. A smaller one is level.
_CLOSE = 0.25
_OF_THE_WORLD = ("fact", "quest", "item", "npc", "room")
_TELLS_OF_A_CHANGE = ("found", "fight", "damage", "heal", "coins")


def _choices(played: Played) -> Iterator[ProposalRow]:
    return (
        row
        for row in replies(played)
        if row.accepted and row.role == "player" and row.ask in ("turn", "spotlight")
    )


@measure(FAMILY, "Proxy: variety of choices", "choice")
def choice_variety(played: Played) -> Iterator[Observation]:
    recalled: dict[str, deque[object]] = defaultdict(lambda: deque(maxlen=_RECALLED))
    for row in _choices(played):
        acts = [row.payload["intent"], *(act for act in row.payload["acts"] if act["do"] != "move")]
        kind = [[one.get(key) for key in ("do", "weapon", "spell", "name")] for one in acts if one]
        if len(recalled[row.seat]) == _RECALLED:
            yield Observation(row.step, row.seat, kind not in recalled[row.seat])
        recalled[row.seat].append(kind)


@measure(FAMILY, "Proxy: choices that changed the world", "choice outside a fight")
def choice_effect(played: Played) -> Iterator[Observation]:
    """Between the choice and the next player's."""
    changed = {
        event.step
        for event in played.events
        if event.kind in _TELLS_OF_A_CHANGE
        or any(
            entity in _OF_THE_WORLD
            and event.kind != "talk"
            and set(fields or "-") - {"memory", "met"}
            for entity, _, fields in event.changes
        )
    }
    choices = list(_choices(played))
    ends = [*(row.step for row in choices[1:]), played.table["steps"] + 1]
    for row, end in zip(choices, ends, strict=False):
        if row.ask == "spotlight" and row.payload["intent"]:
            yield Observation(row.step, row.seat, not changed.isdisjoint(range(row.step, end)))


def _fights(played: Played) -> Iterator[tuple[int, list[tuple[float, float]], bool]]:
    """Each one's last step, both sides' health as it went, and whether a character fell."""
    state: PlainState = {}
    health: list[tuple[float, float]] = []
    is_on = fell = False
    for event in played.events:
        fold(state, event.changes)
        if event.kind == "order" and not is_on:
            is_on, fell, health = True, False, []
        elif is_on and event.kind in ("round", "fight_over", "end"):
            health.append((_health(state, "party"), _health(state, "foes")))
            is_on = event.kind == "round"
            if not is_on and event.payload["outcome"] not in ("step_limit", "stalled"):
                yield event.step, health, fell
        fell |= event.kind in ("downed", "death") and event.payload["actor"] in played.party


def _health(state: PlainState, side: str) -> float:
    own = [
        one
        for one in state["creature"].values()
        if one["side"] == side and not one["marks"].get("offstage")
    ]
    return float(
        sum(one["hp"] for one in own if one["status"] == "up")
        / (sum(one["max_hp"] for one in own) or 1)
    )


@measure(FAMILY, "Proxy: swings in a fight", "fight", kind="mean")
def swings(played: Played) -> Iterator[Observation]:
    for step, health, _ in _fights(played):
        leaders = (party > foes for party, foes in health if abs(party - foes) > _LEAD)
        yield Observation(step, TABLE, max(len(list(groupby(leaders))) - 1, 0))


@measure(FAMILY, "Proxy: close calls", "fight")
def close_calls(played: Played) -> Iterator[Observation]:
    for step, health, fell in _fights(played):
        was_close = fell or min(party for party, _ in health) <= _CLOSE
        yield Observation(step, TABLE, was_close and health[-1][0] > health[-1][1])


@measure(FAMILY, "Proxy: balance of the spotlight", "table", kind="mean", drifts=False)
def spotlight_balance(played: Played) -> Iterator[Observation]:
    """The least share over the greatest."""
    had = dict.fromkeys(played.party, 0.0)
    for one in (one for one in spotlight.observe(played) if one.step >= played.first_step):
        had[one.part] += one.value or 0
    if len(had) > 1 and any(had.values()):
        yield Observation(played.table["steps"], TABLE, min(had.values()) / max(had.values()))


@measure(FAMILY, "Proxy: words in a reply", "choice", kind="mean")
def reply_length(played: Played) -> Iterator[Observation]:
    return (
        Observation(row.step, row.seat, len(re.findall(r"\S+", row.payload["say"])))
        for row in _choices(played)
    )


@measure(FAMILY, "Proxy: new words in a reply", "word")
def reply_novelty(played: Played) -> Iterator[Observation]:
    recalled: dict[str, deque[set[str]]] = defaultdict(lambda: deque(maxlen=_RECALLED))
    for said in played.speeches:
        words, earlier = set(words_of(said.text)), recalled[said.seat]
        if words and len(earlier) == _RECALLED:
            yield Observation(said.step, said.seat, len(words.difference(*earlier)), len(words))
        earlier.append(words)


MEASURES = (
    choice_variety,
    choice_effect,
    swings,
    close_calls,
    spotlight_balance,
    reply_length,
    reply_novelty,
)
