"""Turns an adventure into rules. Those that just happen are in the order that the engine keeps."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tablewright.referee.characters.legality import Path
from tablewright.referee.proving.deeds import Deeds
from tablewright.referee.proving.legend import Legend
from tablewright.referee.proving.means import Means
from tablewright.referee.proving.references import Glossary
from tablewright.referee.proving.rules import (
    ENDED,
    ENTERING,
    FIGHTING,
    PURSE,
    Position,
    Rule,
    each_bit,
    following,
    union,
)
from tablewright.referee.story.schema import Adventure, Encounter, Quest, Room

_PASSIVE_BASE, _POOR_LIGHT = 10, 5


class Plot:
    def __init__(self, adventure: Adventure, glossary: Glossary, means: Means) -> None:
        self.adventure, self.means = adventure, means
        self.legend = legend = Legend(adventure, glossary, means)
        self._meant, self._bit = glossary.meant, legend.bit
        self._deeds = deeds = Deeds(adventure, legend, means)
        named = (self._meant(sort, name) for sort, name, _ in glossary.references if sort == "fact")
        self._backstories = [
            key for key in dict.fromkeys(named) if key and key not in adventure.facts
        ]
        rooms, fights = adventure.rooms.items(), adventure.encounters.items()
        rules = [
            *(self._arrival(name, room) for name, room in rooms),
            *(rule for name, room in rooms for rule in self._finds(name, room)),
            *deeds.recoveries(),
            *self._facts(),
            *(rule for name, one in adventure.quests.items() for rule in self._quest(name, one)),
            *(rule for name, fight in fights for rule in self._fight(name, fight)),
            *(rule for name, room in rooms for rule in self._ambushes(name, room)),
            *(rule for name, room in rooms for rule in self._noticed(name, room)),
            *self._endings(),
            *(rule for name, room in rooms for rule in deeds.in_room(name, room)),
            *(rule for name, npc in adventure.npcs.items() for rule in deeds.with_npc(name, npc)),
            *deeds.takings,
            *self._brought(),
        ]
        _spare_what_is_used_once(rules)
        self.rules = [rule.summed_up() for rule in rules]
        self.fleeting = legend.every("rolled") | legend.every("called") | legend.every("seized")
        self.start = self._start()

    def _start(self) -> Position:
        """Before anything has followed from it."""
        legend, facts, past = self.legend, self.adventure.facts, self.means.past
        true = (key for key, one in facts.items() if one.known or key in past.certain)
        stock, bits = [0] * legend.places, legend.facts(true) | ENTERING
        stock[PURSE] = self.means.purse_cp if legend.counts_coins else 0
        for name, slot in legend.slots.items():
            stock[slot.place] = self.means.items[name]
            bits |= slot.bit if stock[slot.place] else 0
        room = legend.room(self.adventure.start) or legend.room(next(iter(self.adventure.rooms)))
        return Position(room, bits, tuple(stock))

    @property
    def inherited(self) -> int:
        """What may or may not be so at the start, with another party or after other adventures."""
        past = self.means.past
        facts = (key for key in self.adventure.facts if key in past.possible - past.certain)
        dead = (self._bit("dead", name) for name in self.adventure.npcs if name in past.mortal)
        return self.legend.facts([*facts, *self._backstories]) | union(dead)

    def _brought(self) -> Iterator[Rule]:
        """What another party, or another past, might supply."""
        earlier = (key for key, fact in self.adventure.facts.items() if fact.earlier)
        for key in (*earlier, *self._backstories):
            true = self._bit("fact", key)
            yield Rule("bring", "", ("facts", key), key, own=true, sure=False, sets=true)
        for name, slot in self.legend.slots.items():
            if name not in self.adventure.items or name in self.means.past.props:
                had = self._bit("brought", name)
                yield Rule("bring", "", (), name, own=had, sure=False, sets=had, gives=((slot, 1),))

    def _arrival(self, name: str, room: Room) -> Rule:
        rule = following(("rooms", name), self._bit("seen", name), room=self.legend.room(name))
        return self._deeds.leading_to(rule, room.arrival) if room.arrival else rule

    def _find(self, name: str, key: str, room: Room) -> Rule:
        hidden, here = room.hidden[key], self.legend.room(name)
        path, found = ("rooms", name, "hidden", key), self._bit("found", name, key)
        rule = following(path, found, *self.legend.gate(hidden), room=here)
        return self._deeds.leading_to(rule, hidden, left_in=here)

    def _finds(self, name: str, room: Room) -> Iterator[Rule]:
        """A roll that finds one thing also finds all that are easier to find."""
        for key, one in room.hidden.items():
            dcs = {other.dc for other in room.hidden.values() if other.check == one.check}
            rolls = (self._bit("rolled", name, one.check, dc) for dc in sorted(dcs) if dc >= one.dc)
            yield replace(self._find(name, key, room), among=union(rolls), at_least=1)

    def _noticed(self, name: str, room: Room) -> Iterator[Rule]:
        for key, hidden in room.hidden.items():
            if hidden.check == "perception":
                score = _PASSIVE_BASE + self.means.best_bonus(["perception"])
                if hidden.dc <= score - _POOR_LIGHT * (room.light != "bright"):
                    rule = self._find(name, key, room)
                    yield replace(rule, need=rule.need | ENTERING)

    def _ambushes(self, name: str, room: Room) -> Iterator[Rule]:
        here, path = self.legend.room(name), ("rooms", name, "encounters")
        for fight in filter(None, (self._meant("encounter", one) for one in room.encounters)):
            need, bar = self.legend.gate(self.adventure.encounters[fight])
            yield replace(self._outbreak(fight, need, bar), room=here)
            fighting = self._bit("fighting", fight)
            flight = Rule("flee", f'Flee from "{fight}"', path, fight, room=here, sure=False)
            yield replace(flight, need=fighting | ENTERING, clears=fighting | FIGHTING)

    def _outbreak(self, name: str, need: int, bar: int) -> Rule:
        bit = self._bit
        rule = following(("encounters", name), bit("won", name), need, bar | bit("lost", name))
        return replace(rule, sets=FIGHTING | bit("fighting", name) | bit("begun", name))

    def _fight(self, name: str, fight: Encounter) -> Iterator[Rule]:
        bit, path, leading_to = self._bit, ("encounters", name), self._deeds.leading_to
        called, fighting, won = bit("called", name), bit("fighting", name), bit("won", name)
        yield replace(self._outbreak(name, called, 0), clears=called)
        end = Rule("win", f'Win "{name}"', (*path, "victory"), name, need=fighting)
        end.clears = fighting | FIGHTING
        deaths = tuple(
            (*self.legend.gate(band), bit("dead", npc))
            for band in fight.monsters
            if (npc := self._meant("NPC", band.npc))
        )
        has_spoils = self.legend.goods(fight.victory.items, fight.victory.gp)
        for room in self._battlefields(name) if has_spoils else [0]:
            win = replace(end, room=room, own=won, sets=won)
            win = leading_to(win, fight.victory, left_in=room)
            yield replace(win, sets_if=deaths)
            if deaths:
                yield replace(win, words=f"{win.words}, killing nobody", sure=False)
        if fight.defeat is not None:
            lost = bit("lost", name)
            lose = replace(end, kind="lose", words=f'Lose "{name}"', path=(*path, "defeat"))
            yield leading_to(replace(lose, bar=won, own=lost, sets=lost), fight.defeat)

    def _battlefields(self, name: str) -> list[int]:
        rooms = set()
        for sort, written, path in self.legend.glossary.references:
            if sort == "encounter" and self._meant(sort, written) == name:
                rooms |= {path[1]} if path[-1] != "fight" else set(self.adventure.rooms)
        return [self.legend.room(room) for room in self.adventure.rooms if room in rooms]

    def _facts(self) -> Iterator[Rule]:
        legend = self.legend
        for name, prop in self.adventure.items.items():
            for true in filter(None, (legend.facts([key]) for key in prop.facts)):
                yield following(("items", name), true, legend.holding([name]))
        for key, fact in self.adventure.facts.items():
            rule = following(("facts", key), self._bit("fact", key), *legend.gate(fact))
            if fact.follows:
                among = legend.facts(fact.follows)
                spare = max(len(fact.follows) - (fact.at_least or len(fact.follows)), 0)
                yield replace(rule, among=among, at_least=max(among.bit_count() - spare, 0))
            if fact.dm:
                yield replace(rule, kind="grant", words=f'The DM establishes "{key}"', sure=False)

    def _quest(self, name: str, quest: Quest) -> Iterator[Rule]:
        path, fatal = ("quests", name), self.legend.facts(quest.fails_on)
        passed = [self._bit("quest", name, stage) for stage in range(len(quest.stages) + 1)]
        failed = self._bit("failed", name) if fatal else 0
        yield following(path, passed[0], *self.legend.gate(quest))
        if fatal:
            yield replace(following(path, failed, passed[0], passed[-1]), among=fatal, at_least=1)
        for stage, before, after in zip(quest.stages, passed, passed[1:], strict=False):
            rule = following(path, after, before | self.legend.facts(stage.requires), failed)
            yield self._deeds.leading_to(rule, quest.reward) if after == passed[-1] else rule

    def _endings(self) -> Iterator[Rule]:
        for name, ending in self.adventure.endings.items():
            rule = following(
                ("endings", name), self._bit("ending", name), *self.legend.gate(ending)
            )
            yield replace(rule, sets=rule.sets | ENDED)


def _spare_what_is_used_once(rules: list[Rule]) -> None:
    """Using up an item that nothing else has a use for loses nothing, and need not be tracked."""
    taken = union(slot.bit for rule in rules for slot in rule.takes)
    users: defaultdict[int, set[Path]] = defaultdict(set)
    for rule in rules:
        needs = (
            0 if rule.kind == "follow" else rule.need
        )  # A prop's facts come as it is first held.
        for bit in each_bit(taken & (needs | union(slot.bit for slot in rule.takes))):
            users[bit].add(rule.path)
    for rule in rules:
        if rule.kind == "succeed":
            rule.takes = tuple(slot for slot in rule.takes if len(users[slot.bit]) > 1)
