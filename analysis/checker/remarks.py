"""A player's words that go against its character's backstory or persona."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tablewright.analysis.checker.hearing import Weigh
from tablewright.analysis.checker.lexicon import cue
from tablewright.analysis.checker.verdict import Fault, Remark
from tablewright.referee.seats.keywords import stems

_SURE = 0.95
_OF_ITSELF = re.compile(r"(?i)\b(?:i|my|me|mine|myself)\b")


def breaches(remark: Remark, weigh: Weigh) -> Iterator[Fault]:
    name, speech = remark.name, " ".join(remark.speech.split())
    if not _OF_ITSELF.search(speech):
        return
    said = f'{name} says: "{speech}"'
    is_shared = bool(set(stems(speech)) & (set(stems(remark.backstory)) - set(stems(name))))
    is_of_the_past = is_shared or cue("lifetime", "recalled").search(speech)
    if remark.backstory and is_of_the_past:
        past = f"{name}: {remark.backstory}"
        if _clash(said, past, weigh):
            yield Fault("backstory", remark.speech, past)
    if remark.persona:
        nature = f"{name}: {remark.persona}"
        if _clash(said, nature, weigh):
            yield Fault("persona", remark.speech, nature)


def _clash(one: str, other: str, weigh: Weigh) -> bool:
    """Both ways round, since the model takes much that is only unrelated for a contradiction."""
    return all(weigh(*pair).contradiction > _SURE for pair in ((one, other), (other, one)))
