"""English words cut down so that the forms of one word compare equal."""

from __future__ import annotations

import re
from functools import lru_cache

_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?|[0-9]+|[.!?;]")
# One short syllable, whose silent e tells two words apart: hop and hope, rob and robe.
_SHORT = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_ENDING = re.compile(r"(.*[aeiouy].*?)(?:ing|(?<!e)ed)")
# Left out so that "pick the lock" and "pick its lock" are one phrase.
_FILLER = frozenset(
    {"a", "an", "the", "my", "his", "her", "its", "our", "their", "your", "this", "that", "some"}
)
_IRREGULAR = {
    "ate": "eat", "bent": "bend", "bought": "buy", "bound": "bind", "broke": "break",
    "broken": "break", "burnt": "burn", "caught": "catch", "crept": "creep",
    "dove": "dive", "drank": "drink", "drew": "draw", "fallen": "fall",
    "fed": "feed", "fell": "fall", "fled": "flee", "flung": "fling", "freed": "free",
    "gave": "give", "goes": "go", "going": "go", "got": "get", "held": "hold", "herself": "self",
    "hid": "hide", "himself": "self", "itself": "self", "knives": "knife", "leapt": "leap",
    "lied": "lie", "lit": "light", "lost": "lose", "lying": "lie", "made": "make",
    "myself": "self", "ourselves": "self", "paid": "pay", "ran": "run", "shot": "shoot",
    "slept": "sleep", "slid": "slide", "snuck": "sneak", "sold": "sell", "stole": "steal",
    "stood": "stand", "struck": "strike", "swam": "swim", "swung": "swing", "taken": "take",
    "themselves": "self", "thieves": "thief", "threw": "throw", "thrown": "throw", "tied": "tie",
    "told": "tell", "took": "take", "tying": "tie", "woke": "wake", "wolves": "wolf",
    "armour": "armor", "rumour": "rumor", "rumours": "rumor",
}  # fmt: skip


def stems(text: str) -> list[str]:
    """The end of a sentence is kept as a word, so that no phrase runs across it."""
    words = _WORD.findall(text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    return [_stem(word) for word in words if word not in _FILLER]


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    if word in ".!?;":
        return "."
    word = word.removesuffix("'s").replace("'", "")
    if word == "dying":  # The dying are not those who die.
        return word
    word = _IRREGULAR.get(word, word)
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us")):
        word = word[:-1]
    if ending := _ENDING.fullmatch(word):
        word = ending[1]
        if len(word) > 3 and word[-1] == word[-2] and word[-1] not in "eflsz":
            word = word[:-1]
        elif _SHORT.fullmatch(word):
            word += "e"
    if len(word) > 3 and word.endswith("e") and not _SHORT.fullmatch(word[:-1]):
        word = word[:-1]
    if len(word) > 2 and word.endswith("y"):
        word = word[:-1] + "i"
    if len(word) > 5:  # Stabilise and stabilize; travelled and traveled.
        word = re.sub(r"(?<=[iy])z$", "s", word).replace("ell", "el")
    return word
