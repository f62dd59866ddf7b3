"""What is wrong with a scenario file, told so that its author can mend it."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

MAX_FAULTS_SHOWN = 50
MAX_FAULT_CHARS = 600

FieldPath = tuple[str | int, ...]


class Fault(NamedTuple):
    message: str  # The cause, then the fix.
    line: int | None = None
    path: FieldPath = ()


class ScenarioError(Exception):
    """Every fault of one file. As text, each is a line: `file:line: field: cause and fix`."""

    def __init__(self, source: str, *faults: Fault) -> None:
        super().__init__(source, *faults)
        self.source = source
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: fault.line or 0)

    def __str__(self) -> str:
        lines = [self._describe(fault) for fault in self.faults[:MAX_FAULTS_SHOWN]]
        if len(self.faults) > len(lines):
            lines.append(f"{self.source}: and {len(self.faults) - len(lines)} more faults.")
        return "\n".join(lines)

    def _describe(self, fault: Fault) -> str:
        place = self.source if fault.line is None else f"{self.source}:{fault.line}"
        field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault.path)
        text = f"{field.removeprefix('.')}: {fault.message}" if field else fault.message
        if len(text) > MAX_FAULT_CHARS:
            text = f"{text[: MAX_FAULT_CHARS // 2]}...{text[-MAX_FAULT_CHARS // 2 :]}"
        # The file's own words are quoted here, and may hold terminal escapes.
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in f"{place}: {text}")


def nearest(name: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name.casefold(), list(known), n=1)), None)


def suggest(meant: str | None, known: Iterable[str]) -> str:
    return f"Did you mean `{meant}`?" if meant else f"Use one of: {', '.join(known)}."
