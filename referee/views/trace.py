"""A fight's dice in the fewest words: one line for a deed and all that came of it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from tablewright.referee.game import Game
from tablewright.referee.protocol import Line
from tablewright.referee.rows import Event

TRACED = ("attack", "damage", "save", "check", "heal", "cast", "use", "downed", "death")


def trace_of(happenings: Iterable[tuple[Event, Line]], short: Mapping[str, str]) -> list[Line]:
    """`short` gives a shorter name for some creatures."""
    lines: list[Line] = []
    struck = casting = None
    for event, line in happenings:
        kind, p = event.kind, event.payload
        whom = p.get("target") or p.get("actor")
        if kind in ("damage", "downed", "death") and lines and whom == struck:
            more = {"downed": "down", "death": "dead"}.get(kind) or f"{_taken(event)} damage"
            lines[-1] = _worded(lines[-1], f"{lines[-1].text}, {more}")
            continue
        if kind == "attack" and casting == (p["actor"], p["weapon"]):
            lines.pop()  # "Hits with Fire Bolt" says that it was cast.
        casting = (p["actor"], p.get("spell") or p["name"]) if kind in ("cast", "use") else None
        struck = whom if kind in ("attack", "save", "damage") else None
        words = _words(event) or line.plain.removesuffix(".")
        for name, shorter in short.items():
            words = words.replace(name, shorter)
        lines.append(_worded(line, words))
    return lines


def first_names(game: Game) -> dict[str, str]:
    """Of the characters whose first name no other creature has."""
    words = [word for name in game.creatures for word in name.split()]
    firsts = {one.name: one.name.split()[0] for one in game.creatures.values() if one.build}
    return {name: first for name, first in firsts.items() if words.count(first) == 1}


def _words(event: Event) -> str | None:
    p = event.payload
    if event.kind == "attack":
        verb = "crits" if p["critical"] else "hits" if p["hit"] else "misses"
        return f"{p['actor']} {verb} {p['target']} ({p['weapon']}{_against(event, p['ac'])})"
    if event.kind in ("save", "check") and p["dc"] is not None:
        what = p["what"] if event.kind == "check" else f"{p['ability'] or 'death'} save"
        return (
            f"{p['actor']} {'makes' if p['passed'] else 'fails'} ({what}{_against(event, p['dc'])})"
        )
    return f"{p['target']} takes {_taken(event)}" if event.kind == "damage" else None


def _against(event: Event, needed: int) -> str:
    return f" {event.payload['total']} v {needed}" if event.payload["d20s"] else ""


def _taken(event: Event) -> int:
    return int(sum(event.payload["types"].values()))


def _worded(line: Line, words: str) -> Line:
    return line.model_copy(update={"text": words, "plain": words})
