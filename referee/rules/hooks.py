"""Consulting a creature's modifiers."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from tablewright.referee.game import Game
from tablewright.referee.moment import Moment, Origin
from tablewright.referee.rules import zones
from tablewright.referee.schema.rule import Modifier
from tablewright.referee.schema.terms import ABILITY_NAMES
from tablewright.referee.state import Creature

_ABILITIES_BY_NAME = {name.lower(): short for short, name in ABILITY_NAMES.items()}
Applied = Sequence[tuple[Modifier, Moment]]


def applying(
    moment: Moment,
    creature: Creature,
    hook: str,
    of: Collection[str | None] = (),
    other: Creature | None = None,
) -> Applied:
    """The creature's modifiers on this hook that hold now. The same one never counts twice."""
    game = moment.game
    if hook not in game.hooks:
        return ()
    held = game.kit(creature).modifiers.get(hook, ())
    if hook in game.zone_modifiers:
        held = [*held, *zones.modifiers_on(game, creature, hook)]
    if not held:
        return ()
    applied: list[tuple[Modifier, Moment]] = []
    for modifier, origin in held:
        if modifier.of and not _is_of(modifier, origin, of):
            continue
        if modifier.once_per_turn:
            game.readings += 1
            if once_mark(creature, origin) in game.turn.done:
                continue
        seen = moment.held_by(creature, origin, other)
        if modifier.when and not modifier.when.holds(seen):
            continue
        if not (applied and any(modifier is earlier for earlier, _ in applied)):
            applied.append((modifier, seen))
    return applied


def _is_of(modifier: Modifier, origin: Origin, of: Collection[str | None]) -> bool:
    for word in modifier.of:
        if word == "choice":
            chosen = (origin.power.choice or "").lower()
            word = _ABILITIES_BY_NAME.get(chosen, chosen)
        if word in of:
            return True
    return False


def standing(
    game: Game,
    creature: Creature,
    hook: str,
    of: Collection[str | None] = (),
    other: Creature | None = None,
) -> Applied:
    """`applying`, when nothing in particular is being resolved."""
    if hook not in game.hooks:
        return ()
    if hook not in game.kit(creature).modifiers and hook not in game.zone_modifiers:
        return ()
    return applying(Moment.of(game, creature), creature, hook, of, other)


def cut_off(game: Game, a: Creature, b: Creature) -> bool:
    """Reads kits alone, as zones ask this while their own modifiers are gathered."""
    if "cut_off" not in game.hooks:
        return False
    for one, other in (a, b), (b, a):
        for rule, origin in game.kit(one).modifiers.get("cut_off", ()):
            seen = Moment(game, one, one, origin, origin.power, other)
            if a is not b and (not rule.when or rule.when.holds(seen)):
                return True
    return False


def adjust(value: int, applied: Applied) -> int:
    """Floors first, then additions, then factors, then ceilings."""
    if not applied:
        return value
    added = 0
    for rule, seen in applied:
        if rule.at_least:
            value = max(value, rule.at_least.number(seen))
        if rule.add:
            added += rule.add.number(seen)
    scaled: float = value + added
    for rule, _ in applied:
        if rule.multiply is not None:
            scaled *= rule.multiply
    value = int(scaled)
    for rule, seen in applied:
        if rule.at_most:
            value = min(value, rule.at_most.number(seen))
    return value


def once_mark(creature: Creature, origin: Origin) -> str:
    return f"{origin.power.name}: {creature.name}"


def mark_done(game: Game, mark: str) -> None:
    game.emit("mark", {"mark": mark}, game.turn.set(done=(*game.turn.done, mark)))
