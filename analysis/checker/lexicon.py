"""The lists of `lexicon.yaml`, as patterns."""

from __future__ import annotations

import re
from functools import cache
from importlib.resources import files
from typing import Any

from ruamel.yaml import YAML

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PLACES = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_VALUES = {
    **{word: value for value, word in enumerate(_UNITS.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    **{word: value for value, word in enumerate(_PLACES.split(), 1)},
    **{"dozen": 12, "single": 1},
}
NUMBER = (
    rf"\b(?:\d{{1,4}}|(?:{_TENS.replace(' ', '|')})(?:[- ](?:{'|'.join(_UNITS.split()[1:10])}))?"
    rf"|{_UNITS.replace(' ', '|')}|half a dozen|dozen|single)\b"
)
ORDINAL = rf"\b(?:\d{{1,2}}(?:st|nd|rd|th)|{_PLACES.replace(' ', '|')})\b"


def value_of(number: str) -> int:
    """Of a match of `NUMBER` or `ORDINAL`."""
    if digits := re.match(r"\d+", number):
        return int(digits[0])
    if number.casefold() == "half a dozen":
        return 6
    return sum(_VALUES[word] for word in re.split("[- ]", number.casefold()))


@cache
def listed() -> dict[str, Any]:
    lists: dict[str, Any] = YAML(typ="safe").load(files(__package__) / "lexicon.yaml")
    return lists


@cache
def any_of(*names: str) -> str:
    entries = (entry for name in names for entry in re.split(r",\s+", listed()[name]))
    either = re.sub(r"([a-z]+)~", _verb_forms, "|".join(entries))
    return rf"(?<![\w'])(?:{either})(?![\w-])"


@cache
def cue(*names: str) -> re.Pattern[str]:
    return re.compile(any_of(*names), re.IGNORECASE)


def _verb_forms(verb: re.Match[str]) -> str:
    stem = verb[1]
    return f"{stem}(?:e|e?s|{stem[-1]}?(?:ed|ing))?"
