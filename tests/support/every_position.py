"""A plot played out in every way that there is, with no short cut, to hold the search to."""

from collections import defaultdict

from tablewright.referee.proving.lens import IN_A_FIGHT
from tablewright.referee.proving.rules import (
    ENDED,
    FIGHTING,
    PURSE,
    Position,
    applied,
    next_events,
    union,
)


class EveryPosition:
    def __init__(self, plot, allowed, most=4000):
        """With more than `most` positions it gives up, and `is_whole` is false."""
        self._plot = plot
        self._follows = [rule for rule in plot.rules if rule.kind == "follow"]
        moves = [rule for rule in plot.rules if rule.kind != "follow" and allowed(rule)]
        self.positions = [self.settled(plot.start)]
        self._before = defaultdict(list)
        known = set(self.positions)
        for at in self.positions:
            for rule in moves if len(known) <= most else ():
                if self.may(rule, at):
                    after = self.settled(applied(rule, at, -1))
                    self._before[after] += [at] * rule.sure
                    if after not in known:
                        known.add(after)
                        self.positions.append(after)
        self.is_whole = len(known) <= most
        self.seen = union(at.bits for at in self.positions)

    def may(self, rule, at):
        return (
            rule.room in (0, at.room)
            and not at.bits & ENDED
            and (rule.kind in IN_A_FIGHT) == bool(at.bits & FIGHTING)
            and rule.is_open(at.bits)
            and at.stock[PURSE] >= rule.cost_cp
        )

    def settled(self, at):
        while not at.bits & (FIGHTING | ENDED):
            follows = [rule for rule in self._follows if rule.room in (0, at.room)]
            if not (after := next_events(follows, at, -1)):
                return Position(at.room, at.bits & ~self._plot.fleeting, at.stock)
            at = after
        return at

    def has_a_dead_end(self):
        live = [at for at in self.positions if at.bits & ENDED]
        known = set(live)
        for at in live:
            fresh = set(self._before[at]) - known
            known |= fresh
            live += fresh
        return any(at not in known and not at.bits & FIGHTING for at in self.positions)
