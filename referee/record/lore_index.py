"""The vector index of the lore, which is a table of the run's file."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import orjson

from tablewright.referee.protocol import Note
from tablewright.referee.record.batch import Commit
from tablewright.referee.seats.keywords import ENTRIES_A_QUESTION


@dataclass(frozen=True, slots=True)
class LoreIndex:
    """All tables share it. A search ranks only the entries that it is given."""

    _unindexed: Callable[[list[str]], list[str]]
    _nearest: Callable[[list[str], list[str], int], list[list[str]]]
    _store: Callable[[Commit], None]

    def unindexed(self, entries: Sequence[Note], questions: Sequence[str]) -> list[str]:
        return self._unindexed([*map(_text_of, entries), *questions])

    def add(self, vectors: Mapping[str, list[float]]) -> None:
        if rows := [{"text": text, "vector": vector} for text, vector in vectors.items()]:
            self._store({"lore_vectors": orjson.dumps(rows).decode()})

    def search(self, entries: Sequence[Note], questions: Sequence[str]) -> list[list[str]]:
        names = {_text_of(entry): entry.name for entry in entries}
        nearest = self._nearest(list(questions), list(names), ENTRIES_A_QUESTION)
        return [[names[text] for text in texts] for texts in nearest]


def _text_of(entry: Note) -> str:
    return f"{entry.name}: {entry.text}"
