"""A run as it goes: tables, steps, tokens, cost, failures and the time left."""

from __future__ import annotations

import time
from collections import deque
from typing import Self

from rich.console import Console
from rich.live import Live

from tablewright.agents.gateway.budget import dollars
from tablewright.agents.gateway.traffic import Trouble
from tablewright.analysis.wording import counted
from tablewright.referee.record.batch import Progress
from tablewright.runner.output import announce, say
from tablewright.runner.plan import Plan
from tablewright.runner.screen.text import literal

_LINE_INTERVAL_S = 60


class Meter:
    """Where there is no terminal, it prints a line at each tenth of the tables and each minute."""

    def __init__(self, console: Console, plan: Plan) -> None:
        self._console, self._plan = console, plan
        is_drawn = console.is_interactive and not console.quiet
        self._live = Live(console=console, transient=True, auto_refresh=False) if is_drawn else None
        self._steps_at_first: int | None = None
        self._samples: deque[tuple[float, int]] = deque()
        self._began = time.monotonic()
        self._printed_at, self._printed_tenths = time.monotonic(), 0

    def __enter__(self) -> Self:
        if self._live:
            self._live.start()
        return self

    def __exit__(self, *error: object) -> None:
        if self._live:
            self._live.stop()

    def show(self, progress: Progress, *, is_last: bool = False) -> None:
        now, tenths = time.monotonic(), 10 * progress.finished // progress.tables
        if self._steps_at_first is None:
            self._steps_at_first, self._printed_tenths = progress.steps, tenths
        elif progress.steps > self._steps_at_first and not self._awaits_models(progress):
            self._samples.append((now, progress.steps))  # The start-up says nothing of the pace.
        line = describe(progress, None if is_last else self._seconds_left(progress, now))
        if self._live:
            self._live.update(literal(self._console, line), refresh=True)
        elif tenths > self._printed_tenths or now > self._printed_at + _LINE_INTERVAL_S:
            self._printed_at, self._printed_tenths = now, tenths
            say(self._console, line)

    def _awaits_models(self, progress: Progress) -> bool:
        """The quick tables of the baselines come first, and say nothing of the models' pace."""
        quick = self._plan.baseline_tables
        return 0 < quick < progress.tables and progress.finished <= quick and not progress.tokens

    def _seconds_left(self, progress: Progress, now: float) -> float | None:
        # The latest third, since the pace changes as prompts grow and tables end.
        while len(self._samples) > 2 and now - self._samples[0][0] > (now - self._began) / 3:
            self._samples.popleft()
        if not self._samples or progress.steps <= self._samples[0][1]:
            return None
        since, steps_then = self._samples[0]
        left = steps_left(progress, self._plan.max_steps if self._plan.is_endless else None)
        return left and left * (now - since) / (progress.steps - steps_then)


def steps_left(progress: Progress, steps_a_table: int | None) -> float | None:
    """If a table's length is not known, it is taken to be that of those which have finished."""
    if steps_a_table is None and not progress.finished:
        return None
    each = steps_a_table or progress.finished_steps / progress.finished
    unfinished = progress.tables - progress.finished
    left = each * unfinished - (progress.steps - progress.finished_steps)
    return left if left > 0 else None


def describe(progress: Progress, seconds_left: float | None) -> str:
    parts = [f"Playing: {progress.finished:,}/{progress.tables:,} tables"]
    parts += [f"{progress.failed:,} failed", counted(progress.steps, "step")]
    if progress.tokens:
        parts.append(counted(progress.tokens, "token"))
    if progress.cost:
        parts.append(dollars(progress.cost))
    if progress.failed_calls:
        parts.append(counted(progress.failed_calls, "failed call"))
    if seconds_left:
        parts.append(f"about {_span(seconds_left)} left")
    return ", ".join(parts)


def _span(seconds: float) -> str:
    if seconds < 100:
        return f"{max(seconds, 1):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:.1f} h"


class Troubles:
    """Says that a server is failing, at most once a minute, and each change to its calls once."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._quiet_until = 0.0
        self._changes: set[str] = set()

    def report(self, trouble: Trouble) -> None:
        if trouble.is_change:
            if trouble.words not in self._changes:
                announce(trouble.words)  # It bears on the results, so --quiet does not hide it.
            self._changes.add(trouble.words)
        elif time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _LINE_INTERVAL_S
            say(self._console, f"A call failed, and its table waits. {trouble.words}")
