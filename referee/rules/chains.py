"""Limits on rules that set each other off, which homebrew could otherwise do without end."""

from __future__ import annotations

from tablewright.referee.moment import Moment

MAX_DEPTH = 48
MAX_LINKS = 1000
MAX_EFFECTS_HELD = 60
MAX_CREATURES_EVER = 150


def link(moment: Moment) -> bool:
    """Whether one more rule may run. If so, the caller lowers `chain_depth` when it is done."""
    game = moment.game
    if not game.chain_depth:
        game.chain_links = 0
    if game.chain_links > MAX_LINKS:
        return False
    if game.chain_links == MAX_LINKS or game.chain_depth == MAX_DEPTH:
        game.chain_links = MAX_LINKS + 1
        report(moment, "rules that set each other off without end")
        return False
    game.chain_links += 1
    game.chain_depth += 1
    return True


def is_crowded(moment: Moment) -> bool:
    """Reports it, if no more creatures can be made."""
    crowded = len(moment.game.creatures) >= MAX_CREATURES_EVER
    if crowded:
        report(moment, f"more than {MAX_CREATURES_EVER} creatures in one game")
    return crowded


def report(moment: Moment, what: str) -> None:
    rules = [f"{moment.power.name}: {what}"]
    moment.game.emit("unsupported", {"actor": moment.me.name, "rules": rules})
