"""A schema within the limits of Anthropic's structured outputs, if it can be made to fit."""

from __future__ import annotations

from typing import Any

from tablewright.agents.gateway.schemas import Schema, inlined, nodes, with_parts

_MAX_UNIONS = 16
_MAX_OPTIONAL_FIELDS = 24
_REFUSED_BOUNDS = (
    *("minItems", "maxItems", "minLength", "maxLength"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
)


def enforceable(schema: Schema) -> dict[str, Any] | None:
    try:
        inlined(schema)
    except ValueError:  # It is recursive.
        return None
    every = list(nodes(schema))
    unions = sum("anyOf" in node or isinstance(node.get("type"), list) for node in every)
    optional = sum(
        len({*node.get("properties", ())} - {*node.get("required", ())}) for node in every
    )
    if unions > _MAX_UNIONS or optional > _MAX_OPTIONAL_FIELDS:
        return None
    return _bounds_in_words(schema)


def _bounds_in_words(schema: Schema) -> dict[str, Any]:
    """The server refuses a bound, but the model can still read one in a description."""
    copy = with_parts(schema, _bounds_in_words)
    bounds = [f"{keyword}: {copy.pop(keyword)}" for keyword in _REFUSED_BOUNDS if keyword in copy]
    if bounds:
        copy["description"] = f"{copy.get('description', '')} ({', '.join(bounds)})".strip()
    return copy
