"""Which prepared spells a character may change after a Long Rest, and for what."""

from __future__ import annotations

from collections.abc import Iterator

from tablewright.referee.characters import revision
from tablewright.referee.characters.places import Places
from tablewright.referee.state import Creature
from tablewright.referee.story.tale import Tale


def swaps(tale: Tale, actor: Creature) -> Iterator[tuple[str, list[str]]]:
    """For each kind of place, its last spell and those that could replace it."""
    build = revision.build_of(actor)
    if not build.spells:
        return
    places = Places(build, tale.game.rulebook)
    filled = (
        (build.spells[i], places.by_key["spells"][at]) for i, at in places.match("spells").items()
    )
    by_choice = {id(place.choice): (old, place) for old, place in filled}
    known = {*places.known_spells, *build.spells, *places.granted("spells")}
    for old, place in by_choice.values():
        if place.choice.changes("long_rest", build.level):
            others = (name for name in places.candidates(place.choice) if name not in known)
            yield old, [name for name in others if not places.objection(place, name)]
