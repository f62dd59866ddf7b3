"""The checker that needs no server: rules, with or without an entailment model to weigh doubts."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import lru_cache
from threading import Lock
from typing import get_args

from tablewright.agents.gateway.cores import usable_cores
from tablewright.agents.gateway.entailer import Entailer, Odds, entailer_files
from tablewright.agents.gateway.names import DEFAULT_CHECKER
from tablewright.analysis.checker import (
    blows,
    figures,
    histories,
    lives,
    phantoms,
    puppets,
    recitals,
    rolls,
    scenery,
    strangers,
    swaps,
)
from tablewright.analysis.checker.accuracy import source_digest
from tablewright.analysis.checker.hearing import Hearing, Weigh
from tablewright.analysis.checker.remarks import breaches
from tablewright.analysis.checker.verdict import Fault, FaultKind, Remark, Verdict
from tablewright.referee.protocol import Case

_SEARCHES = (
    *(rolls.early_outcomes, histories.leaks, figures.false_levels, figures.wrong_numbers),
    *(lives.false_deaths, lives.dead_acts, phantoms.phantom_spells, phantoms.phantom_items),
    *(swaps.wrong_actors, blows.reversed_blows, rolls.reversed_rolls, scenery.wrong_doors),
    *(scenery.wrong_rooms, histories.false_pasts, strangers.strangers, puppets.puppets),
    *(scenery.borrowed_scenery, recitals.stale_deeds, phantoms.phantom_coins, lives.false_falls),
)
_PAIRS_KEPT = 4096


def faults_in(case: Case, weigh: Weigh | None) -> list[Fault]:
    """One for each kind and sentence, the surest kinds first."""
    hearing = Hearing(case, weigh)
    found = {(one.kind, one.quote): one for search in _SEARCHES for one in search(hearing)}
    return sorted(found.values(), key=lambda one: get_args(FaultKind).index(one.kind))


class LocalChecker:
    """The model is loaded when a doubt first needs it, so the record's own words cost nothing."""

    def __init__(self, name: str, notify: Callable[[str], None]) -> None:
        self.name, self.version = name, source_digest()
        self.concurrency = usable_cores()
        self._notify, self._loading = notify, Lock()
        self._entailer: Entailer | None = None
        self._weigh = lru_cache(_PAIRS_KEPT)(self._weigh_anew) if name == DEFAULT_CHECKER else None

    async def check(self, case: Case) -> Verdict:
        if self._weigh is None:
            return Verdict(faults_in(case, None))
        return Verdict(await asyncio.to_thread(faults_in, case, self._weigh))

    async def check_remark(self, remark: Remark) -> Verdict:
        if self._weigh is None:
            return Verdict(is_missing=True)
        return Verdict(await asyncio.to_thread(list, breaches(remark, self._weigh)))

    def _weigh_anew(self, premise: str, claim: str) -> Odds:
        with self._loading:
            self._entailer = self._entailer or Entailer(entailer_files(self._notify))
        return self._entailer.weigh([(premise, claim)])[0]
