"""Commits that arrive while another is under way share the next transaction.

DuckDB takes about as long over one row as over a hundred.
"""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tablewright.referee.record.batch import Commit


@dataclass(slots=True)
class _Waiting:
    commit: Commit
    sender: int | None
    is_settled: bool = False
    error: Exception | None = None


class GroupCommits:
    def __init__(self, store: Callable[[Commit, set[int | None]], None]) -> None:
        self._store = store
        self._turn = threading.Lock()
        self._waiting: deque[_Waiting] = deque()

    def commit(self, commit: Commit, sender: int | None) -> None:
        self._waiting.append(own := _Waiting(commit, sender))
        with self._turn:
            if not own.is_settled:
                self._settle([self._waiting.popleft() for _ in range(len(self._waiting))])
        if own.error:
            raise own.error

    def _settle(self, group: list[_Waiting]) -> None:
        try:
            self._store(_merged([one.commit for one in group]), {one.sender for one in group})
        except Exception as error:
            if len(group) == 1:
                group[0].error = error
            else:
                for one in group:  # Only the one at fault is to fail.
                    self._settle([one])
        for one in group:
            one.is_settled = True


def _merged(commits: Sequence[Commit]) -> Commit:
    names = dict.fromkeys(name for commit in commits for name in commit)
    return {
        name: f"[{','.join(commit[name][1:-1] for commit in commits if name in commit)}]"
        for name in names
    }
