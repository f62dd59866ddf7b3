"""Who may attune to what. The bond itself is made or broken by a Short Rest."""

from __future__ import annotations

from tablewright.referee.game import Game
from tablewright.referee.refusal import RefusalError, listed, spelling
from tablewright.referee.state import Creature, Item
from tablewright.referee.world import demands

MAX_ATTUNED = 3
SPELLCASTER = "spellcaster"


def is_of_class(creature: Creature, names: tuple[str, ...]) -> bool:
    return creature.build is not None and spelling(creature.build["class"]) in map(spelling, names)


def _qualifies(game: Game, creature: Creature, wanted: tuple[str, ...]) -> bool:
    grants = (origin for grants in game.kit(creature).spells.values() for _, origin in grants)
    casts = any(origin.item is None and origin.effect is None for origin in grants)
    return not wanted or is_of_class(creature, wanted) or (SPELLCASTER in wanted and casts)


def to_attune(game: Game, creature: Creature, name: str) -> Item:
    item = demands.owned(game, creature, name)[0]
    gear = game.gear(item)
    attuned = [one.name for one, _ in game.kit(creature).items if one.attuned]
    if not gear.attunement:
        raise RefusalError("requirement", f"The {gear.name} needs no attunement.", "just use it.")
    if gear.name in attuned:
        reason = f"{creature.name} is attuned to one {gear.name} already, which is the limit."
        raise RefusalError("attunement_limit", reason, "another item.")
    if len(attuned) >= MAX_ATTUNED:
        reason = f"{creature.name} is attuned to {MAX_ATTUNED} items, which is the limit."
        raise RefusalError("attunement_limit", reason, f"first give up the {listed(attuned)}.")
    if not _qualifies(game, creature, gear.attuned_by):
        reason = f"Only a {listed(gear.attuned_by)} can attune to the {gear.name}."
        raise RefusalError("requirement", reason, "hand it to one.")
    return item


def to_unattune(game: Game, creature: Creature, name: str) -> Item:
    item = demands.owned(game, creature, name)[-1]
    if not item.attuned:
        reason = f"{creature.name} is not attuned to the {item.name}."
        raise RefusalError("requirement", reason, "an item that it is attuned to.")
    return item


def reverse(game: Game, item: Item) -> None:
    """Makes the bond, or ends the one that there is."""
    verb = "ends the attunement" if item.attuned else "attunes"
    payload = {"actor": item.holder, "name": item.name, "attuned": not item.attuned}
    text = f"{item.holder} {verb} to the {item.name}."
    game.emit("attune", payload | {"text": text}, item.set(attuned=not item.attuned))
