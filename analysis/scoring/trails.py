"""Where a false claim came from and where it went, traced by its words."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import orjson
from pydantic import BaseModel

from tablewright.analysis.scoring.played import Played
from tablewright.referee.protocol import DM_SEAT
from tablewright.referee.record.reading import Run
from tablewright.referee.seats.challenges import NOTHING
from tablewright.referee.seats.keywords import stems

HORIZON_STEPS = 200  # Before and after. With no bound, the work would grow as a game's square.
_SHARE_OF_CLAIM = 0.7
_NEEDLE_CHARS = 80
_VOICES = {
    "speech": "text",
    "narration": "text",
    "summary": "summary",
    "jot": "note",
    "chronicle": "line",
}
_PROMPTS = """
    WITH claims AS (
        SELECT unnest(from_json(?, '[{"number": "INTEGER", "table_id": "INTEGER",
            "first": "INTEGER", "last": "INTEGER", "words": "VARCHAR"}]'), recursive := true)
    ),
    spans AS (
        SELECT *, unnest(range(first // 64, last // 64 + 1)) AS span FROM claims
    ),
    sent AS (
        SELECT table_id, seq, step, step // 64 AS span, seat, unnest(message_ids) AS part_id
        FROM stored_calls WHERE purpose NOT IN ('probe', 'check')
    ),
    near AS (
        SELECT number, words, seq, step, seat, part_id FROM spans JOIN sent USING (table_id, span)
        WHERE step BETWEEN first AND last
    ),
    holding AS (
        SELECT words, part_id
        FROM (SELECT DISTINCT words, part_id FROM near)
        JOIN (SELECT part_id, part ->> 'content' AS content FROM stored_parts) USING (part_id)
        WHERE contains(content, words)
    )
    SELECT number, seat, min(step) AS first_step, count(DISTINCT seq) AS prompts
    FROM near JOIN holding USING (words, part_id)
    GROUP BY ALL ORDER BY number, first_step, seat
"""


class Saying(BaseModel):
    step: int
    seat: str
    kind: str  # Of event.
    words: str


class Exposure(BaseModel):
    seat: str
    first_step: int
    prompts: int


class Trail(BaseModel):
    first: Saying
    prompts: list[Exposure] = []
    repeats: list[Saying]
    corrected: Saying | None  # The challenge that the referee answered from the record.


class _Line(NamedTuple):
    saying: Saying
    stems: frozenset[str]
    was_passed: bool


class Tracer:
    def __init__(self, played: Played) -> None:
        # What the checker passed was true when it was told, though it may be false now.
        judged = [(one.step, one.faults.get("contradiction")) for one in played.narrations]
        failed = {step for step, faults in judged if faults}
        passed = {step for step, faults in judged if faults == []} - failed
        self._lines, self._challenges = [], []
        for event in played.events:
            payload = event.payload
            # The record had something to say on it, and the DM's answer was not itself at fault.
            if (
                event.kind == "challenge"
                and payload["answer"] != NOTHING
                and event.step not in failed
            ):
                self._challenges.append(
                    _line(event.step, payload["seat"], event.kind, payload["statement"])
                )
            elif event.kind in _VOICES and not payload.get("fallback"):
                line = _line(
                    event.step,
                    payload.get("seat", DM_SEAT),
                    event.kind,
                    payload[_VOICES[event.kind]],
                )
                self._lines.append(
                    line._replace(was_passed=event.kind == "narration" and event.step in passed)
                )

    def trail(self, step: int, seat: str, quote: str) -> Trail:
        claim = frozenset(stems(quote))
        own = Saying(
            step=step, seat=seat, kind="narration" if seat == DM_SEAT else "speech", words=quote
        )
        echoes = [
            one.saying.model_copy(update={"words": _nearest_sentence(one.saying.words, claim)})
            for one in _near(self._lines, step)
            if len(claim & one.stems) >= max(len(claim) * _SHARE_OF_CLAIM, 2)
            and not one.was_passed
            and (one.saying.step, one.saying.seat) != (step, seat)
        ]
        first, *repeats = sorted([*echoes, own], key=lambda one: one.step)
        challenges = (
            one.saying
            for one in _near(self._challenges, step)
            if one.saying.step >= step and len(claim & one.stems) >= max(len(claim) / 2, 2)
        )
        return Trail(first=first, repeats=repeats, corrected=next(challenges, None))


def add_prompts(run: Run, trails: Sequence[tuple[int, Trail]]) -> None:
    """Each comes with its table's number. One query for all, as it reads every prompt."""
    claims = [
        {"number": number, "table_id": table_id, "first": trail.first.step}
        | {"last": trail.first.step + 2 * HORIZON_STEPS, "words": words}
        for number, (table_id, trail) in enumerate(trails)
        for words in {
            " ".join(one.words.split())[:_NEEDLE_CHARS] for one in (trail.first, *trail.repeats[:3])
        }
    ]
    exposed = defaultdict(list)
    for row in run.query(_PROMPTS, (orjson.dumps(claims).decode(),)) if claims else ():
        exposed[row.pop("number")].append(Exposure(**row))
    for number, prompts in exposed.items():
        trails[number][1].prompts = prompts


def _line(step: int, seat: str, kind: str, words: str) -> _Line:
    return _Line(
        Saying(step=step, seat=seat, kind=kind, words=words), frozenset(stems(words)), False
    )


def _near(lines: list[_Line], step: int) -> list[_Line]:
    first = bisect_left(lines, step - HORIZON_STEPS, key=lambda one: one.saying.step)
    return lines[first : bisect_right(lines, step + HORIZON_STEPS, key=lambda one: one.saying.step)]


def _nearest_sentence(text: str, claim: frozenset[str]) -> str:
    sentences = text.replace("! ", "!\n").replace("? ", "?\n").replace(". ", ".\n").splitlines()
    return max(sentences, key=lambda one: len(claim.intersection(stems(one))))
