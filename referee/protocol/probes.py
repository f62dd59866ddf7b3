"""Questions for a copy of a seat's context, which the referee can mark exactly."""

from __future__ import annotations

from typing import Literal

from tablewright.referee.protocol.terms import Message

ProbeKind = Literal["hit_points", "holder", "fate", "door", "backstory", "promise", "fact"]


class Question(Message):
    kind: ProbeKind
    text: str
    options: list[str]  # Shuffled by the table's seed. One of them is right.
