"""The part of a plot that bears on a goal, how it plays, and what in it helps or hinders."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from tablewright.referee.proving.rules import (
    ENDED,
    FIGHTING,
    GOLD,
    PURSE,
    Position,
    Rule,
    Slot,
    applied,
    in_reach,
    next_events,
    union,
)

IN_A_FIGHT = ("win", "lose", "flee")
_ALWAYS_KEPT = ENDED | FIGHTING


class TooLargeError(Exception):
    """The search has used up what it is allowed, and has no answer."""


class Outlook(NamedTuple):
    """A position without what can no longer matter. Two that share one have the same future."""

    at: Position
    read: int
    has_hope: bool  # Whether the goal could be reached, were nothing more ever lost.


class Allowance:
    def __init__(self, moves: int) -> None:
        self.left = moves

    def spend(self, moves: int = 1) -> None:
        self.left -= moves
        if self.left < 0:
            raise TooLargeError


def by_room(rules: Iterable[Rule]) -> Callable[[int], list[Rule]]:
    """The rules that apply in a room, in their order."""
    placed: defaultdict[int, list[tuple[int, Rule]]] = defaultdict(list)
    for order, rule in enumerate(rules):
        placed[rule.room].append((order, rule))
    found: dict[int, list[Rule]] = {}

    def within(room: int) -> list[Rule]:
        if room not in found:
            found[room] = [rule for _, rule in sorted([*placed[room], *placed[0]])]
        return found[room]

    return within


def grown(mask: int, more: Callable[[int], int]) -> int:
    while (wider := mask | more(mask)) != mask:
        mask = wider
    return mask


class Lens:
    """Reaching any bit of `goal` will do. What cannot affect that is left out of play."""

    def __init__(
        self, rules: Sequence[Rule], goal: int, fleeting: int, allowance: Allowance, seek: int = 0
    ) -> None:
        """`fleeting` bits last for one move. Those of `seek` are wanted, but end no search."""
        self.goal, self.allowance, self.fleeting = goal, allowance, fleeting
        self.rules, self.kept = self._bearing(rules, goal | seek | _ALWAYS_KEPT)
        self._follows = by_room(rule for rule in self.rules if rule.kind == "follow")
        self._wins = by_room(rule for rule in self.rules if rule.kind == "win")
        self._doors = by_room(rule for rule in self.rules if rule.kind == "go")
        # What can go without the party's leave, and what can go at all.
        self.stolen = union(
            rule.drains & ~GOLD & (-1 if rule.seizes else ~rule.need) for rule in self.rules
        )
        self.spent = union(rule.drains for rule in self.rules)
        self._outlooks: dict[Position, Outlook] = {}
        self.wanted, self.feared = self._stakes(goal | seek)
        slots = {slot for rule in self.rules for slot in _slots_lost(rule)}
        self._valued = [slot.place for slot in slots if slot.bit & self.wanted]

    def _bearing(self, rules: Sequence[Rule], kept: int) -> tuple[list[Rule], int]:
        left_out, known = list(reversed(rules)), 0
        while known != kept:
            self.allowance.spend(len(left_out) // 20)
            known, waiting, left_out = kept, left_out, []
            for rule in waiting:
                changes = (rule.gains | rule.drains) & kept & ~FIGHTING
                ends_a_fight = rule.kind in IN_A_FIGHT and rule.need & kept
                if changes or rule.goes or ends_a_fight:
                    kept |= rule.reads
                else:
                    left_out.append(rule)
        idle = set(left_out)
        return [rule for rule in rules if rule not in idle], kept

    def _stakes(self, wanted: int) -> tuple[int, int]:
        """More of what is wanted never hurts, unless it is also feared."""
        feared, before = 0 if self.goal & ENDED else ENDED, (-1, -1)
        while before != (wanted, feared):
            before = wanted, feared
            self.allowance.spend(len(self.rules) // 20)
            for rule in reversed(self.rules):
                useful = rule.gains & wanted
                if useful or rule.goes:
                    wanted |= rule.helped_by
                    # A bar that is all that the rule had to give takes nothing away.
                    is_plain = not rule.goes and useful.bit_count() == 1 and not useful & self.spent
                    feared |= rule.hindered_by & ~(useful if is_plain else 0)
                    if rule.goes or rule.returns or (rule.gives and useful & self.stolen):
                        feared |= rule.own | rule.paid  # It matters when this is used up.
                is_forced = rule.kind in ("follow", "win") and not rule.sets & self.goal
                if is_forced and (rule.gains & feared or rule.drains & wanted or rule.goes):
                    feared |= rule.helped_by
                    wanted |= rule.hindered_by
                for need, bar, sets in rule.sets_if:
                    feared |= (need if sets & feared else 0) | (bar if sets & wanted else 0)
                    wanted |= (bar if sets & feared else 0) | (need if sets & wanted else 0)
        return wanted, feared

    def is_open(self, rule: Rule, at: Position) -> bool:
        return rule.is_open(at.bits) and at.stock[PURSE] >= rule.cost_cp

    def after(self, rule: Rule, at: Position) -> Position:
        self.allowance.spend()
        return self.settled(applied(rule, at, self.kept))

    def settled(self, at: Position) -> Position:
        while not at.bits & (FIGHTING | ENDED):
            if not (after := next_events(self._follows(at.room), at, self.kept)):
                return Position(at.room, at.bits & ~self.fleeting, at.stock)
            at = after
        return at

    def outlook(self, at: Position) -> Outlook:
        if at not in self._outlooks:
            self.allowance.spend(len(self.rules) // 20)
            lasting = at.bits & ~self.spent & ~self.fleeting
            waiting = [rule for rule in self.rules if not rule.bar & lasting]
            hoped, read = at.bits | at.room, _ALWAYS_KEPT
            for rule in in_reach(waiting, hoped):
                hoped, read = hoped | rule.gains, read | rule.reads
            essence = at._replace(bits=at.bits & read)
            self._outlooks[at] = Outlook(essence, read, bool(hoped & self.goal))
        return self._outlooks[at]

    def victory(self, at: Position) -> Rule:
        """In the fight that is going on."""
        return next(rule for rule in self._wins(at.room) if rule.is_open(at.bits))

    def is_worse(self, before: Position, after: Position, touchy: int = 0) -> bool:
        if after.bits & ~before.bits & (self.feared | touchy):
            return True
        return any(after.stock[place] < before.stock[place] for place in self._valued)

    def way(self, at: Position, to: int) -> Rule | None:
        """A door by which the party can walk there with nothing coming of it."""
        if any(rule.is_open(at.bits) for rule in self._follows(to)):
            return None
        doors = self._doors(at.room)
        return next((door for door in doors if door.goes == to and door.is_open(at.bits)), None)

    def range(
        self, at: Position, *, and_back: bool = True
    ) -> Iterator[tuple[Position, tuple[Rule, ...]]]:
        """Where the party can walk, and by default back, with nothing coming of it."""
        seen, waiting = {at.room}, deque[tuple[Position, tuple[Rule, ...]]]([(at, ())])
        while waiting:
            here, walk = waiting.popleft()
            self.allowance.spend()
            yield here, walk
            for door in () if at.bits & FIGHTING else self._doors(here.room):
                if door.goes not in seen and (way := self.way(here, door.goes)):
                    there = Position(door.goes, at.bits, at.stock)
                    if not and_back or self.way(there, here.room):
                        seen.add(door.goes)
                        waiting.append((there, (*walk, way)))


def _slots_lost(rule: Rule) -> Iterator[Slot]:
    yield from (*rule.takes, *(one.slot for one in rule.seizes))
    if rule.cost_cp:
        yield Slot(PURSE, GOLD)
