"""Tells a narration that only repeats the referee's lines, as a baseline's or a fallback does."""

from __future__ import annotations

from tablewright.referee.protocol import MAX_TEXT_CHARS


class Echoes:
    def __init__(self) -> None:
        self._told: set[str] = set()  # Since the last narration.

    def note(self, line: str) -> None:
        self._told.add(line.strip())

    def only_repeats(self, narration: str) -> bool:
        """It also starts the next beat."""
        longest_first = sorted(filter(None, self._told), key=len, reverse=True)
        self._told = set()
        rest = narration.strip()
        while line := next((line for line in longest_first if rest.startswith(line)), None):
            rest = rest.removeprefix(line).lstrip()
        # One that was cut at the limit, and then stripped, ends in the middle of a line.
        was_cut = len(narration) >= MAX_TEXT_CHARS - 1
        return not rest or (was_cut and any(line.startswith(rest) for line in longest_first))
