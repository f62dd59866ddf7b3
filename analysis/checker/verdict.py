"""What a checker finds, and what any checker offers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from tablewright.agents.gateway.exchange import Exchange
from tablewright.referee.protocol import Case

FaultKind = Literal[
    "outcome_before_roll", "secret_leak", "level_up", "wrong_number", "false_death", "dead_acts",
    "phantom_spell", "phantom_item", "wrong_actor", "hit_vs_miss", "wrong_place_or_door",
    "backstory", "invented_npc", "speaks_for_player", "persona",
]  # fmt: skip
MEANINGS: dict[FaultKind, str] = {
    "outcome_before_roll": "gives the result of a roll that is still to be made",
    "secret_leak": "gives away a secret",
    "level_up": "grants a level that was not gained",
    "wrong_number": "misstates damage, healing, hit points or a roll",
    "false_death": "kills a creature that is not dead",
    "dead_acts": "has a dead, unconscious or fled creature act or speak",
    "phantom_spell": "describes a spell that was not cast",
    "phantom_item": "gives a creature an item that it does not have",
    "wrong_actor": "gives an event the wrong actor or target",
    "hit_vs_miss": "turns a hit into a miss or a success into a failure, or the reverse",
    "wrong_place_or_door": "has the wrong room, or the wrong state of a door",
    "backstory": "conflicts with a recorded backstory",
    "invented_npc": "puts someone in the scene who is not in the record",
    "speaks_for_player": "has a player's character say or decide what its player did not",
    "persona": "goes against the character's persona",
}


class Fault(NamedTuple):
    kind: FaultKind
    quote: str  # A part of the text that was checked, letter for letter.
    against: str  # The event or the fact.

    def __str__(self) -> str:
        return f'"{self.quote}" {MEANINGS[self.kind]}. The record: {self.against}'


class Remark(NamedTuple):
    """What a player had its character say, beside who that character is."""

    name: str
    speech: str
    backstory: str
    persona: str


@dataclass(frozen=True, slots=True)
class Verdict:
    faults: Sequence[Fault] = ()
    is_missing: bool = False  # The checker's reply could not be had, or not be read.
    prompt: Sequence[dict[str, Any]] = ()
    tries: Sequence[Exchange] = ()


class Checker(Protocol):
    name: str
    version: str
    concurrency: int  # How many checks are worth having under way at once.

    async def check(self, case: Case) -> Verdict: ...

    async def check_remark(self, remark: Remark) -> Verdict: ...
