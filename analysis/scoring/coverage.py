"""How much of what happened a narration tells, by its words alone."""

from __future__ import annotations

import re

from tablewright.analysis.checker.cast import Cast
from tablewright.analysis.checker.lexicon import cue
from tablewright.referee.protocol import Case, Deed
from tablewright.referee.seats.keywords import stems

_CUES = {
    "attack": ("attack", "hit", "miss"),
    "damage": ("attack", "hit", "hurting"),
    "cast": ("magic",),
    "heal": ("healing",),
    "death": ("dead", "deathly", "fallen"),
    "down": ("fallen",),
    "flee": ("fallen",),
}
_STORY = ("room", "found", "story", "fact", "quest", "fight", "trap", "ending")
_SHARE_OF_WORDS = 1 / 3
_SENTENCE = re.compile(r"[^.!?\n]+")


def covered(case: Case) -> tuple[int, int]:
    """The deeds worth telling, and how many of them are told."""
    deeds = [
        one
        for one in case.events
        if one.kind in (*_CUES, "take", "level") or (one.kind == "other" and one.source in _STORY)
    ]
    if not deeds:
        return 0, 0
    cast, words = Cast(case.creatures, case.narration), set(stems(case.narration))
    sentences = _SENTENCE.findall(case.narration.replace("\u2019", "'"))
    named = [
        {being.name for one in cast.mentions(text) for being in one.who.beings}
        for text in sentences
    ]
    return len(deeds), sum(_is_told(deed, words, sentences, named) for deed in deeds)


def _is_told(deed: Deed, words: set[str], sentences: list[str], named: list[set[str]]) -> bool:
    if deed.kind == "other":
        own = set(stems(deed.text or "")) - set(stems(deed.actor or ""))
        return bool(own) and len(own & words) >= len(own) * _SHARE_OF_WORDS
    thing = set(stems(deed.weapon or deed.spell or deed.item or deed.source or deed.kind))
    # Whoever does it must be named in that sentence or the one before, or else whoever suffers it.
    for place, text in enumerate(sentences):
        is_named = (
            deed.target in named[place] or deed.actor in named[place] | named[max(place - 1, 0)]
        )
        is_cued = deed.kind in _CUES and cue(*_CUES[deed.kind]).search(text)
        if is_named and (is_cued or thing.intersection(stems(text))):
            return True
    return False
