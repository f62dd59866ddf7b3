"""The rules for finding what a room hides."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from tablewright.referee.proving.deeds import Deeds
from tablewright.referee.proving.rules import Rule, Stage, following, union
from tablewright.referee.story.schema import Room

_PASSIVE_BASE, _POOR_LIGHT = 10, 5


def searches(deeds: Deeds, name: str, room: Room) -> Iterator[Rule]:
    """A roll finds all that it is enough for, before anything follows from any of them."""
    legend, path = deeds.legend, ("rooms", name, "hidden")
    here, sought = legend.room(name), {(one.check, one.dc): k for k, one in room.hidden.items()}
    rolls = {roll: legend.bit("rolled", name, *roll) for roll in sought}
    for (check, dc), key in sought.items():
        search = Rule("search", f"Search (DC {dc} {check})", (*path, key), key, room=here)
        yield replace(search, sure=deeds.is_sure((check,), dc), sets=rolls[check, dc])
    for key, hidden in room.hidden.items():
        spotted, found = legend.bit("spotted", name, key), legend.bit("found", name, key)
        spot = following(Stage.FINDS, (*path, key), spotted, *legend.gate(hidden), room=here)
        enough = (bit for (by, dc), bit in rolls.items() if by == hidden.check and dc >= hidden.dc)
        yield replace(spot, own=spotted | found, among=union(enough), at_least=1)
    for key, hidden in room.hidden.items():
        spotted, found = legend.bit("spotted", name, key), legend.bit("found", name, key)
        find = following(Stage.FINDS, (*path, key), found, spotted)
        yield deeds.leading_to(replace(find, clears=union(rolls.values())), hidden, left_in=here)
    if any(check == "perception" for check, _ in rolls):
        score = _PASSIVE_BASE + deeds.means.best_bonus(["perception"])
        score -= _POOR_LIGHT * (room.light != "bright")
        plain = {k: h for k, h in room.hidden.items() if h.check == "perception" and h.dc <= score}
        for key, hidden in plain.items():
            found = legend.bit("found", name, key)
            notice = following(Stage.NOTICE, (*path, key), found, *legend.gate(hidden), room=here)
            yield replace(notice, sets=rolls["perception", max(one.dc for one in plain.values())])
