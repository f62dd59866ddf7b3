"""A summary that takes no model: the baselines' own, and the referee's fallback."""

from __future__ import annotations

import re
from collections.abc import Sequence

from tablewright.referee.protocol.messages import Line

# By the kind of line, from those that are kept first.
_WEIGHTS = (("ending",), ("death",), ("fact",), ("summary",), ("quest",), ("fight_over", "loot"))


def bare_summary(lines: Sequence[Line], most_chars: int) -> str:
    """The weightiest sentences that fit, the later among equals, in the order they happened."""
    sentences = [
        (rank, -place, -part, sentence)
        for place, line in enumerate(lines)
        for rank, kinds in enumerate(_WEIGHTS)
        if line.kind in kinds
        for part, sentence in enumerate(_parts(line))
    ]
    kept, room = [], most_chars + 1
    for _, place, part, sentence in sorted(sentences):
        if len(sentence) < room:
            kept.append((-place, -part, sentence))
            room -= len(sentence) + 1
    return " ".join(sentence for *_, sentence in sorted(kept)) or "Nothing of note happened."


def _parts(line: Line) -> list[str]:
    """An earlier summary can be kept in part."""
    return re.split(r"(?<=[.!?]) ", line.plain) if line.kind == "summary" else [line.plain]
