"""How much a model is shown and how it is sampled: in full, or compactly for a local model."""

from __future__ import annotations

from dataclasses import dataclass

from tablewright.referee.protocol import Role

# Raise it whenever a prompt file, a reply schema or a profile changes.
PROMPTS_VERSION = 1


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    history_lines: dict[Role, int]


FULL = Profile("full", {"player": 40, "monster": 40, "dm": 20})
COMPACT = Profile("compact", {"player": 8, "monster": 8, "dm": 0})
