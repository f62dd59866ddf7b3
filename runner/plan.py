"""What a run plays, and the manifest that records it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any

from tablewright.agents.lineup import ROLES, Lineup
from tablewright.agents.llm.profile import PROMPTS_VERSION
from tablewright.analysis.metrics import METRICS_VERSION
from tablewright.referee.forks import Fork
from tablewright.referee.protocol import Price
from tablewright.referee.record.manifest import Manifest
from tablewright.referee.scenario import Scenario
from tablewright.referee.story.schema import Playable
from tablewright.referee.table import RULES_VERSION
from tablewright.runner.changes import version_differences


@dataclass(frozen=True, slots=True)
class Plan:
    """Everything that decides a run's results. How it is spread over processes does not."""

    name: str
    scenarios: dict[str, Playable]
    lineups: dict[str, Lineup]  # By condition.
    seed: int
    replicates: int
    max_steps: int
    experiment: dict[str, Any] | None = None
    fork: Fork | None = None
    prices: Mapping[str, Price] = field(default_factory=dict)

    @property
    def tables(self) -> int:
        return self.replicates * len(self.scenarios) * len(self.lineups)

    @property
    def baseline_tables(self) -> int:
        """Those at which only baselines sit."""
        conditions = sum(
            all(lineup.name_for(role).is_baseline for role in ROLES)
            for lineup in self.lineups.values()
        )
        return self.replicates * len(self.scenarios) * conditions

    @property
    def has_a_story(self) -> bool:
        return not all(isinstance(one, Scenario) for one in self.scenarios.values())

    @property
    def is_endless(self) -> bool:
        return all(getattr(one, "endless", None) is not None for one in self.scenarios.values())

    def models(self) -> dict[str, str]:
        """The provider of each model that is asked, and of each user's own seat, by its name."""
        return {
            lineup.model_for(role): lineup.name_for(role).provider
            for lineup in self.lineups.values()
            for role in ROLES
            if lineup.uses_model(role) or lineup.name_for(role).provider == "seat"
        } | {
            spelt: name.provider
            for lineup in self.lineups.values()
            for spelt, name in lineup.checking_model.items()
        }

    def manifest(self, model_versions: Mapping[str, Mapping[str, str]]) -> Manifest:
        """`model_versions` are by condition."""
        return {
            "name": self.name,
            "experiment": self.experiment,
            "scenarios": {
                name: one.model_dump(mode="json", exclude_unset=True, by_alias=True)
                for name, one in self.scenarios.items()
            },
            "conditions": {
                name: self._condition(lineup, model_versions.get(name, {}))
                for name, lineup in self.lineups.items()
            },
            "seed": self.seed,
            "replicates": self.replicates,
            "tables": self.tables,
            "max_steps": self.max_steps,
            "fork": self.fork and _fork_under(self.fork, model_versions),
            "prices": {
                model: {**price.model_dump(), "cached": price.of_cached}
                for model, price in self.prices.items()
            },
            "versions": {
                "tablewright": version("tablewright"),
                "rules": RULES_VERSION,
                "prompts": PROMPTS_VERSION if self.models() else None,
                "metrics": METRICS_VERSION,
            },
        }

    def _condition(self, lineup: Lineup, model_versions: Mapping[str, str]) -> dict[str, Any]:
        settings, prompt_files = lineup.table_settings(self.max_steps), None
        if any(map(lineup.uses_model, settings.briefed_roles)):
            from tablewright.agents.llm.templates import hash_of

            prompt_files = hash_of(lineup.prompt_files)
        return {
            "lineup": lineup.model_dump(mode="json"),
            "settings": settings.model_dump(mode="json"),
            "prompt_files": prompt_files,
            "model_versions": dict(model_versions),
        }


def _fork_under(fork: Fork, model_versions: Mapping[str, Mapping[str, str]]) -> dict[str, Any]:
    """A model that is no longer the one its parent had is a change too."""
    changed = (
        line
        for now in model_versions.values()
        for line in version_differences(fork.parent_versions, now)
    )
    return fork.model_dump(mode="json") | {"changes": [*fork.changes, *dict.fromkeys(changed)]}
