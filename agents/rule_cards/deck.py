"""The cards of cards.yaml, indexed by what calls for them."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from tablewright.agents.rule_cards.phrases import Finder, Phrase, phrases

CARDS = Path(__file__).with_name("cards.yaml")


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    text: str


class Deck:
    """Each index gives a card by its place in `cards`."""

    def __init__(self, written: dict[str, Any]) -> None:
        self.cards: list[Card] = []
        self.says: dict[Phrase, list[int]] = defaultdict(list)
        self.hints: dict[Phrase, list[int]] = defaultdict(list)
        self.unless: dict[Phrase, list[int]] = defaultdict(list)
        self.refusals: dict[str, dict[int, int]] = defaultdict(dict)
        self.tags: list[tuple[frozenset[str], int, int]] = []  # All of these, card, weight.
        self.idioms = frozenset(phrases(written["idioms"]))
        self.small_talk = frozenset(phrases(written["small_talk"]))
        for name, entry in written["cards"].items():
            self._add(name, **entry)
        self.finder = Finder(
            [*self.says, *self.hints, *self.unless, *self.idioms, *self.small_talk]
        )

    def _add(
        self,
        name: str,
        text: str,
        says: str,
        hints: str = "",
        unless: str = "",
        tags: dict[str, int] | None = None,
        refusals: dict[str, int] | None = None,
    ) -> None:
        place = len(self.cards)
        self.cards.append(Card(name, text))
        for index, written in (self.says, says), (self.hints, hints), (self.unless, unless):
            for phrase in phrases(written):
                index[phrase].append(place)
        for code, weight in (refusals or {}).items():
            self.refusals[code][place] = weight
        for needs, weight in (tags or {}).items():
            self.tags.append((frozenset(needs.split("+")), place, weight))


@cache
def deck() -> Deck:
    return Deck(YAML(typ="safe").load(CARDS))
