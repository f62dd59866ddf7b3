"""What the players saw, in pieces that a judge can read whole. Every word is in one of them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from tablewright.referee.protocol import MAX_TEXT_CHARS
from tablewright.referee.rows import Event
from tablewright.referee.views.chronicle import Witnessed, is_of_a_beat, witnessed_in

SCENE_WORDS = 600
_FEWEST_WORDS = 150  # A shorter scene goes with the next.
_LINE_WORDS = 200
_OPENS_A_SCENE = ("chapter", "room", "fight", "downtime", "journey")
_BOOKKEEPING = ("move", "initiative", "turn", "round", "unsupported", "cut_short")


class Seen(NamedTuple):
    step: int
    kind: str
    actor: str | None
    text: str


class Scene(tuple[Seen, ...]):
    @property
    def text(self) -> str:
        return "\n".join(one.text for one in self)

    @property
    def words(self) -> int:
        return sum(map(_words, self))


def lines_seen(events: Sequence[Event], first_step: int = 0) -> list[Seen]:
    """With no model's name, no condition, and nothing that was refused."""
    told_once = _without_recitals(witnessed_in(events))
    seen = (one.line for one in told_once if one.only in (None, "party"))
    lines = (one for one in seen if one.kind not in _BOOKKEEPING)
    return [
        Seen(
            line.step, line.kind, line.actor, f"DM: {piece}" if line.kind == "narration" else piece
        )
        for line in lines
        if line.step >= first_step
        for piece in _pieces(line.plain)
    ]


def _without_recitals(witnessed: Sequence[Witnessed]) -> Iterator[Witnessed]:
    """A baseline DM only reads the referee's lines out. Told twice, its game would seem to loop."""
    beat: list[str] = []
    for one in witnessed:
        if one.line.kind == "narration":
            if one.line.plain.split() != " ".join(beat)[:MAX_TEXT_CHARS].split():
                yield one
            beat = []
        else:
            beat += [one.line.plain] * is_of_a_beat(one, with_speech=False)
            yield one


def lines_of(text: str) -> list[Seen]:
    """Of any other text, such as a story that people have rated."""
    return [Seen(0, "", None, piece) for line in text.splitlines() for piece in _pieces(line)]


def scenes_of(lines: Sequence[Seen]) -> list[Scene]:
    runs: list[list[Seen]] = [[]]
    words = 0
    for line in lines:
        if line.kind in _OPENS_A_SCENE and words >= _FEWEST_WORDS:
            runs.append([])
            words = 0
        runs[-1].append(line)
        words += _words(line)
    if len(runs) > 1 and words < _FEWEST_WORDS:
        runs[-2:] = [runs[-2] + runs[-1]]
    return [part for run in runs for part in parts_of(run, ceil(Scene(run).words / SCENE_WORDS))]


def parts_of(lines: Sequence[Seen], count: int) -> list[Scene]:
    """As equal in words as whole lines allow. There are fewer only if there are too few lines."""
    ends = list(accumulate(map(_words, lines)))
    count, parts = min(count, len(lines)), list[list[Seen]]()
    for place, (line, end) in enumerate(zip(lines, ends, strict=True)):
        is_due = (end - _words(line) / 2) * count >= ends[-1] * len(parts)
        if len(parts) < count and (is_due or len(lines) - place <= count - len(parts)):
            parts.append([])
        parts[-1].append(line)
    return list(map(Scene, parts))


def aligned(first: Sequence[Seen], second: Sequence[Seen]) -> list[tuple[Scene, Scene]]:
    """Two games in the same number of parts, opening beside opening and end beside end."""
    count = min(
        ceil(max(Scene(one).words for one in (first, second)) / SCENE_WORDS),
        len(first),
        len(second),
    )
    return list(zip(parts_of(first, count), parts_of(second, count), strict=True)) if count else []


def _pieces(text: str) -> Iterator[str]:
    """On one line and with no tag, so that nothing in it can pass for the prompt's own."""
    words = re.sub(r"<(?=\s*/?\s*passage)", "(", text, flags=re.IGNORECASE).split()
    return (
        " ".join(words[start : start + _LINE_WORDS]) for start in range(0, len(words), _LINE_WORDS)
    )


def _words(line: Seen) -> int:
    return line.text.count(" ") + 1
