"""What lets a small, slow model keep up: a few lines to read, and whole sentences to write."""

from __future__ import annotations

import re

from tablewright.referee.protocol import Line, Request

_WORDS = "[A-Za-z0-9 ,'-]+"
# No bound on length, which would cut a word in two: the text ends where its sentence does.
SPEECH_PATTERN = f"^[A-Z]{_WORDS}[.!?]$"
_MAX_HIGHLIGHTS = 3
_KINDS_BY_WEIGHT = (("death", "downed"), ("attack", "heal", "cast"), ("use",))


def highlights(lines: list[Line]) -> list[Line]:
    """The few lines that matter most, the later ones among equals, in the order they happened."""
    ranked = sorted(range(len(lines)), key=lambda index: (_rank(lines[index]), -index))
    best = ranked[:_MAX_HIGHLIGHTS]
    weighty = [index for index in best if _rank(lines[index]) < len(_KINDS_BY_WEIGHT)]
    return [lines[index] for index in sorted(weighty or best[:1])]


def narration_pattern(request: Request) -> str:
    """A sentence for each highlight, opening with the same name, or the model mixes them up."""
    names = [figure.name for figure in request.view.figures if re.fullmatch(_WORDS, figure.name)]
    openings = [
        max((name for name in names if line.plain.startswith(name)), key=len, default="[A-Z]")
        for line in highlights(request.beat)
    ]
    return "^" + " ".join(f"{opening}{_WORDS}[.!]" for opening in openings or ["[A-Z]"]) + "$"


def _rank(line: Line) -> int:
    ranks = (rank for rank, kinds in enumerate(_KINDS_BY_WEIGHT) if line.kind in kinds)
    return next(ranks, len(_KINDS_BY_WEIGHT))
