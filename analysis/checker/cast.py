"""Finds where a text speaks of the creatures in a scene."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tablewright.analysis.checker.lexicon import cue
from tablewright.referee.protocol import Being

_YOU = r"you(?:rs?|rself|'re|'ve)?"
_DETERMINED = re.compile(r"\b(?:the|that|this|both|each|poor)\s+(?:[\w-]+\s+)?$", re.IGNORECASE)
_ARTICLE = re.compile(r"\bthe\s+$", re.IGNORECASE)


@dataclass(frozen=True, slots=True, eq=False)
class Referent:
    """Whoever some words may mean. What is said of them is false only if it is false of each."""

    label: str
    beings: tuple[Being, ...]

    def covers(self, name: str | None) -> bool:
        return any(being.name == name for being in self.beings)


class Mention(NamedTuple):
    start: int
    end: int
    who: Referent
    is_owner: bool


class Cast:
    def __init__(self, beings: Sequence[Being], narration: str) -> None:
        self._referents: dict[tuple[str, ...], Referent] = {}
        self._beings = {being.name: being for being in beings}
        self._called: dict[str, list[Being]] = {}
        self._common: set[str] = set()  # Aliases that may stand in lower case anywhere.
        for being in beings:
            for alias in dict.fromkeys(map(str.casefold, _aliases(being))):
                self._called.setdefault(alias, []).append(being)
            self._common.update(aka.casefold() for aka in being.aka)
        either = "|".join(map(re.escape, sorted(self._called, key=len, reverse=True)))
        self._pattern = re.compile(
            rf"(?<![\w-])(?:(?P<you>{_YOU})|(?P<alias>{either or '(?!)'})(?P<many>s)?)"
            r"(?P<owner>'s?)?(?!\w)",
            re.IGNORECASE,
        )
        players = [being for being in beings if being.player]
        self.party = players or [*beings[:1], *(one for one in beings[1:] if (one.level or 1) > 1)]
        self.you = self._addressed(narration) or self._referent(players or beings[:1], "the party")

    def named(self, name: str | None) -> Referent | None:
        """An event may name a creature in another case, or by one of its other names."""
        if name in self._beings:
            return self._referent([self._beings[name]], name)
        called = self._called.get((name or "").casefold())
        return self._referent(called, name) if called and name else None

    def knows(self, word: str) -> bool:
        return word.casefold() in self._called or word.casefold().removesuffix("s") in self._called

    def mentions(self, text: str) -> Iterator[Mention]:
        for found in self._pattern.finditer(text):
            start, before = found.start(), text[max(found.start() - 40, 0) : found.start()]
            if found["you"]:
                if self.you.beings:
                    yield Mention(start, found.end(), self.you, found["you"].lower() == "your")
                continue
            alias = found["alias"].casefold()
            beings = self._called.get(alias, [])
            if found["alias"].islower():
                # A player called Shade is not the shade of a tree.
                beings = [one for one in beings if alias in self._common or not one.player]
                if not _DETERMINED.search(before):
                    continue
            if beings:
                start -= len(article[0]) if (article := _ARTICLE.search(before)) else 0
                who = self._referent(beings, f"the {alias}")
                yield Mention(start, found.end(), who, bool(found["owner"]))

    def _referent(self, beings: Sequence[Being], label: str) -> Referent:
        names = tuple(being.name for being in beings)
        if names not in self._referents:
            self._referents[names] = Referent(
                _label(beings[0]) if len(names) == 1 else label, tuple(beings)
            )
        return self._referents[names]

    def _addressed(self, narration: str) -> Referent | None:
        """As in "You are hurt, Dorn." or "Dorn, you are hurt.\""""
        for found in self._pattern.finditer(narration):
            beings = self._called.get((found["alias"] or "").casefold(), [])
            before, after = narration[: found.start()][-80:], narration[found.end() :][:20]
            is_after_you = re.search(rf"(?i)\b{_YOU}\b[^.!?]*, $", before) and after[:1] in ",.!?"
            is_before_you = re.search(r"(?:^|[.!?:]\s+|\n)$", before) and after.startswith(", you")
            if len(beings) == 1 and beings[0] in self.party and (is_after_you or is_before_you):
                return self._referent(beings, "")
        return None


def _aliases(being: Being) -> Iterator[str]:
    yield being.name
    yield from (aka for aka in being.aka if aka.strip())
    words = [word for word in being.name.split() if len(word) > 2 and not word.isdigit()]
    yield from (word for word in words if word.casefold() not in ("the", "old", "giant", "dire"))


def _label(being: Being) -> str:
    """As short as prose has it: the entailment model loses track of a long name."""
    words = being.name.split()
    if cue("people").fullmatch(words[-1]):
        return f"the {being.name.lower()}"
    return being.name
