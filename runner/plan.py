"""What a run plays, the manifest that records it, and whether a stored run is the same one."""

from __future__ import annotations

import reprlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path
from typing import Any, get_args

from tablewright.agents.lineup import PROMPTS_VERSION, Lineup
from tablewright.analysis.metrics import METRICS_VERSION
from tablewright.referee.protocol import Role, TableSettings
from tablewright.referee.record.errors import RunError, damage_reported
from tablewright.referee.scenario import Scenario
from tablewright.referee.story.schema import Playable
from tablewright.referee.table import RULES_VERSION

_SEED_BITS = 53  # Any JSON reader keeps this many exactly.
_MAX_DIFFERENCES_SHOWN = 8


@dataclass(frozen=True, slots=True)
class Plan:
    """Everything that decides a run's results. How it is spread over processes does not."""

    scenario: Playable
    lineup: Lineup
    settings: TableSettings
    seed: int
    tables: int

    @property
    def uses_models(self) -> bool:
        """A user's own seat may well be one."""
        return not all(self.lineup.name_for(role).is_baseline for role in get_args(Role))

    @property
    def is_story(self) -> bool:
        return not isinstance(self.scenario, Scenario)

    def table_seeds(self) -> list[int]:
        return [table_seed(self.seed, table_id) for table_id in range(1, self.tables + 1)]

    def manifest(self, model_versions: Mapping[str, str]) -> dict[str, Any]:
        return {
            "scenario": self.scenario.model_dump(mode="json", exclude_unset=True, by_alias=True),
            "lineup": self.lineup.model_dump(mode="json"),
            "settings": self.settings.model_dump(mode="json"),
            "seed": self.seed,
            "tables": self.tables,
            "model_versions": dict(model_versions),
            "versions": {
                "tablewright": version("tablewright"),
                "rules": RULES_VERSION,
                "prompts": PROMPTS_VERSION if self.uses_models else None,
                "prompt_files": self._prompt_files_hash(),
                "metrics": METRICS_VERSION,
            },
        }

    def _prompt_files_hash(self) -> str | None:
        if not any(map(self.lineup.uses_model, self.settings.briefed_roles)):
            return None
        from tablewright.agents.llm.templates import hash_of

        return hash_of(self.lineup.prompt_files)


def table_seed(run_seed: int, table_id: int) -> int:
    """Hashed, not added: runs with neighbouring seeds would otherwise share nearly every table."""
    digest = blake2b(f"{run_seed}/{table_id}".encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> (64 - _SEED_BITS)


def refuse_changes(folder: Path, stored: dict[str, Any], wanted: dict[str, Any]) -> None:
    """A run goes on only as it began, though it may grow by more tables."""
    with damage_reported(folder):
        differences = list(_differences("", _decisive(stored), _decisive(wanted)))
    if wanted["tables"] < stored["tables"]:
        differences.append(f"--tables was {stored['tables']}, and is now {wanted['tables']}")
    for name, served in wanted["model_versions"].items():
        before = stored["model_versions"].get(name, served)
        # After the first word comes a server's fingerprint, which can change from call to call.
        models = (text.partition(" ")[0] for text in (before, served))
        differences += _differences(f"the version of {name}", *models)
    if differences:
        shown = differences[:_MAX_DIFFERENCES_SHOWN]
        if len(differences) > len(shown):
            shown.append(f"and {len(differences) - len(shown)} more")
        lines = "".join(f"\n  {line}" for line in shown)
        raise RunError(
            f"{folder} holds a different run:{lines}\n"
            "Repeat its command to resume it, or give another --out."
        )


def _decisive(manifest: dict[str, Any]) -> dict[str, Any]:
    """The parts of a manifest that shape results, under the names that a user knows."""
    settings, lineup = dict(manifest["settings"]), manifest["lineup"]
    return {
        "--seed": manifest["seed"],
        **{f"--{role}-model": lineup[role] for role in ("player", "monster", "dm")},
        "--summary-model": None if lineup["summary"] == lineup["dm"] else lineup["summary"],
        "--temperature": lineup["temperatures"],
        "--sampling-seed": lineup["sampling_seeds"],
        "--persona": settings.pop("personas"),
        "switch": settings.pop("switches"),
        "the prompt files": manifest["versions"]["prompt_files"],
        "--max-steps": settings.pop("max_steps"),
        "--choice menu for": " and ".join(settings.pop("menu_roles")) or "no role",
        "the rules version": manifest["versions"]["rules"],
        "the prompts version": manifest["versions"]["prompts"],
        "scenario": manifest["scenario"],
        "settings": settings,
    }


def _differences(name: str, before: Any, now: Any) -> Iterator[str]:
    if isinstance(before, dict) and isinstance(now, dict):
        for key in before | now:
            yield from _differences(f"{name}.{key}" if name else key, before.get(key), now.get(key))
        # A story starts in its first room and stops at its first ending, so order is part of it.
        if name.startswith("scenario.") and before.keys() == now.keys() and [*before] != [*now]:
            yield f"{name} was in the order {_brief([*before])}, and is now {_brief([*now])}"
    elif isinstance(before, list) and isinstance(now, list) and len(before) == len(now):
        for index, pair in enumerate(zip(before, now, strict=True)):
            yield from _differences(f"{name}[{index}]", *pair)
    elif before != now:
        yield f"{name} was {_brief(before)}, and is now {_brief(now)}"


def _brief(value: Any) -> str:
    shortener = reprlib.Repr()
    shortener.maxstring = 80
    return "not set" if value is None else shortener.repr(value)
