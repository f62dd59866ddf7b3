"""A menu's ways to close in, back off, get out of harm and hide."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from tablewright.referee.menus import offers as offering
from tablewright.referee.protocol import Act, Move, Option, Use
from tablewright.referee.rules import (
    paths,
    senses,
    stats,
    strikes,
    zone_risks,
)


def options(offers: offering.Offers) -> Iterator[Option]:
    game, actor = offers.game, offers.actor
    candidates: list[tuple[str, str, list[Act]]] = []
    for foe in offers.foes[:1]:
        toward, away = Move(toward=foe.name), Move(away_from=foe.name)
        if stats.distance_ft(actor, foe) > strikes.REACH_FT:
            candidates.append((f"Dash toward {foe.name}", "Dash", [Use(name="Dash"), toward]))
            candidates.append((f"Move toward {foe.name}", "Move", [toward]))
        candidates.append(
            (f"Disengage and back away from {foe.name}", "Disengage", [Use(name="Disengage"), away])
        )
        candidates.append((f"Move away from {foe.name}", "Move", [away]))
    unsafe = zone_risks.unsafe(game, actor)
    if unsafe & game.board.bit(actor.at):
        for at in islice(paths.reach(game, actor).nearest_first(game.board.inside & ~unsafe), 1):
            candidates.append(("Move out of the harmful area", "Move", [Move(to=at)]))
    for label, name, acts in candidates:
        option = offers.option(label, name, acts, 0)
        if option and option.outlook.ends_at != actor.at:
            yield option
    if "Hide" in game.kit(actor).actions and not senses.hiding(game, actor):
        yield from _hiding(offers)


def _hiding(offers: offering.Offers) -> Iterator[Option]:
    hide = Use(name="Hide")
    if option := offers.option("Hide", "Hide", [hide]):
        yield option.model_copy(update={"goes_first": True})
        return
    game, actor, board = offers.game, offers.actor, offers.game.board
    beside_cover = board.neighbours(board.walls | board.three_quarters_cover, board.inside)
    for at in paths.reach(game, actor).nearest_first(beside_cover):
        watchers = (foe for foe in offers.foes if stats.alert(foe))
        if not any(
            senses.clear_line(game, foe.at, foe.squares, at, actor.squares) for foe in watchers
        ):
            if option := offers.option("Take cover and Hide", "Hide", [Move(to=at), hide]):
                yield option
            return
