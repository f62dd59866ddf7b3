"""Choices keyed by their purpose, so that one draw never shifts another."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

from tablewright.referee.dice import keyed_number

_T = TypeVar("_T")


class Draws:
    def __init__(self, *key: object) -> None:
        self._key = keyed_number(*key)

    def about(self, *purpose: object) -> Draws:
        return Draws(self._key, *purpose)

    def number(self, purpose: object, least: int, most: int) -> int:
        return least + keyed_number(self._key, purpose) % (most - least + 1)

    def chance(self, purpose: object, percent: int) -> bool:
        return self.number(purpose, 1, 100) <= percent

    def pick(self, purpose: object, among: Sequence[_T]) -> _T:
        return among[self.number(purpose, 0, len(among) - 1)]

    def shuffled(self, purpose: object, among: Iterable[_T]) -> list[_T]:
        listed = list(among)
        order = sorted(range(len(listed)), key=lambda at: keyed_number(self._key, purpose, at))
        return [listed[at] for at in order]

    def dealt(self, purpose: object, deck: Sequence[_T], turn: int) -> list[_T]:
        """The deck, cut at this turn's card. Each card is on top once before any is again."""
        deal, cut = divmod(turn, len(deck))
        cards = self.shuffled((purpose, deal), deck)
        return cards[cut:] + cards[:cut]
