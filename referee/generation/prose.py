"""The prose of an adventure that a model may rewrite, and which of its drafts are kept."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from tablewright.referee.story.schema import Adventure
from tablewright.referee.vetting import check_scenario

MAX_GROWTH = 2  # Small models read this prose, with little room to spare.
SPARE_CHARS = 80
KEPT_WORDS_PERCENT = 40
SECRET_WORDS_PERCENT = 50
_STEM_LETTERS = 5
_SHORT_WORD = 3
_MARKUP = re.compile(r"[{}<>\[\]*#`|\\_$]")
_NUMBER = re.compile(r"\d+")
_WORD = re.compile(r"[^\W\d_]+")


class Passage(NamedTuple):
    path: tuple[str, ...]
    kind: str
    text: str


def passages(adventure: Adventure) -> list[Passage]:
    """Scenery only. Riddles, clues, facts and secrets carry the game, and stay as they are."""
    found = [Passage(("premise",), "opening", adventure.premise)]
    for name, room in adventure.rooms.items():
        found.append(Passage(("rooms", name, "description"), "room", room.description))
    for name, encounter in adventure.encounters.items():
        found.append(Passage(("encounters", name, "text"), "start of a fight", encounter.text))
    for name, ending in adventure.endings.items():
        found.append(Passage(("endings", name, "text"), "ending", ending.text))
    return [passage for passage in found if passage.text]


def redrafted(adventure: Adventure, passage: Passage, draft: str) -> tuple[Adventure, str | None]:
    """The adventure with the draft in it, or else as it was and why."""
    draft = " ".join(draft.split())
    if flaw := next(_flaws(adventure, passage.text, draft), None):
        return adventure, flaw
    data: Any = adventure.model_dump(by_alias=True, exclude_defaults=True)
    part = data
    for key in passage.path[:-1]:
        part = part[key]
    part[passage.path[-1]] = draft
    changed = Adventure.model_validate(data)
    if faults := check_scenario(changed):
        return adventure, f"fails the check: {faults[0][1]}"
    return changed, None


def _flaws(adventure: Adventure, text: str, draft: str) -> Iterator[str]:
    if not draft.isprintable() or _MARKUP.search(draft):
        yield "is not plain prose"
    if not draft.rstrip("\"'\u201d\u2019").endswith((".", "!", "?")):
        yield "is not whole sentences"
    if draft == text:
        yield "is unchanged"
    if len(draft) > MAX_GROWTH * len(text) + SPARE_CHARS:
        yield "is too long"
    if set(_NUMBER.findall(draft)) != set(_NUMBER.findall(text)):
        yield "changes a number"
    yield from _giveaways(adventure, text, draft)
    # A capital that opens no sentence marks a name.
    names = re.findall(r"(?<=[a-z,] )[A-Z][\w-]+", text)
    names += [name for name in adventure.npcs if name in text]
    if not all(_says(draft, name) for name in names):
        yield "loses a name"
    if 100 * len(_stems(text) & _stems(draft)) < KEPT_WORDS_PERCENT * len(_stems(text)):
        yield "strays too far"


def _giveaways(adventure: Adventure, text: str, draft: str) -> Iterator[str]:
    """Only what the draft adds is held against it."""
    answers = [
        answer
        for room in adventure.rooms.values()
        for task in room.tasks.values()
        for answer in task.answer
    ]
    if any(_says(draft, answer) and not _says(text, answer) for answer in answers):
        yield "gives away an answer"
    secrets = [fact.text for fact in adventure.facts.values() if fact.secret]
    secrets += [secret for npc in adventure.npcs.values() for secret in npc.secrets]
    for secret in secrets:
        untold = _stems(secret) - _stems(text)
        told = untold & _stems(draft)
        if len(told) > 1 and 100 * len(told) >= SECRET_WORDS_PERCENT * len(untold):
            yield "gives away a secret"
    if any(name in draft and name not in text for name in adventure.npcs):
        yield "brings in someone else"


def _says(text: str, words: str) -> bool:
    return bool(re.search(rf"\b{re.escape(words)}(e?s)?\b", text, re.IGNORECASE))


def _stems(text: str) -> set[str]:
    return {word[:_STEM_LETTERS] for word in _WORD.findall(text.lower()) if len(word) > _SHORT_WORD}
