"""Looks for a way to a goal. What can do no harm is done at once, and only the rest branches."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from tablewright.referee.proving.lens import IN_A_FIGHT, Lens, Outlook, by_room
from tablewright.referee.proving.rules import ENDED, FIGHTING, Position, Rule

Trail = tuple[Rule, ...]  # Every move, each step of a walk too.
_PREFERRED = (
    "win", "succeed", "take", "search", "buy", "go", "grant", "bring", "fail", "lose", "flee"
)  # fmt: skip


class Explorer:
    """Plays `moves` through a lens. The `eager` ones are made whenever no harm comes of it."""

    def __init__(
        self, lens: Lens, moves: Iterable[Rule], eager: Iterable[Rule], touchy: int = 0
    ) -> None:
        self.lens, self._touchy = lens, touchy
        self._moves = by_room(sorted(moves, key=lambda rule: _PREFERRED.index(rule.kind)))
        harmless = (
            rule
            for rule in sorted(eager, key=lambda rule: _PREFERRED.index(rule.kind))
            if rule.kind not in IN_A_FIGHT
            and not rule.sets & (lens.feared | touchy)
            and not rule.drains & lens.wanted
        )
        self._eager = by_room(harmless)

    def is_over(self, at: Position) -> bool:
        return bool(at.bits & (self.lens.goal | ENDED))

    def hastened(
        self, at: Position, may_act_in: Callable[[Position], int] = lambda at: -1
    ) -> tuple[Position, Trail]:
        trail: list[Rule] = []
        while not self.is_over(at) and not at.bits & FIGHTING:
            if not (gain := self._harmless_gain(at, may_act_in(at))):
                break
            at = gain[0]
            trail += gain[1]
        return at, tuple(trail)

    def _harmless_gain(self, at: Position, rooms: int) -> tuple[Position, Trail] | None:
        lens = self.lens
        for here, walk in lens.range(at):
            for rule in self._eager(here.room) if here.room & rooms else ():
                if not lens.is_open(rule, here) or not (rule.goes or here.room) & rooms:
                    continue
                after, trail = lens.after(rule, here), [*walk, rule]
                while after.bits & FIGHTING:
                    trail.append(lens.victory(after))
                    after = lens.after(trail[-1], after)
                if (after.bits, after.stock) == (at.bits, at.stock):
                    continue
                if not lens.is_worse(here, after, self._touchy) and (
                    after.room == here.room or lens.way(after, here.room) or self.is_over(after)
                ):
                    return after, tuple(trail)
        return None

    def spread(self, at: Position) -> tuple[Outlook, list[tuple[Position, Trail]]]:
        """Its range, and the outlook of all of that."""
        reach = list(self.lens.range(at))
        return self.lens.outlook(min(here for here, _ in reach)), reach

    def branches(self, reach: list[tuple[Position, Trail]]) -> Iterator[tuple[Position, Trail]]:
        rooms = {here.room for here, _ in reach}
        for here, walk in reach:
            is_fight = bool(here.bits & FIGHTING)
            for rule in self._moves(here.room):
                if (rule.kind in IN_A_FIGHT) != is_fight or not self.lens.is_open(rule, here):
                    continue
                if rule.kind == "go" and rule.goes in rooms:
                    continue
                if (after := self.lens.after(rule, here)) != here:
                    yield after, (*walk, rule)


class Search:
    """It remembers which positions lead to the goal, so that asking again is cheap."""

    def __init__(self, lens: Lens, allowed: Callable[[Rule], bool]) -> None:
        self.lens = lens
        moves = [
            rule
            for rule in lens.rules
            if rule.kind != "follow"
            and allowed(rule)
            and (rule.gains & lens.wanted or rule.goes or rule.kind == "win")
        ]
        self._explorer = Explorer(lens, moves, moves)
        self._hopeless: set[Outlook] = set()
        self._hopeful: set[Outlook] = set()

    def can_reach(self, start: Position) -> bool:
        outlook = self.lens.outlook(start)
        if outlook in self._hopeful or self._from(start, self._hopeful) is not None:
            self._hopeful.add(outlook)
        return outlook in self._hopeful

    def trail(self, start: Position) -> Trail | None:
        return self._from(start, set())

    def tour(self, start: Position) -> Iterator[int]:
        """The bits of positions that can be reached. It goes on only from those with a new one."""
        explorer, seen, waiting = self._explorer, 0, [start]
        while waiting:
            at = explorer.hastened(waiting.pop())[0]
            if at.bits & ~seen or at.bits & FIGHTING:
                seen |= at.bits
                yield at.bits
                if not at.bits & ENDED:
                    branches = explorer.branches(explorer.spread(at)[1])
                    waiting += reversed([after for after, _ in branches])

    def _from(self, start: Position, good_enough: set[Outlook]) -> Trail | None:
        explorer, seen = self._explorer, set[Outlook]()
        path: list[tuple[Outlook, Trail]] = []
        choices = [iter([(start, Trail())])]
        while choices:
            if not (choice := next(choices[-1], None)):
                choices.pop()
                del path[-1:]
                continue
            at, haste = explorer.hastened(choice[0])
            key, reach = explorer.spread(at)
            if at.bits & self.lens.goal or key in good_enough:
                self._hopeful.update(key for key, _ in path)
                return (*(rule for _, trail in path for rule in trail), *choice[1], *haste)
            if at.bits & ENDED or key in seen or key in self._hopeless:
                continue
            seen.add(key)
            if key.has_hope:
                path.append((key, choice[1] + haste))
                choices.append(explorer.branches(reach))
        self._hopeless |= seen
        return None
