"""Finding what would keep a scenario from being played as it is written."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from tablewright.referee.characters import legality, outfitting
from tablewright.referee.characters.legality import Fault, Path
from tablewright.referee.dice import Dice
from tablewright.referee.homebrew import homebrew_faults
from tablewright.referee.protocol import DM_SEAT
from tablewright.referee.refusal import listed, nearest, spelling, square_text
from tablewright.referee.rulebook import Rulebook, Shelf
from tablewright.referee.rules import hands, roster
from tablewright.referee.rules.ready import READY
from tablewright.referee.rules.windows import OPPORTUNITY_ATTACK
from tablewright.referee.scenario import Character, Foe, Map, Placed, Scenario
from tablewright.referee.schema.entries import Gear
from tablewright.referee.schema.parts import parts
from tablewright.referee.schema.rule import Action
from tablewright.referee.staging import TERRAINS, board_for, rulebook_for, set_up
from tablewright.referee.story.schema import Party, Playable
from tablewright.referee.world.attunement import MAX_ATTUNED


def party_faults(party: Party) -> list[Fault]:
    own = party.homebrew
    props = {name: Gear() for name in party.items}
    rulebook = Rulebook(own.monsters, own.spells, own.items | props)
    return list(homebrew_faults(own, rulebook)) or [
        (("party", place, *path), why)
        for place, member in enumerate(party.party)
        for path, why in _member_faults(member, rulebook)
    ]


def check_scenario(scenario: Playable) -> list[Fault]:
    """What is wrong beyond its shape: each fault with the path of its field."""
    if not isinstance(scenario, Scenario):
        return party_faults(scenario)
    rulebook = rulebook_for(scenario)
    faults = [*_map_faults(scenario.map), *_name_faults(scenario)]
    if unsound := list(homebrew_faults(scenario.homebrew, rulebook)):
        return faults + unsound  # The other checks would read it.
    for place, member in enumerate(scenario.party):
        faults += [(("party", place, *path), why) for path, why in _member_faults(member, rulebook)]
    for place, foe in enumerate(scenario.monsters):
        faults += _missing(rulebook.monsters, foe.stat_block, ("monsters", place, "stat_block"))
    if all(foe.arrives > 1 for foe in scenario.monsters):
        faults.append((("monsters",), "none is there in round 1. Remove one's `arrives`."))
    return faults or list(_place_faults(scenario, rulebook)) or list(_order_faults(scenario))


def _missing(shelf: Shelf[Any], name: str, path: Path) -> list[Fault]:
    if shelf.has(name):
        return []
    close = nearest(name, shelf.names())
    fix = f'Did you mean "{close}"?' if close else "See `tablewright lookup`."
    return [(path, f'"{name}" is not in the rulebook. {fix}')]


def _map_faults(layout: Map) -> Iterator[Fault]:
    for terrain in TERRAINS:
        for place, (x, y) in enumerate(getattr(layout, terrain)):
            if not (0 <= x < layout.width and 0 <= y < layout.height):
                yield ("map", terrain, place), _off_map((x, y), layout)


def _off_map(at: tuple[int, int], layout: Map) -> str:
    last = square_text((layout.width - 1, layout.height - 1))
    return f"{square_text(at)} is off the map. Use a square from (0, 0) to {last}."


def _everyone(scenario: Scenario) -> Iterator[tuple[Path, Placed]]:
    yield from ((("party", place), one) for place, one in enumerate(scenario.party))
    yield from ((("monsters", place), one) for place, one in enumerate(scenario.monsters))


def _name_faults(scenario: Scenario) -> Iterator[Fault]:
    taken = {spelling(DM_SEAT), ""}
    for path, one in _everyone(scenario):
        if spelling(one.name) in taken:
            yield (*path, "name"), f'"{one.name}" is taken or has no letters. Use another name.'
        taken.add(spelling(one.name))


def _member_faults(member: Character, rulebook: Rulebook) -> Iterator[Fault]:
    unknown = list(legality.unknown_origins(member, rulebook))
    yield from unknown or legality.faults(outfitting.whole(member, rulebook), rulebook)
    for field in ("equipped", "attuned"):
        for place, name in enumerate(getattr(member, field)):
            yield from _missing(rulebook.items, name, (field, place))
    for name in member.carried:
        yield from _missing(rulebook.items, name, ("carried", name))
    owned = {spelling(name) for name in (*member.equipped, *member.carried)}
    for place, name in enumerate(member.attuned):
        if spelling(name) not in owned:
            yield ("attuned", place), f'"{name}" is not its own. Add it to `equipped` or `carried`.'
    if len(member.attuned) > MAX_ATTUNED:
        yield ("attuned",), f"lists more than {MAX_ATTUNED} items. Remove some."
    held = [gear for name in member.equipped if (gear := rulebook.items.get(name))]
    if sum(gear.hands_needed for gear in held) > hands.HANDS:
        yield ("equipped",), "takes more than two hands. Move something to `carried`."
    if sum(bool(gear.armor) and not gear.hands_needed for gear in held) > 1:
        yield ("equipped",), "has two suits of armour. Move one to `carried`."


def _place_faults(scenario: Scenario, rulebook: Rulebook) -> Iterator[Fault]:
    board, taken = board_for(scenario.map), 0
    for path, one in _everyone(scenario):
        squares = (
            roster.squares_of(rulebook.monsters[one.stat_block].size) if isinstance(one, Foe) else 1
        )
        if not board.holds(one.at):
            yield (*path, "at"), _off_map(one.at, scenario.map)
        elif not board.bit(one.at) & board.fitting(board.floor & ~taken, squares):
            yield (
                (*path, "at"),
                f"{one.name} has no room at {square_text(one.at)}. Use a free space.",
            )
        elif not isinstance(one, Foe) or one.arrives == 1:
            taken |= board.space(one.at, squares)


def _order_faults(scenario: Scenario) -> Iterator[Fault]:
    """One creature's feature can open a window for another, so everyone's are allowed."""
    ordered = [(path, name) for path, one in _everyone(scenario) for name in one.orders]
    if not ordered:
        return
    game = set_up(scenario, Dice(0))
    rulebook, kits = game.rulebook, [game.kit(one) for one in game.creatures.values()]
    entries = [
        *(rulebook.monsters[foe.stat_block] for foe in scenario.monsters),
        *(trait for kit in kits for trait in kit.traits.values()),
        *(rulebook.spells[name] for kit in kits for name in kit.spells),
        *rulebook.effects.all(),
    ]
    inner = (part for entry in entries for _, part in parts(entry))
    windows = {part.name for part in inner if isinstance(part, Action) and part.trigger}
    windows |= {OPPORTUNITY_ATTACK, READY}
    for path, name in ordered:
        if spelling(name) not in map(spelling, windows):
            close = nearest(name, sorted(windows))
            fix = f'Did you mean "{close}"?' if close else f"Use {listed(sorted(windows))}."
            yield (*path, "orders", name), f'nobody here has a reaction called "{name}". {fix}'
