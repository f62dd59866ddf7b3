"""What many of the rules outside combat insist on before they change anything."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from pydantic import BaseModel

from tablewright.referee.game import Game
from tablewright.referee.refusal import RefusalError, listed, match, unknown
from tablewright.referee.rulebook import Shelf
from tablewright.referee.rules import stats
from tablewright.referee.state import Creature, Item

_Entry = TypeVar("_Entry", bound=BaseModel)


def calm(game: Game, doing: str) -> None:
    if game.turn.actor:
        raise RefusalError("in_a_fight", f"Nobody can {doing} in a fight.", "end the fight first.")


def present(creature: Creature) -> None:
    if not creature.present:
        state = "is dead" if creature.status == "dead" else "has fled"
        raise RefusalError("target_gone", f"{creature.name} {state}.", "another creature.")


def alert(creature: Creature) -> None:
    present(creature)
    if not stats.alert(creature):
        raise RefusalError("incapacitated", f"{creature.name} cannot act.", "another creature.")


def group(creatures: Sequence[Creature]) -> None:
    if not creatures or len(set(creatures)) < len(creatures):
        raise RefusalError("bad_target", "A group has one creature or more.", "name each once.")
    for creature in creatures:
        present(creature)


def within(what: str, amount: float, least: int, most: int) -> None:
    if not least <= amount <= most:
        reason = f"{what} is from {least} to {most:,}, not {amount}."
        raise RefusalError("bad_amount", reason, f"{least if amount < least else most}.")


def entry(shelf: Shelf[_Entry], what: str, name: str) -> _Entry:
    found = shelf.get(name)
    if found is None:
        raise unknown(name, what, shelf.names())
    return found


def owned(game: Game, creature: Creature, name: str) -> list[Item]:
    """Every stack of it that the creature has, with those that are not in use first."""
    items = [item for item, _ in game.kit(creature).items]
    names = dict.fromkeys(item.name for item in items)
    # The whole name of one item is never taken for a part of another's.
    gear = game.rulebook.items.get(name)
    found = gear.name if gear else match(name, names)
    if found not in names:
        raise RefusalError("not_owned", f"{creature.name} has no {name}.", f"{listed(names)}.")
    stacks = (item for item in items if item.name == found)
    return sorted(stacks, key=lambda item: (item.attuned, item.equipped))
