"""Plays a table with baselines in its models' seats, and sizes each call that they would make."""

from __future__ import annotations

import json
from collections import defaultdict
from dataclasses import asdict
from statistics import linear_regression
from typing import NamedTuple

from tablewright.agents.gateway.traffic import CHARS_PER_TOKEN
from tablewright.agents.lineup import Lineup
from tablewright.agents.llm.asks import form_of
from tablewright.agents.llm.prompt import prompt_for, tool_descriptions
from tablewright.agents.llm.schemas import native_tools, reply_schema
from tablewright.agents.llm.stand_in import with_words
from tablewright.agents.llm.templates import Templates, templates_with
from tablewright.agents.random_seat import RandomSeat
from tablewright.agents.scripted import ScriptedSeat
from tablewright.referee.protocol import Proposal, Request, Role
from tablewright.referee.story.schema import Playable
from tablewright.referee.table import Table

MAX_REHEARSED_STEPS = 400
_TOKENS_A_MESSAGE = 4


class Load(NamedTuple):
    calls: float = 0
    input_tokens: float = 0
    output_tokens: float = 0


class _Call(NamedTuple):
    step: int
    input_tokens: float
    output_tokens: float


class Rehearsed(NamedTuple):
    loads: dict[Role, Load]
    is_cut: bool  # It had not ended, and is taken to go on to the step limit.


def rehearse(
    scenario: Playable, lineup: Lineup, seed: int, max_steps: int, *, at_random: bool
) -> Rehearsed:
    settings = lineup.table_settings(max_steps)
    with_menus = settings.model_copy(update={"menu_roles": ("player", "monster", "dm")})
    table, templates = Table(scenario, seed, settings), templates_with(lineup.prompt_files)
    calls: dict[Role, list[_Call]] = defaultdict(list)
    while table.steps < MAX_REHEARSED_STEPS and (request := table.request):
        guide = request if request.menu else table.request_under(with_menus) or request
        is_model = lineup.uses_model(request.role)
        is_random = at_random if is_model else lineup.model_for(request.role) == "random"
        move = (RandomSeat() if is_random else ScriptedSeat()).propose(guide)
        # After a refusal, such as of words from one who cannot speak, the bare move will do.
        proposal = with_words(request, move) if is_model and request.attempt == 1 else move
        if is_model:
            read = _input_tokens(request, templates, lineup.sampling_for(request.role).is_local)
            calls[request.role].append(_Call(request.step, read, _output_tokens(proposal)))
        table.propose(proposal)
    steps = table.steps if table.outcome else max_steps
    grows = lineup.in_force.memory == "full"
    loads = {role: _load(made, table.steps, steps, grows) for role, made in calls.items()}
    return Rehearsed(loads, table.outcome is None)


def _load(calls: list[_Call], played: int, steps: int, grows: bool) -> Load:
    """Steps that were not played are taken to be like those that were, or to go on growing."""
    at, read, written = zip(*calls, strict=True)
    more = len(calls) * (steps - played) / played
    later = sum(read) / len(calls)
    if more and grows and len(set(at)) > 1:
        slope, start = linear_regression(at, read)
        later = max(later, start + slope * (played + steps) / 2)
    return Load(len(calls) + more, sum(read) + more * later, sum(written) * steps / played)


def _input_tokens(request: Request, templates: Templates, is_local: bool) -> float:
    """A provider bills for the schema and the tools. The embedded server only obeys them."""
    messages = prompt_for(request, templates).messages
    chars = sum(len(one["content"]) + len(str(one.get("tool_calls", ""))) for one in messages)
    if form_of(request) == "native":
        tools = native_tools(request, tool_descriptions(request, templates))
        chars += len(json.dumps([asdict(tool) for tool in tools], separators=(",", ":")))
    elif not is_local and (schema := reply_schema(request)):
        chars += len(json.dumps(schema, separators=(",", ":")))
    return chars / CHARS_PER_TOKEN + _TOKENS_A_MESSAGE * len(messages)


def _output_tokens(proposal: Proposal) -> float:
    said = {name for name, value in proposal if value} - {"step", "sequence", "seat", "actor"}
    return len(proposal.model_dump_json(include=said)) / CHARS_PER_TOKEN
