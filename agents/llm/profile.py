"""How much a model is shown and how it is sampled: in full, or compactly for a local model."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from tablewright.referee.protocol import Role

# Raise it whenever a prompt file, a reply schema or a profile changes.
PROMPTS_VERSION = 1


@dataclass(frozen=True, slots=True)
class Profile:
    name: str  # Its folder under prompts/.
    history_lines: dict[Role, int]
    max_tokens: int
    sampling: dict[str, Any] = field(default_factory=dict)
    # Patterns for the reply's schema. They end a small model's text where a sentence ends.
    speech_pattern: str | None = None
    narration_pattern: str | None = None


_SENTENCE = "[A-Z][A-Za-z0-9 ,;'-]+[.!?]"

# Sampling is left to the server: models that reason refuse a temperature.
FULL = Profile("full", {"player": 40, "monster": 40, "dm": 20}, max_tokens=4096)
COMPACT = Profile(
    "compact",
    {"player": 8, "monster": 8, "dm": 0},
    max_tokens=160,
    sampling={"temperature": 0.6},
    speech_pattern=f"^{_SENTENCE}$",
    narration_pattern=f"^{_SENTENCE}( {_SENTENCE})?$",
)
