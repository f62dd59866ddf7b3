"""How much a model is shown and how it is sampled: in full, or compactly for a local model."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import get_args

from tablewright.referee.protocol import AskKind, Role

# Raise it whenever a prompt file, a reply schema or a profile changes.
PROMPTS_VERSION = 2


@dataclass(frozen=True, slots=True)
class Profile:
    name: str  # Its folder under prompts/.
    history_lines: dict[Role, int]
    max_tokens: int
    temperatures: dict[AskKind, float] = field(default_factory=dict)


# Sampling is left to the server: models that reason refuse a temperature.
FULL = Profile("full", {"player": 40, "monster": 40, "dm": 20}, max_tokens=4096)
COMPACT = Profile(
    "compact",
    {"player": 24, "monster": 24, "dm": 0},
    max_tokens=256,
    # Speech repeats itself when it is cold, and narration turns hits into misses when it is warm.
    temperatures=dict.fromkeys(get_args(AskKind), 0.7) | {"narration": 0.1},
)
