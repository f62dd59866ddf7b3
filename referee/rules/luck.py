"""Rehearsing an act as its doer hopes that it will go, for a plan that counts on a roll."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from tablewright.referee.dice import Dice
from tablewright.referee.game import Game
from tablewright.referee.state import Creature


class _LoadedDice(Dice):
    def __init__(self, favoured: str, *, fatal: bool) -> None:
        super().__init__(0)
        self._favoured, self._fatal = favoured, fatal

    def die(self, sides: int, actor: str, purpose: str) -> int:
        return sides if actor == self._favoured and (sides == 20 or self._fatal) else 1


@contextmanager
def favouring(game: Game, actor: Creature, *, fatal: bool) -> Iterator[None]:
    """Within a rehearsal, every rule runs, and the actor wins every roll.

    If `fatal`, any damage fells an enemy, so that a ruling gives away nobody's Hit Points.
    """
    for enemy in game.enemies(actor) if fatal else ():
        game.emit("mark", {}, enemy.set(hp=min(enemy.hp, 1), temp_hp=0))
    dice, rules, recorded = game.dice, game.effect_rules, len(game.events)
    game.dice, game.effect_rules = _LoadedDice(actor.name, fatal=fatal), dict(rules)
    game.rehearsing = False
    try:
        yield
    finally:
        del game.events[recorded:]
        game.dice, game.effect_rules, game.rehearsing = dice, rules, True
