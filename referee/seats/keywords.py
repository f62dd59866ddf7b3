"""Finding entries and names by their words, with no model."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Callable, Collection, Sequence
from contextlib import closing

from tablewright.referee.protocol import Note

ENTRIES_A_QUESTION = 3
# For each question, the names of the entries that answer it best.
Search = Callable[[Sequence[Note], Sequence[str]], list[list[str]]]

_STEM_CHARS = 4
_NAME_WEIGHT = 2.0
_EMPTY_WORDS = frozenset(
    re.split(
        r"\s+",
        """a about an and any anything are as at be by can could did do does for from had has have
        he her him his how i if in into is it its know me my of on or our s she so tell that the
        their them there they this to try us was we were what when where which who whom whose why
        will with would you your""",
    )
)


def words_of(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", text.casefold()) if word not in _EMPTY_WORDS]


def stems(text: str) -> list[str]:
    return [word.removesuffix("s")[:_STEM_CHARS] for word in words_of(text)]


def alike(name: str, known: Collection[str]) -> str | None:
    """The only known name with these stems in any order, as "Health Potion" has."""
    wanted = set(stems(name))
    found = [one for one in known if wanted and set(stems(one)) == wanted]
    return found[0] if len(found) == 1 else None


def by_keyword(entries: Sequence[Note], questions: Sequence[str]) -> list[list[str]]:
    """BM25 over stemmed words. Only these entries are indexed, so no other can sway the order."""
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE lore USING fts5(name, text, tokenize = 'porter')")
        index.executemany("INSERT INTO lore VALUES (?, ?)", ((e.name, e.text) for e in entries))

        def best(question: str) -> list[str]:
            terms = " OR ".join(f'"{word}"' for word in words_of(question)) or '""'
            rows = index.execute(
                "SELECT name FROM lore WHERE lore MATCH ? ORDER BY bm25(lore, ?), rowid LIMIT ?",
                (terms, _NAME_WEIGHT, ENTRIES_A_QUESTION),
            )
            return [name for (name,) in rows]

        return [best(question) for question in questions]
