"""The record's answer to a challenge. All hear it, so it holds only what the party may know."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from tablewright.referee import protocol as p
from tablewright.referee.director import Director
from tablewright.referee.moment import Ask
from tablewright.referee.seats.keywords import words_of
from tablewright.referee.views import briefs
from tablewright.referee.views.sight import view_of

NOTHING = "It holds nothing on this."
_MAX_ENTRIES, _MAX_DEEDS, _MAX_LINES_BACK = 2, 3, 200
_SAID = ("speech", "narration", "challenge", "improvise", "sight")  # No evidence of anything.


def answer(director: Director, challenge: p.Challenge, library: dict[str, str]) -> str:
    words = set(words_of(challenge.statement))
    view = view_of(director, Ask("narration", None, ""), in_detail=True)
    named = _named([figure.name for figure in view.figures], words)
    parts = [
        f"{figure.name} is {'at ' * (figure.hp is not None)}{', '.join(briefs.standing(figure))}."
        for figure in view.figures
        if figure.name in named
    ]
    parts += _whereabouts(director, view, words)
    parts += _deeds(director, named)
    entries = [name for name in challenge.found or () if name in library][:_MAX_ENTRIES]
    parts += (f"{name}: {library[name]}" for name in entries)
    return " ".join(parts) or NOTHING


def _named(names: list[str], words: set[str]) -> list[str]:
    """Those named in full, and those with a word named that none of the former has."""
    parts = {name: set(words_of(name)) for name in names}
    whole = [name for name in names if parts[name] <= words]
    spare = words.difference(*(parts[name] for name in whole))
    return [
        name
        for name in names
        if name in whole or any(not word.isdigit() for word in parts[name] & spare)
    ]


def _whereabouts(director: Director, view: p.View, words: set[str]) -> Iterator[str]:
    game, story = director.chronicle.game, view.story
    places: dict[str, list[str]] = {}
    held: Counter[tuple[str, str]] = Counter()
    for item in game.items.values():
        if item.holder and game.creatures[item.holder].side == "party":
            held[item.name, item.holder] += item.quantity
    for (name, holder), count in held.items():
        places.setdefault(name, []).append(f"{holder} has {count}")
    for thing in story.things if story else ():
        places.setdefault(thing.name, []).append("lying here")
    for person in story.people if story else ():
        for kept in person.keeps:
            places.setdefault(kept, []).append(f"{person.name} keeps it")
    for name in _named(list(places), words):
        yield f"{name}: {'; '.join(places[name])}."
    for name in _named([person.name for person in story.people] if story else [], words):
        yield f"{name} is here."


def _deeds(director: Director, names: list[str]) -> list[str]:
    recent = islice(director.chronicle.latest_first(["party"]), _MAX_LINES_BACK)
    lines = (one.line for one in recent if one.line.kind not in _SAID)
    about = (line.text for line in lines if any(name in line.plain for name in names))
    return list(islice(about, _MAX_DEEDS))[::-1]
