"""Ways through a JSON schema, for the providers that cannot take ours as it is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

Schema = Mapping[str, Any]


def nodes(schema: Schema) -> Iterator[Schema]:
    """The schema and every schema written within it."""
    yield schema
    parts: list[Schema] = []
    with_parts(schema, parts.append)
    for part in parts:
        yield from nodes(part)


def with_parts(schema: Schema, change: Callable[[Schema], object]) -> dict[str, Any]:
    """A copy, with `change` applied to each schema directly within it."""
    copy = dict(schema)
    for keyword in ("properties", "$defs"):
        if keyword in schema:
            copy[keyword] = {name: change(part) for name, part in schema[keyword].items()}
    if "anyOf" in schema:
        copy["anyOf"] = [change(part) for part in schema["anyOf"]]
    if "items" in schema:
        copy["items"] = change(schema["items"])
    return copy


def inlined(schema: Schema) -> dict[str, Any]:
    """The same schema with each reference written out in its place."""

    def expand(node: Schema, followed: tuple[str, ...]) -> dict[str, Any]:
        if "$ref" not in node:
            return with_parts(node, lambda part: expand(part, followed))
        name = node["$ref"].removeprefix("#/$defs/")
        if name in followed:
            raise ValueError(f"the schema of {name} refers to itself")
        return expand({**schema["$defs"][name], **_without(node, "$ref")}, (*followed, name))

    return expand(_without(schema, "$defs"), ())


def _without(schema: Schema, keyword: str) -> dict[str, Any]:
    return {key: value for key, value in schema.items() if key != keyword}
