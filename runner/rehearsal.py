"""Plays a table with baselines in its models' seats, and sizes each call that they would make."""

from __future__ import annotations

import json
import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from statistics import fmean, linear_regression
from typing import NamedTuple

from tablewright.agents.gateway.traffic import CHARS_PER_TOKEN
from tablewright.agents.lineup import ROLES, Lineup
from tablewright.agents.llm.asks import form_of
from tablewright.agents.llm.prompt import prompt_for, tool_descriptions
from tablewright.agents.llm.schemas import native_tools, reply_schema
from tablewright.agents.llm.stand_in import with_words
from tablewright.agents.llm.templates import Templates, templates_with
from tablewright.agents.random_seat import RandomSeat
from tablewright.agents.scripted import ScriptedSeat
from tablewright.referee.protocol import Proposal, Request, Role, TableSettings
from tablewright.referee.record.errors import RunError
from tablewright.referee.story.schema import Playable
from tablewright.referee.table import Table

MAX_REHEARSED_STEPS = 400
_SIZED_A_ROLE = 8
_TOKENS_A_MESSAGE = 4
_PROBE_TOKENS_IN, _PROBE_TOKENS_OUT = 250, 60  # Beyond the seat's own prompt.


class Load(NamedTuple):
    calls: float = 0
    input_tokens: float = 0
    output_tokens: float = 0


class Rehearsed(NamedTuple):
    loads: dict[Role, Load]
    is_cut: bool  # It had not ended, and is taken to go on to the step limit.


class Rehearsals:
    """Of one scenario. Conditions that would make the same moves share the game."""

    def __init__(self, scenario: Playable, max_steps: int) -> None:
        self._scenario, self._max_steps = scenario, max_steps
        self._moves = cache(self._play)

    def rehearse(self, lineup: Lineup, seed: int, *, at_random: bool) -> Rehearsed:
        by_chance = frozenset(
            role
            for role in ROLES
            if (at_random if lineup.uses_model(role) else lineup.model_for(role) == "random")
        )
        moves = self._moves(seed, by_chance)
        table = Table(self._scenario, seed, lineup.table_settings(self._max_steps))
        counts = Counter(request.role for request, _ in moves)
        sizes = _Sizes(lineup, counts)
        for asked, move in moves:
            while table.ask and table.ask.role == "summary" and (request := table.request):
                summary = ScriptedSeat().propose(request)
                sizes.add(table, "summary", summary)
                table.propose(summary)
            is_model = lineup.uses_model(asked.role)
            offers = lineup.is_briefed(asked.role) and lineup.in_force.suggestions
            # No suggestion asks for a roll, which would change the moves that follow.
            proposal = with_words(asked, move, [False] * 3 * offers) if is_model else move
            sizes.add(table, asked.role, proposal)
            # Words are refused of one who cannot speak.
            if not (table.propose(proposal).accepted or table.propose(move).accepted):
                raise RunError(f"{self._scenario.name} cannot be rehearsed. Give --pilot.")
        is_cut = table.steps >= MAX_REHEARSED_STEPS and table.outcome is None
        steps = self._max_steps if is_cut else table.steps
        return Rehearsed(sizes.loads(table.steps, steps), is_cut)

    def _play(self, seed: int, by_chance: frozenset[Role]) -> list[tuple[Request, Proposal]]:
        table, moves = Table(self._scenario, seed, TableSettings(max_steps=self._max_steps)), []
        while table.steps < MAX_REHEARSED_STEPS and (request := table.request):
            move = (RandomSeat() if request.role in by_chance else ScriptedSeat()).propose(request)
            if table.propose(move).accepted:
                moves.append((request.model_copy(update={"menu": None}), move))
        return moves


class _Sizes:
    """Counts every call, and sizes the prompts of a few that are evenly spread."""

    def __init__(self, lineup: Lineup, counts: Mapping[Role, int]) -> None:
        self._lineup, self._templates = lineup, _templates(tuple(lineup.prompt_files.items()))
        self._every = {role: math.ceil(count / _SIZED_A_ROLE) for role, count in counts.items()}
        self._written: dict[Role, list[float]] = defaultdict(list)
        self._read: dict[Role, list[tuple[int, float]]] = defaultdict(list)
        self._probed: dict[Role, set[tuple[str | None, int]]] = defaultdict(set)

    def add(self, table: Table, role: Role, proposal: Proposal) -> None:
        if not self._lineup.uses_model(role):
            return
        period = self._lineup.probe_every
        if period and role in ("dm", "player") and proposal.step >= period:
            self._probed[role].add((proposal.seat, proposal.step // period))
        every = self._every.get(role, 1)
        if len(self._written[role]) % every == every // 2 and (request := table.request):
            is_local = self._lineup.sampling_for(role).is_local
            tokens = _input_tokens(request, self._templates, is_local)
            self._read[role].append((request.step, tokens))
        self._written[role].append(_output_tokens(proposal))

    def loads(self, played: int, steps: int) -> dict[Role, Load]:
        """Steps that were not played are taken to be like those that were, or to go on growing."""
        loads = {}
        for role, written in self._written.items():
            at, read = zip(*self._read[role], strict=True)
            mean = fmean(read)
            if steps > played and self._lineup.in_force.memory == "full" and len(set(at)) > 1:
                slope, start = linear_regression(at, read)
                mean = max(mean, start + slope * steps / 2)
            calls = len(written) * steps / played
            probes = len(self._probed[role]) * steps / played
            loads[role] = Load(
                calls + probes,
                calls * mean + probes * (mean + _PROBE_TOKENS_IN),
                calls * fmean(written) + probes * _PROBE_TOKENS_OUT,
            )
        return loads


@cache
def _templates(own: tuple[tuple[str, str], ...]) -> Templates:
    return templates_with(dict(own))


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
