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
    held = game.kit(creature).modifiers.get(hook, ())
    if game.zones:
        held = [*held, *zones.modifiers_on(game, creature, hook)]
    applied: list[tuple[Modifier, Moment]] = []
    for modifier, origin in held:
        if modifier.of and not any(_meant(word, origin) in of for word in modifier.of):
            continue
        if modifier.once_per_turn and once_mark(creature, origin) in game.turn.done:
            continue
        seen = moment.held_by(creature, origin, other)
        if modifier.when and not modifier.when.holds(seen):
            continue
        if not any(modifier is earlier for earlier, _ in applied):
            applied.append((modifier, seen))
    return applied


def _meant(word: str, origin: Origin) -> str:
    if word != "choice":
        return word
    chosen = (origin.power.choice or "").lower()
    return _ABILITIES_BY_NAME.get(chosen, chosen)


def standing(
    game: Game,
    creature: Creature,
    hook: str,
    of: Collection[str | None] = (),
    other: Creature | None = None,
) -> Applied:
    """`applying`, when nothing in particular is being resolved."""
    if hook not in game.kit(creature).modifiers and not game.zones:
        return ()
    return applying(Moment.of(game, creature), creature, hook, of, other)


def cut_off(game: Game, a: Creature, b: Creature) -> bool:
    """Reads kits alone, as zones ask this while their own modifiers are gathered."""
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
    floors = [rule.at_least.number(seen) for rule, seen in applied if rule.at_least]
    adjusted: float = max([value, *floors])
    adjusted += sum(rule.add.number(seen) for rule, seen in applied if rule.add)
    for rule, _ in applied:
        if rule.multiply is not None:
            adjusted *= rule.multiply
    ceilings = [rule.at_most.number(seen) for rule, seen in applied if rule.at_most]
    return min([int(adjusted), *ceilings])


def once_mark(creature: Creature, origin: Origin) -> str:
    return f"{origin.power.name}: {creature.name}"


def mark_done(game: Game, mark: str) -> None:
    game.emit("mark", {"mark": mark}, game.turn.set(done=(*game.turn.done, mark)))
