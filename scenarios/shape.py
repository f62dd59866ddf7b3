"""Puts the validator's errors in the words of a scenario's author."""

from __future__ import annotations

import re
import reprlib
from functools import reduce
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
