"""What can be asked of the lore. The party's library holds only what it has come to know."""

from __future__ import annotations

from collections.abc import Iterator

from tablewright.referee.protocol import Note
from tablewright.referee.state import KnownNpc
from tablewright.referee.story.tale import Tale

_UNKNOWN = " (The party does not know this.)"
_MAX_AHEAD = 6


def entries(tale: Tale, *, for_the_dm: bool) -> list[Note]:
    """Things of one name share an entry."""
    texts: dict[str, dict[str, None]] = {}
    for name, text in (*_of_this_adventure(tale, for_the_dm), *_lasting(tale, for_the_dm)):
        texts.setdefault(name, {})[text] = None
    return [Note(name=name, text=" ".join(parts)) for name, parts in texts.items()]


def shelve_the_past(tale: Tale) -> None:
    """Called as an adventure is left, since its rooms and lore then leave the state."""
    for name, text in _of_this_adventure(tale, for_the_dm=False):
        is_taken = tale.past_lore.get(name, text) != text
        tale.past_lore[f"{name} (chapter {tale.progress.chapter})" if is_taken else name] = text


def _of_this_adventure(tale: Tale, for_the_dm: bool) -> Iterator[tuple[str, str]]:
    adventure, state = tale.adventure, tale.state
    for name, lore in adventure.lore.items():
        if (is_known := tale.holds(lore)) or for_the_dm:
            yield name, lore.text + _UNKNOWN * (not is_known)
    for name, room in adventure.rooms.items():
        if (is_known := name in state.rooms and state.rooms[name].visits > 0) or for_the_dm:
            yield name, room.description + _UNKNOWN * (not is_known)
    for key, fact in adventure.facts.items():
        if for_the_dm and fact.secret and key not in state.facts:
            yield key, fact.text + _UNKNOWN


def _lasting(tale: Tale, for_the_dm: bool) -> Iterator[tuple[str, str]]:
    state = tale.state
    yield from tale.past_lore.items()
    yield from ((key, fact.text) for key, fact in state.facts.items())
    yield from ((name, f"A quest, {one.status}: {one.text}") for name, one in state.quests.items())
    for npc in state.npcs.values():
        if npc.met or for_the_dm:
            yield npc.name, _person(npc, for_the_dm)


def _person(npc: KnownNpc, for_the_dm: bool) -> str:
    standing = f"Now {npc.attitude} toward the party." if npc.alive else "Now dead."
    parts = [npc.description, standing if npc.met else "Not yet met."]
    private = {
        "Traits": npc.traits,
        "Voice": npc.voice,
        "Remembers": " ".join(npc.memory),
        "Secrets": " ".join(npc.secrets),
    }
    parts += (f"{title}: {words}" for title, words in private.items() if words and for_the_dm)
    return " ".join(parts)


def outline(tale: Tale) -> list[str]:
    """For the DM: the shape of the arc, and the written chapters that are still to come."""
    adventure, state = tale.adventure, tale.state
    if not adventure.endings:
        return []
    ahead = [
        f"{name} ({room.role})" if room.role else name
        for name, room in adventure.rooms.items()
        if not state.rooms[name].visits
    ]
    lines = [f"Rooms ahead: {', '.join(ahead[:_MAX_AHEAD])}."] if ahead else []
    won = [ending for ending in adventure.endings.values() if ending.outcome == "victory"]
    goals = min(
        ([k for k in one.requires if k not in state.facts] for one in won), key=len, default=[]
    )
    if goals:
        lines.append(f"It is won when: {' '.join(adventure.facts[key].text for key in goals)}")
    for later in getattr(tale.story, "adventures", ())[tale.progress.chapter :][:1]:
        lines.append(f'The next chapter is "{later.title}": {later.premise}')
    return lines
