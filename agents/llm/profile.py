"""How a model is sampled: under the full prompts, or the compact ones of a local model."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from tablewright.referee.protocol import Effort, Request, Role

# Raise it whenever a prompt file, a reply schema or a profile changes.
PROMPTS_VERSION = 6
COMPACT_HISTORY_LINES: dict[Role, int] = {"player": 24, "monster": 24}
SEEDS = 2**31  # Some servers take no more than a signed 32-bit seed.
_SERVED_TOKENS, _LOCAL_TOKENS = 4096, 256


@dataclass(frozen=True, slots=True)
class Sampling:
    """One role's. A served model is left its own temperature: those that reason refuse one."""

    is_local: bool = False
    temperature: float | None = None
    seed: int = 0  # Added to the table's own, so that replicates still differ.
    served_tokens: int | None = None
    effort: Effort | None = None

    def arguments(self, request: Request) -> dict[str, Any]:
        arguments: dict[str, Any] = {"seed": (request.sampling_seed + self.seed) % SEEDS}
        if self.temperature is not None:
            arguments["temperature"] = self.temperature
        elif self.is_local:
            # Speech repeats itself when cold, and a short narration turns hits to misses when warm.
            is_terse = request.ask == "narration" and request.context is None
            arguments["temperature"] = 0.1 if is_terse else 0.7
        if self.effort:
            arguments["effort"] = self.effort
        return arguments

    @property
    def max_tokens(self) -> int:
        return _LOCAL_TOKENS if self.is_local else self.served_tokens or _SERVED_TOKENS
