"""The one interface behind every seat: model, scripted or random."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from tablewright.referee.protocol import ModelCall, Proposal, Question, Request


@dataclass(frozen=True, slots=True)
class Answer:
    """A proposal, with the model calls that led to it, which are stored before it is ruled on."""

    proposal: Proposal
    calls: tuple[ModelCall, ...] = ()


@dataclass(frozen=True, slots=True)
class Recall:
    """For each question of a probe, one of its options, or None."""

    answers: Sequence[str | None]
    calls: tuple[ModelCall, ...] = ()


class SeatError(Exception):
    """A seat could not answer, through no fault of its play. The table fails; nothing falls back.

    The message is one line for a person, and never holds a key.
    """

    def __init__(self, message: str, calls: tuple[ModelCall, ...] = ()) -> None:
        super().__init__(message)
        self.calls = calls


class SeatPausedError(SeatError):
    """A seat may not answer for now. Its table is left as it stands, to be resumed."""


class Seat(Protocol):
    """A seat keeps no memory of its own: its answer depends on the request alone."""

    async def answer(self, request: Request) -> Answer: ...


@runtime_checkable
class Recalling(Protocol):
    """A seat that can be probed. Any other's answers are counted as missing."""

    async def recall(self, request: Request, questions: Sequence[Question]) -> Recall: ...
