"""Puts the validator's errors in the words of a scenario's author."""

from __future__ import annotations

import re
import reprlib
from collections.abc import Container
from functools import reduce
from itertools import takewhile
from operator import getitem
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tablewright.referee.schema.rule import STEPS
from tablewright.scenarios.document import Document
from tablewright.scenarios.faults import Fault, FieldPath, nearest, suggest

_LIST = "should be a list, such as [a, b]"
_MAPPING = "should be fields in the form `name: value`"
_WHOLE_NUMBER = "should be a whole number"
_TRUTH = "should be true or false"
# The validator words these in Python's terms.
_EXPECTED = {
    "list_type": _LIST,
    "tuple_type": _LIST,
    "dict_type": _MAPPING,
    "model_type": _MAPPING,
    "string_type": "should be text (in quotes if it holds ': ' or starts with a bracket)",
    "int_parsing": _WHOLE_NUMBER,
    "int_from_float": _WHOLE_NUMBER,
    "int_type": _WHOLE_NUMBER,
    "float_parsing": "should be a number",
    "bool_parsing": _TRUTH,
    "bool_type": _TRUTH,
    "too_long": "should list at most {max_length} values",
    "too_short": "should list at least {min_length}",
}
_KEYED_BY_NAME = (
    *("rooms", "facts", "lore", "npcs", "quests", "encounters", "endings", "items"),
    *("hidden", "tasks", "topics", "attitudes"),
)
# What can stand in for a faulty value without misleading the referee's checks.
_STAND_INS = {
    **dict.fromkeys(("title", "premise", "scene", "description", "text", "barred", "voice"), "?"),
    **dict.fromkeys(("role", "harm", "condition", "journey", "place", "entry")),
    **{"dc": 12, "check": "perception", "minutes": 1, "treasure_gp": 0, "restarts": 0},
    **{"light": "bright", "rest": "short", "attitude": "indifferent"},
}


def stand_in(data: Any, error: ValidationError) -> None:
    """Replaces what it can of the values that were refused, so that the other checks can run."""
    for details in error.errors(include_url=False):
        owner: Any = data
        is_a_name = False
        for step in takewhile(lambda step: step != "homebrew", details["loc"]):
            if isinstance(owner, dict) and step in _STAND_INS and not is_a_name:
                owner[step] = _STAND_INS[str(step)]
                break
            # A step that the data lacks is a list's first place or a union's member.
            if step in _keys(owner):
                owner, is_a_name = owner[step], not is_a_name and step in _KEYED_BY_NAME


def _keys(owner: Any) -> Container[Any]:
    return owner if isinstance(owner, dict) else range(len(owner) if isinstance(owner, list) else 0)


def shape_faults(document: Document, error: ValidationError) -> list[Fault]:
    errors = error.errors(include_url=False)
    # A list whose only item is refused is also reported as too short.
    above_an_error = {each["loc"][:end] for each in errors for end in range(len(each["loc"]))}
    faults = []
    # A field that takes several forms has one error for each of them.
    refused: dict[tuple[int, FieldPath, str], list[ErrorDetails]] = {}
    for details in errors:
        line, path = document.place(details["loc"])
        match details["type"]:
            case "missing" if isinstance(details["loc"][-1], int):
                cause = f"has too few values: {_quote(details['input'])}. Add the rest."
                faults.append(Fault(cause, line, path))
            case "missing":
                faults.append(Fault("is missing. Add it.", line, (*path, details["loc"][-1])))
            case "extra_forbidden":
                faults.append(Fault(_unknown_field(document, path), line, path))
            case "value_error":
                faults.append(Fault(details["msg"].removeprefix("Value error, "), line, path))
            case "too_short" if details["loc"] in above_an_error:
                pass
            case _:
                refused.setdefault((line, path, _quote(details["input"])), []).append(details)
    for (line, path, given), forms in refused.items():
        faults.append(Fault(_wrong_value(given, forms), line, path))
    return faults


def _unknown_field(document: Document, path: FieldPath) -> str:
    """The document has checked all other fields. A step's depend on the mechanic that it names."""
    step = reduce(getitem, path[:-1], document.data)
    for mechanic in (STEPS.entries[key] for key in step if key in STEPS.entries):
        fields = [field.alias or name for name, field in mechanic.model_fields.items()]
        return f"is not a field of this step. {suggest(nearest(str(path[-1]), fields), fields)}"
    return "is not a field. Remove it."


def _wrong_value(given: str, forms: list[ErrorDetails]) -> str:
    if all(form["type"] == "literal_error" for form in forms):
        words = [word for form in forms for word in re.findall("'(.*?)'", form["ctx"]["expected"])]
        return f"cannot be {given}. {suggest(nearest(str(forms[0]['input']), words), words)}"
    first, *others = dict.fromkeys(map(_expected, forms))
    expected = " or ".join([first, *(other.removeprefix("should be ") for other in others)])
    return f"{expected}, but is {given}."


def _expected(details: ErrorDetails) -> str:
    if wording := _EXPECTED.get(details["type"]):
        return wording.format_map(details.get("ctx", {}))
    return re.sub("^(Input|String) ", "", details["msg"])


def _quote(value: Any) -> str:
    return "empty" if value is None else reprlib.repr(value)
