"""What is wrong with a map, or with the squares that a story names on it."""

from __future__ import annotations

from collections.abc import Iterator

from tablewright.referee.characters.legality import Fault
from tablewright.referee.protocol import Square
from tablewright.referee.proving.characters import under
from tablewright.referee.proving.references import Glossary
from tablewright.referee.refusal import square_text
from tablewright.referee.rulebook import Rulebook
from tablewright.referee.rules import roster
from tablewright.referee.scenario import Map
from tablewright.referee.staging import TERRAINS, board_for
from tablewright.referee.story.schema import Adventure, Encounter
from tablewright.referee.story.tale import PLAIN_MAP


def map_faults(layout: Map) -> Iterator[Fault]:
    for terrain in TERRAINS:
        for place, (x, y) in enumerate(getattr(layout, terrain)):
            if not (0 <= x < layout.width and 0 <= y < layout.height):
                yield ("map", terrain, place), off_map((x, y), layout)


def off_map(at: Square, layout: Map) -> str:
    last = square_text((layout.width - 1, layout.height - 1))
    return f"{square_text(at)} is off the map. Use a square from (0, 0) to {last}."


def room_faults(
    adventure: Adventure, glossary: Glossary, rulebook: Rulebook, party_size: int
) -> Iterator[Fault]:
    for name, room in adventure.rooms.items():
        layout, path = room.map or PLAIN_MAP, ("rooms", name)
        if unsound := under(path, map_faults(layout)):
            yield from unsound
            continue
        if layout.light not in (room.light, "bright"):
            yield (*path, "map", "light"), "is not used. Move it to the room's own `light`."
        board = board_for(layout)
        if room.entry and not board.holds(room.entry):
            yield (*path, "entry"), off_map(room.entry, layout)
        elif room.entry and not board.bit(room.entry) & board.floor:
            yield (*path, "entry"), f"{square_text(room.entry)} is blocked. Use a free square."
        if board.floor.bit_count() < party_size:
            yield (*path, "map"), f"has no room for a party of {party_size}. Make it larger."
            continue
        for fight in filter(None, (glossary.meant("encounter", one) for one in room.encounters)):
            found = _band_faults(adventure.encounters[fight], name, layout, rulebook, party_size)
            yield from under(("encounters", fight, "monsters"), found)


def _band_faults(
    fight: Encounter, room: str, layout: Map, rulebook: Rulebook, party_size: int
) -> Iterator[Fault]:
    board, filled = board_for(layout), party_size
    for place, band in enumerate(fight.monsters):
        monster = rulebook.monsters.get(band.stat_block)
        squares = roster.squares_of(monster.size) if monster else 1
        fitting = board.fitting(board.floor, squares)
        filled += band.count * squares**2 * (band.arrives == 1 and not band.requires)
        if not fitting or filled > board.floor.bit_count():
            yield (place,), f'has no room on the map of "{room}". Make the map larger.'
            return
        for index, at in enumerate(band.at):
            if not board.holds(at):
                yield (place, "at", index), f'in "{room}", {off_map(at, layout)}'
            elif not board.bit(at) & fitting:
                why = f'in "{room}", it has no room at {square_text(at)}. Use a free space.'
                yield (place, "at", index), why
