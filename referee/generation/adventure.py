"""An adventure, joined from a frame, a plot, an obstacle, a layout and callbacks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from tablewright.referee.characters.entries import MAX_LEVEL
from tablewright.referee.generation import callbacks, casting
from tablewright.referee.generation.draws import Draws
from tablewright.referee.generation.fights import Muster, muster
from tablewright.referee.generation.templates import Words, filled, joined, table
from tablewright.referee.generation.world import World, journey, next_place
from tablewright.referee.story.past import Past
from tablewright.referee.story.schema import MAX_PARTY, Adventure

MEMORY_DOOR_PERCENT = 50  # Otherwise the question guards only a strongbox.
CHAPTERS_A_GOAL = 3  # For which the party heads toward one settlement.
_Piece = tuple[Any, Words]  # A part of an adventure, and the words that only it uses.


def make_adventure(
    seed: int, world: World, chapter: int, levels: Sequence[int], past: Past
) -> Adventure:
    """It has no party. Chapters count from 1, and share the campaign's seed."""
    if not 1 <= len(levels) <= MAX_PARTY or not 1 <= min(levels) <= max(levels) <= MAX_LEVEL:
        raise ValueError(f"{levels} are not 1 to {MAX_PARTY} levels from 1 to {MAX_LEVEL}")
    campaign, draws = Draws(seed, "campaign"), Draws(seed, "chapter", chapter)
    goal = campaign.dealt("tour", world.regions, (chapter - 1) // CHAPTERS_A_GOAL)[0]
    place = next_place(draws, world, past.place, goal.at)
    region = world.region_at(place)
    plots = campaign.dealt("plot", list(table("plots")), chapter - 1)
    plot, faction, foes = next(_conflicts(draws, plots, region.terrain, levels))
    old = callbacks.returning(draws, past)
    words = casting.place_words(campaign, draws, region, chapter, past)
    words |= casting.people_words(draws, region, past, old, faction)
    words |= casting.foe_words(draws, faction, foes, words["place"])
    words |= casting.prize_words(draws, levels)
    memory = campaign.dealt("memory", list(table("memories")), chapter - 1)[0]
    words |= callbacks.new_memory(draws, memory, words)
    pieces = [
        (table("frame"), {}),
        (table(f"plots/{plot}"), {}),
        ({} if "nicknames" in faction else table("villain"), {}),
        *_ways(campaign, draws, chapter, past),
        *_reunions(draws, past, old),
    ]
    data = reduce(joined, (filled(piece, words | own, draws) for piece, own in pieces))
    data["encounters"]["showdown"]["monsters"] += words["followers"] + [
        band | {"requires": f"{words['k']}-alarm", "arrives": 2, "persona": faction["persona"]}
        for band in foes.reserve
    ]
    data["place"] = place
    if past.place is not None or chapter > 1:
        data["journey"] = journey(world, past.place, place)
    return Adventure.model_validate(data)


def _conflicts(
    draws: Draws, plots: list[str], terrain: str, levels: Sequence[int]
) -> Iterator[tuple[str, dict[str, Any], Muster]]:
    """Each plot with each faction that suits it, lives here and is a match for the party."""
    factions = table("factions")
    for plot in plots:
        for name in draws.shuffled("faction", table("plots")[plot]):
            faction = factions[name]
            lives_here = terrain in faction.get("terrains", [terrain])
            if lives_here and (foes := muster(draws, levels, faction)):
                yield plot, faction, foes


def _ways(campaign: Draws, draws: Draws, chapter: int, past: Past) -> Iterator[_Piece]:
    """What bars the way in, and how the rooms are linked."""
    question, layouts = callbacks.old_memory(draws, past), table("layouts")
    if question and draws.chance("memory door", MEMORY_DOOR_PERCENT):
        yield table("callbacks")["door"], question
        layouts = {name: one for name, one in layouts.items() if not one.get("skips_puzzle")}
    else:
        obstacles = table("obstacles")
        obstacle = campaign.dealt("obstacle", list(obstacles), chapter - 1)[0]
        yield obstacles[obstacle], draws.pick("riddle", table("riddles"))
        if question:
            yield table("callbacks")["strongbox"], question
    layout = layouts[draws.pick("layout", list(layouts))]
    yield layout["piece"], {}
    if layout.get("side_room"):
        yield table("side-rooms"), {}


def _reunions(draws: Draws, past: Past, old: callbacks.Returning) -> Iterator[_Piece]:
    pieces = table("callbacks")
    if old.patron:
        yield pieces["old patron"], {}
    if old.visitor:
        yield pieces["visitor"], {}
        yield pieces[f"{old.visitor.attitude} visitor"], {}
    if old.dead:
        yield pieces["dead foe" if old.dead.attitude == "hostile" else "dead friend"], {}
    if deed := callbacks.old_deed(draws, past):
        yield pieces["deed"], {"deed": deed.key, "deed_text": deed.text}
