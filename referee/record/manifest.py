"""What a run's manifest says of each table: its condition, scenario, replicate and seed."""

from __future__ import annotations

from hashlib import blake2b
from typing import Any, NamedTuple

Manifest = dict[str, Any]

DEFAULT_CONDITION = "default"
CONTROL = "control"  # Of a fork: the condition in which nothing is changed.
_SEED_BITS = 53  # Any JSON reader keeps this many exactly.


class Placement(NamedTuple):
    table_id: int
    condition: str
    scenario: str
    replicate: int
    seed: int
    inherited: int  # The rows of `proposals` that came with a fork, and are no seat's play here.


def placement(manifest: Manifest, table_id: int) -> Placement:
    """Replicate by replicate, so that a run can grow, and one that stops early is balanced."""
    conditions, scenarios = list(manifest["conditions"]), list(manifest["scenarios"])
    earlier, cell = divmod(table_id - 1, len(conditions) * len(scenarios))
    condition, scenario = conditions[cell // len(scenarios)], scenarios[cell % len(scenarios)]
    inherited = 0
    if fork := manifest.get("fork"):
        inherited = fork["past_rows"] + bool(fork["proposal"] and condition != CONTROL)
    seed = table_seed(manifest["seed"], earlier + 1)
    return Placement(table_id, condition, scenario, earlier + 1, seed, inherited)


def table_seed(run_seed: int, replicate: int) -> int:
    """Hashed, not added: runs with neighbouring seeds would otherwise share nearly every table."""
    digest = blake2b(f"{run_seed}/{replicate}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> (64 - _SEED_BITS)


def scenario_of(manifest: Manifest, table_id: int) -> dict[str, Any]:
    scenario: dict[str, Any] = manifest["scenarios"][placement(manifest, table_id).scenario]
    return scenario
