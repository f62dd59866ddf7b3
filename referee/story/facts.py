"""Facts: once established they stay so, unless the table goes back to a checkpoint."""

from __future__ import annotations

from tablewright.referee.state import KnownFact
from tablewright.referee.story import things
from tablewright.referee.story.tale import Tale

KNOWN = "known"
BACKSTORY = "backstory"


def _record(tale: Tale, key: str, text: str, how: str, *, secret: bool = False) -> None:
    fact = KnownFact(key, text, how, tale.progress.chapter, tale.game.step, secret)
    told = {} if how in (KNOWN, BACKSTORY) else {"text": text}
    tale.game.emit("fact", {"key": key, "fact": text, "how": how} | told, fact.created())


def establish(tale: Tale, key: str, how: str) -> None:
    """`how` is "fight", "check", "puzzle", "dm" or the like."""
    if key not in tale.state.facts:
        written = tale.adventure.facts[key]
        _record(tale, key, written.text, how, secret=written.secret)
        tale.moved_on()


def backstory_key(name: str) -> str:
    return f"{BACKSTORY}: {name}"


def record_backstory(tale: Tale, name: str, text: str) -> None:
    if text:
        _record(tale, backstory_key(name), text, BACKSTORY)


def open_to_the_dm(tale: Tale) -> list[str]:
    return [
        key
        for key, fact in tale.adventure.facts.items()
        if fact.dm and key not in tale.state.facts and tale.holds(fact)
    ]


def draw_conclusions(tale: Tale) -> None:
    known = tale.state.facts
    for name, prop in tale.adventure.items.items():
        if not tale.knows(prop.facts) and things.held(tale, name):
            for key in prop.facts:
                establish(tale, key, "item")
    for key, fact in tale.adventure.facts.items():
        grounds = sum(other in known for other in fact.follows)
        if fact.follows and grounds >= (fact.at_least or len(fact.follows)) and tale.holds(fact):
            establish(tale, key, "inference")
