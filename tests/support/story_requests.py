"""The requests of real stories, as baseline seats play them."""

import asyncio
from functools import cache

from tablewright.agents.lineup import Lineup
from tablewright.agents.llm.asks import telling, unwritten_character
from tablewright.agents.random_seat import RandomSeat
from tablewright.agents.scripted import ScriptedSeat
from tablewright.referee.table import Table
from tablewright.scenarios.loader import load_scenario

KINDS = {"creation", "backstory", "spotlight", "vote", "ruling", "turn"}
KINDS |= {"scene", "deed", "reply", "fight"}


def kind_of(request):
    if request.ask == "narration":
        return telling(request)
    return "backstory" if unwritten_character(request) else request.ask


async def _play(story, seat, steps):
    settings = Lineup(dm="local", player="local", monster="local").table_settings(steps)
    table, requests = Table(story, 1, settings), []
    while table.request:
        requests.append(table.request)
        table.propose((await seat.answer(table.request)).proposal)
    return requests


@cache
def story_requests():
    """Every kind of request in every phase, each with its menu."""
    caves = load_scenario("coastal-caves")
    games = [
        (caves, ScriptedSeat(), 200),
        (caves.model_copy(update={"create": ("Wren",)}), RandomSeat(), 50),
        (load_scenario("endless"), ScriptedSeat(), 150),
    ]
    return [request for game in games for request in asyncio.run(_play(*game))]


def first(kind, phase=None):
    return next(r for r in story_requests() if kind_of(r) == kind and phase in (None, r.phase))


def opened(request):
    return request.model_copy(update={"menu": None})
