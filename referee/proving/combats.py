"""The rules for how an encounter starts, and for the ways in which it can end."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tablewright.referee.proving.deeds import Deeds
from tablewright.referee.proving.legend import Legend
from tablewright.referee.proving.rules import FIGHTING, Rule, Stage, following
from tablewright.referee.story.schema import Adventure, Encounter, Room


def combats(deeds: Deeds, adventure: Adventure) -> Iterator[Rule]:
    legend = deeds.legend
    for name, fight in adventure.encounters.items():
        called = legend.bit("called", name)
        yield replace(_outbreak(legend, name, called, 0), clears=called)
        yield from _victories(deeds, name, fight, _battlefields(legend, adventure, name))
        if fight.defeat is not None:
            lost = legend.bit("lost", name)
            lose = Rule("lose", f'Lose "{name}"', ("encounters", name, "defeat"), name)
            lose = replace(lose, bar=legend.bit("won", name), own=lost, sets=lost)
            yield from _against_someone(legend, deeds.leading_to(lose, fight.defeat), fight)
    for place, room in adventure.rooms.items():
        for name in _listed(legend, room):
            gate = legend.gate(adventure.encounters[name])
            yield replace(_outbreak(legend, name, *gate), room=legend.room(place))


def flights(legend: Legend, adventure: Adventure, doors: Iterable[Rule]) -> Iterator[Rule]:
    """Through an open door, to a room that the party has been in and where no fight waits.

    With no such room the adventure ends. A fight that a consequence starts waits for the party's
    return, which these rules cannot tell, so nobody flees from one.
    """
    references = legend.glossary.references
    called = {legend.glossary.meant(s, name) for s, name, path in references if path[-1] == "fight"}
    for door in doors:
        place, waiting = legend.meanings[door.room][1], []
        for name in _listed(legend, adventure.rooms[door.name]):
            outbreak = _outbreak(legend, name, *legend.gate(adventure.encounters[name]))
            waiting.append((outbreak.need, outbreak.bar | outbreak.own))
        for name in (one for one in _listed(legend, adventure.rooms[place]) if one not in called):
            words, path = f'Flee from "{name}" to "{door.name}"', ("rooms", place, "encounters")
            flight = replace(door, kind="flee", words=words, path=path, name=name, sure=False)
            flight.need, flight.overruled = door.need | legend.bit("seen", door.name), (*waiting,)
            yield from _against_someone(legend, flight, adventure.encounters[name])


def _listed(legend: Legend, room: Room) -> list[str]:
    return [name for one in room.encounters if (name := legend.glossary.meant("encounter", one))]


def _outbreak(legend: Legend, name: str, need: int, bar: int) -> Rule:
    won, lost = legend.bit("won", name), legend.bit("lost", name)
    rule = following(Stage.FIGHT, ("encounters", name), won, need, bar | lost)
    return replace(rule, sets=FIGHTING | legend.bit("fighting", name) | legend.bit("begun", name))


def _ending_it(legend: Legend, rule: Rule, need: int = 0, bar: int = 0) -> Rule:
    fighting = legend.bit("fighting", rule.name)
    return replace(
        rule, need=rule.need | fighting | need, bar=rule.bar | bar, clears=fighting | FIGHTING
    )


def _against_someone(legend: Legend, rule: Rule, fight: Encounter) -> Iterator[Rule]:
    """A fight to which nobody comes can only be won."""
    gates = []
    for band in fight.monsters:
        need, bar = legend.gate(band)
        npc = legend.glossary.meant("NPC", band.npc) if band.count == 1 else None
        gates.append((need, bar | (legend.bit("dead", npc) if npc else 0)))
    for gate in [(0, 0)] if (0, 0) in gates else dict.fromkeys(gates):
        yield _ending_it(legend, rule, *gate)


def _victories(deeds: Deeds, name: str, fight: Encounter, rooms: list[int]) -> Iterator[Rule]:
    """Only the death of an NPC who fights can be counted on, though it may be spared."""
    legend, won = deeds.legend, deeds.legend.bit("won", name)
    npcs = ((legend.glossary.meant("NPC", band.npc), band) for band in fight.monsters)
    mortals = [(npc, legend.gate(band)) for npc, band in npcs if npc]
    leaves_things = legend.goods(fight.victory.items, fight.victory.gp) or any(
        npc in deeds.kept for npc, _ in mortals
    )
    for room in rooms if leaves_things else [0]:
        win = Rule("win", f'Win "{name}"', ("encounters", name, "victory"), name, room=room)
        win = _ending_it(legend, replace(win, own=won, sets=won))
        win = deeds.leading_to(win, fight.victory, left_in=room)
        deaths = (
            (need, bar | legend.bit("dead", npc), deeds.death(npc, room))
            for npc, (need, bar) in mortals
        )
        yield replace(win, sets_if=tuple(deaths))
        if mortals:
            yield replace(win, words=f"{win.words}, killing nobody", sure=False)


def _battlefields(legend: Legend, adventure: Adventure, name: str) -> list[int]:
    rooms: set[str | int] = set()
    for sort, written, path in legend.glossary.references:
        if sort == "encounter" and legend.glossary.meant(sort, written) == name:
            rooms |= set(adventure.rooms) if path[-1] == "fight" else {path[1]}
    return [legend.room(room) for room in adventure.rooms if room in rooms]
