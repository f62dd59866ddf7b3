"""Finding many phrases in a text in one pass."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product

from tablewright.agents.rule_cards.stems import stems

GAP = "*"
MAX_GAP_WORDS = 4

Phrase = tuple[str, ...]


def phrases(written: str) -> list[Phrase]:
    """Reads "climb, go/get up, knock * out": "/" gives a choice, and "*" a few words or none."""
    found = (
        tuple(stem for word in words for stem in ([GAP] if word == GAP else stems(word)))
        for one in written.split(",")
        for words in product(*(slot.split("/") for slot in one.split()))
    )
    return list(dict.fromkeys(filter(None, found)))


class _Node:
    def __init__(self) -> None:
        self.next: dict[str, _Node] = {}
        self.phrase: Phrase | None = None


class Finder:
    def __init__(self, wanted: Iterable[Phrase]) -> None:
        self._root = _Node()
        for phrase in wanted:
            node = self._root
            for stem in phrase:
                node = node.next.setdefault(stem, _Node())
            node.phrase = phrase

    def find(self, words: list[str]) -> Iterator[tuple[Phrase, frozenset[int]]]:
        """Each phrase that occurs, with the places of its words."""
        for start, word in enumerate(words):
            if node := self._root.next.get(word):
                yield from _follow(node, words, (start,))


def _follow(
    node: _Node, words: list[str], places: tuple[int, ...]
) -> Iterator[tuple[Phrase, frozenset[int]]]:
    if node.phrase:
        yield node.phrase, frozenset(places)
    after = places[-1] + 1
    if after < len(words) and (onward := node.next.get(words[after])):
        yield from _follow(onward, words, (*places, after))
    if gap := node.next.get(GAP):
        for place, word in enumerate(words[after : after + MAX_GAP_WORDS + 1], after):
            if word == ".":
                break
            if onward := gap.next.get(word):
                yield from _follow(onward, words, (*places, place))
