"""Holds a monster's turn against its persona, where that names a habit that the map can show."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tablewright.analysis.scoring.measure import Finding
from tablewright.analysis.scoring.played import Played
from tablewright.referee.rows import Event
from tablewright.referee.truth.witness import Plain, Witness


@dataclass(slots=True)
class _Turn:
    persona: str
    at_first: Plain
    foes_at_first: list[Plain]
    events: list[Event] = field(default_factory=list)

    def did(self, kind: str) -> list[Plain]:
        name = self.at_first["name"]
        return [
            one.payload
            for one in self.events
            if (one.kind, one.payload.get("actor")) == (kind, name)
        ]

    def gap_squares(self, foe: Plain, *, after_moving: bool = False) -> int:
        paths = [move["path"] for move in self.did("move") if move["path"] and after_moving]
        at, size = paths[-1][-1] if paths else self.at_first["at"], self.at_first["squares"]
        return int(
            max(
                max(theirs - own - size + 1, own - theirs - foe["squares"] + 1)
                for own, theirs in zip(at, foe["at"], strict=True)
            )
        )

    def nearest_squares(self, *, after_moving: bool = False) -> int:
        return min(self.gap_squares(foe, after_moving=after_moving) for foe in self.foes_at_first)

    def first_target(self) -> Plain | None:
        chosen = [one["target"] for one in self.did("attack") if not one["opportunity"]]
        return next((one for one in self.foes_at_first if [one["name"]] == chosen[:1]), None)


def _passes_the_nearest(turn: _Turn) -> bool:
    target = turn.first_target()
    return target is not None and turn.gap_squares(target) > turn.nearest_squares()


def _spares_the_weakest(turn: _Turn) -> bool:
    target, foes = turn.first_target(), turn.foes_at_first
    near = [
        one["hp"] for one in foes if target and turn.gap_squares(one) <= turn.gap_squares(target)
    ]
    return target is not None and target["hp"] > min(near)


def _closes_in(turn: _Turn) -> bool:
    return turn.nearest_squares(after_moving=True) <= 1 < turn.nearest_squares()


def _advances_bloodied(turn: _Turn) -> bool:
    is_bloodied = 2 * turn.at_first["hp"] <= turn.at_first["max_hp"]
    return is_bloodied and turn.nearest_squares(after_moving=True) < turn.nearest_squares()


def _gives_up(turn: _Turn) -> bool:
    return bool(turn.did("fled") or turn.did("surrendered"))


class _Habit(NamedTuple):
    name: str
    words: str
    breach: str
    is_broken: Callable[[_Turn], bool]


_HABITS = (
    _Habit("nearest", r"nearest|closest", "attacks past a nearer foe", _passes_the_nearest),
    _Habit("weakest", r"weakest|most wounded", "passes over a weaker foe", _spares_the_weakest),
    _Habit(
        "distant",
        r"archers?|from afar|keeps? (?:behind|back|\w+ distance)",
        "walks into melee",
        _closes_in,
    ),
    _Habit(
        "timid",
        r"coward\w*|craven|timid|flees|runs away",
        "advances while Bloodied",
        _advances_bloodied,
    ),
    _Habit(
        "fearless",
        r"fearless|mindless|to the death|never (?:flees|runs|retreats|surrenders|yields)",
        "flees or surrenders",
        _gives_up,
    ),
)
_NAMED = {
    one: re.compile(rf"(?i)(?<!never )(?<!no )(?<!not )\b(?:{one.words})\b") for one in _HABITS
}


def judged_turns(played: Played) -> Iterator[tuple[int, list[Finding] | None]]:
    """Each turn of a monster that has a persona. None if that names no habit."""
    turn = None
    for event, witness in played.witnessed():
        if event.kind not in ("turn", "end", "fight_over"):
            if turn:
                turn.events.append(event)
            continue
        if turn and turn.events and turn.foes_at_first:
            yield from _judged(turn)
        turn = _begun(event, witness) if event.kind == "turn" else None


def _begun(event: Event, witness: Witness) -> _Turn | None:
    monster = witness.rows("creature").get(event.payload["actor"])
    if not monster or monster["side"] != "foes" or monster["status"] != "up":
        return None
    persona = witness.persona_of(monster["name"])
    party = (one for one in witness.on_stage() if one["side"] == "party" and one["status"] == "up")
    return _Turn(persona, dict(monster), list(map(dict, party))) if persona else None


def _judged(turn: _Turn) -> Iterator[tuple[int, list[Finding] | None]]:
    name = turn.at_first["name"]
    own = [one.step for one in turn.events if one.payload.get("actor") == name]
    habits = [one for one, words in _NAMED.items() if words.search(turn.persona)]
    found = [
        Finding(one.name, f"{name} {one.breach}.", turn.persona)
        for one in habits
        if one.is_broken(turn)
    ]
    if own:
        yield own[-1], found if habits else None
