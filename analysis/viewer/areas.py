"""The squares that a stored table's spells and powers covered."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from tablewright.referee.grid.board import Board
from tablewright.referee.protocol import Square
from tablewright.referee.rows import Event, PlainState, fold
from tablewright.referee.rulebook import SRD
from tablewright.referee.rules.zones import NORTH_SOUTH, shape_squares
from tablewright.referee.scenario import Map
from tablewright.referee.schema.rule import Action

Plain = dict[str, Any]


def areas_in(
    events: Sequence[Event], first_map: Plain | None
) -> Iterator[tuple[int, list[Square]]]:
    """Each with the `seq` of its casting or use.

    Only the SRD's are drawn, and a spell that grows with its slot at its least size.
    """
    state: PlainState = {}
    layout, board = first_map, None
    for event in events:
        fold(state, (one for one in event.changes if one[0] == "creature"))
        payload = event.payload
        if event.kind == "room":
            layout, board = payload["map"], None
        user = (
            state.get("creature", {}).get(payload.get("actor", ""))
            if event.kind in ("cast", "use")
            else None
        )
        action = user and _action(
            payload.get("spell") or payload["name"],
            user["stat_block"] if event.kind == "use" else None,
        )
        if not (user and action and action.area and layout):
            continue
        if size := re.match(r"\d+", action.area.size_ft.text):
            board = board or _board(Map.model_validate(layout))
            at = payload["at"] and (payload["at"][0], payload["at"][1])
            placed, upright = action.range_ft is not None, payload["choice"] == NORTH_SOUTH
            source = (user["at"][0], user["at"][1]), user["squares"]
            mask = shape_squares(
                board, action.area, int(size[0]), source, at, placed=placed, upright=upright
            )
            yield event.seq, list(board.squares(mask))


@cache
def _action(name: str, stat_block: str | None) -> Action | None:
    if stat_block is None:
        return SRD.spells.get(name)
    monster = SRD.monsters.get(stat_block)
    return next((one for one in monster.actions if one.name == name), None) if monster else None


def _board(layout: Map) -> Board:
    return Board(layout.width, layout.height, layout.walls)
