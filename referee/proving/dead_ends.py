"""Looks for what a careless or unlucky party can get into, and never get out of."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from functools import cache

from tablewright.referee.proving.lens import IN_A_FIGHT, Lens, Outlook, grown
from tablewright.referee.proving.rules import ENDED, FIGHTING, Position, Rule, union
from tablewright.referee.proving.search import Explorer, Search, Trail


class Carelessness:
    """Such a party does what can do harm, and of the rest only what leads to that.

    What it could always come back for makes no difference, so that is done at once.
    """

    def __init__(self, lens: Lens, start_room: int, room_gates: dict[int, int]) -> None:
        """The goal of `lens` is any ending. `room_gates` are what each room requires."""
        self._lens = lens
        self._escape = Search(lens, lambda rule: rule.sure)
        self._settable = union(rule.gains for rule in lens.rules)
        self._doors = [rule for rule in lens.rules if rule.kind == "go"]
        self._steady_doors = [door for door in self._doors if self._is_steady(door)]
        self._leaps = self._no_way_back(start_room, room_gates)
        self._reach = cache(self._reach_for_good)
        chosen = [rule for rule in lens.rules if rule.kind != "follow"]
        self._is_idle = not self._leaps and not any(map(self._harms, lens.rules))
        leads = grown(lens.feared, self._leading_to)
        moves = [
            rule
            for rule in chosen
            if self._harms(rule) or rule.gains & leads or rule.goes or rule.kind in IN_A_FIGHT
        ]
        matters = lens.wanted | leads
        eager = [
            rule
            for rule in chosen
            if rule.sure and (rule.gains & matters or rule.goes) and self._is_steady(rule, matters)
        ]
        self._explorer = Explorer(lens, moves, eager, self._touchy(moves, matters))

    def _harms(self, rule: Rule) -> bool:
        is_carried_off = rule.goes and rule.kind != "go"
        return bool(
            rule.gains & self._lens.feared or rule.drains & self._lens.wanted or is_carried_off
        )

    def _leading_to(self, bits: int) -> int:
        return union(
            rule.helped_by | (rule.hindered_by if rule.kind == "follow" else 0)
            for rule in self._lens.rules
            if rule.gains & bits or rule.goes or self._harms(rule)
        )

    def _real_bars(self, rule: Rule, matters: int) -> int:
        """Without one that is all that the rule had to give."""
        gains = rule.gains & matters
        is_plain = gains.bit_count() == 1 and not (rule.goes or rule.drains & matters)
        return rule.hindered_by & self._settable & ~(gains if is_plain else 0)

    def _is_steady(self, rule: Rule, matters: int = -1) -> bool:
        """Once it is on offer, it stays so."""
        return not self._real_bars(rule, matters) and not rule.helped_by & self._lens.spent

    def _touchy(self, moves: list[Rule], matters: int) -> int:
        """What would change the course of things if it came sooner."""
        forced = [
            rule
            for rule in self._lens.rules
            if rule.kind in ("follow", "win")
            and ((rule.gains | rule.drains) & (matters | ENDED) or rule.goes)
        ]
        bars = union(self._real_bars(rule, matters) for rule in (*moves, *forced))
        bars |= union(rule.own for rule in forced if rule.drains or rule.goes)

        def more(bits: int) -> int:
            return union(
                rule.helped_by
                for rule in forced
                if rule.gains & bits or self._real_bars(rule, matters)
            )

        return grown(bars, more)

    def _no_way_back(self, start_room: int, room_gates: dict[int, int]) -> list[Rule]:
        leaps = [rule for rule in self._lens.rules if rule.goes and rule.kind != "go"]
        unasked = start_room | union(rule.goes for rule in leaps)  # Entered whatever they require.
        returns: dict[tuple[int, int], list[int]] = {}
        for door in self._steady_doors:
            returns.setdefault((door.goes, door.room), []).append(door.need)
        for door in self._doors:
            held = door.need | (0 if door.room & unasked else room_gates[door.room])
            if all(need & ~held for need in returns.get((door.room, door.goes), ())):
                leaps.append(door)
        return leaps

    def _reach_for_good(self, room: int, bits: int) -> int:
        doors = [door for door in self._steady_doors if door.is_open(bits)]
        self._lens.allowance.spend(len(doors))
        return grown(room, lambda rooms: union(one.goes for one in doors if one.room & rooms))

    def _safe_rooms(self, at: Position) -> int:
        """Those that the party can get back to, whatever it does."""
        if not self._leaps:
            return -1
        read = union(door.need | door.bar for door in self._steady_doors)
        safe = self._reach(at.room, at.bits & read)
        for leap in self._leaps:
            if not at.bits & leap.bar & ~self._lens.spent:
                safe &= self._reach(leap.goes, (at.bits | leap.need | leap.sets) & read)
        return safe

    def dead_ends(self, start: Position) -> Iterator[Trail]:
        """The way into each, the shortest first. An ending must be within reach of `start`."""
        explorer, outlook, seen = self._explorer, self._lens.outlook, set[Outlook]()
        met = set[Outlook]()
        waiting = deque([] if self._is_idle else [(start, Trail())])
        while waiting:
            at, trail = waiting.popleft()
            at, haste = explorer.hastened(at, self._safe_rooms)
            key, reach = explorer.spread(at)
            if at.bits & ENDED or key in seen:
                continue
            seen.add(key)
            for after, steps in explorer.branches(reach):
                if after.bits & ENDED or outlook(after) in met:
                    continue
                met.add(outlook(after))
                whole = (*trail, *haste, *steps)
                if self._is_no_worse(at, after, reach, steps[-1]) or not self.is_dead(after):
                    waiting.append((after, whole))
                else:
                    yield whole

    def _is_no_worse(
        self, at: Position, after: Position, reach: list[tuple[Position, Trail]], move: Rule
    ) -> bool:
        is_near = any(here.room == after.room for here, _ in reach)
        is_near = is_near or (move.kind == "go" and bool(self._lens.way(after, move.room)))
        return is_near and not at.bits & FIGHTING and not self._lens.is_worse(at, after)

    def is_dead(self, at: Position) -> bool:
        """A fight is judged by what comes of it."""
        return not at.bits & (FIGHTING | ENDED) and not self._escape.can_reach(at)
