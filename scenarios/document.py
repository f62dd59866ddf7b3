"""Turns a file's nodes into plain data, reading each field as the scenario's schema means it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from tablewright.scenarios.faults import MAX_FAULTS_SHOWN, Fault, FieldPath, nearest, suggest

Schema = dict[str, Any]

_STANDARD_TAG = "tag:yaml.org,2002:"
_NUMBERS = {"integer", "number"}
# For each kind of YAML value that is not text, the schema's types that take it.
_FITTING_TYPES = {"bool": {"boolean"}, "int": _NUMBERS, "float": _NUMBERS}
_PLAIN_KINDS = {*_FITTING_TYPES, "map", "seq", "null", "str", "timestamp", "merge", "value"}
_ALSO_CALLED = {
    **{"hit_points": "hp", "armor_class": "ac", "gold": "gp", "exits": "doors"},
    **{"tables": "replicates", "set": "switches"},
}


class Document:
    """`data` for the validator, the line of each value, and the faults met on the way.

    It reads past a fault where it can, so that the later checks still run.
    """

    def __init__(self, tree: Node, schema: Schema) -> None:
        self.faults: list[Fault] = []
        self._lines: dict[FieldPath, int] = {(): _line(tree)}
        self._definitions: dict[str, Schema] = schema.get("$defs", {})
        self._constructor = YAML(typ="safe").constructor
        self.data = self._read(tree, [schema], ())

    def place(self, path: FieldPath) -> tuple[int, FieldPath]:
        """The line of the deepest part of a path that the file has, and that part."""
        found: FieldPath = ()
        for part in path:
            # A validator's path also holds the names of a union's members, which no file has.
            if (*found, part) in self._lines:
                found = (*found, part)
        return self._lines[found], found

    def _read(self, node: Node, schemas: list[Schema], path: FieldPath) -> Any:
        shapes = [shape for schema in schemas for shape in self._shapes(schema)]
        if _kind(node) not in _PLAIN_KINDS:
            tag = str(node.tag).replace(_STANDARD_TAG, "!!")
            cause = f"starts with {tag}, which YAML reads as a tag. Put quotes round it."
            self.faults.append(Fault(cause, _line(node), path))
        if isinstance(node, SequenceNode):
            return [self._item(item, shapes, path, at) for at, item in enumerate(node.value)]
        # Some fields take one value in place of a list of them.
        shapes += [one for shape in shapes for one in self._shapes(shape.get("items", False))]
        if isinstance(node, MappingNode):
            return self._mapping(node, shapes, path)
        words = _by_spelling(word for shape in shapes for word in shape.get("enum", []))
        if word := words.get(_as_field(node.value)):
            return word
        return self._scalar(node, {name for shape in shapes for name in _types(shape)})

    def _shapes(self, schema: Schema | bool) -> list[Schema]:
        if isinstance(schema, bool):
            return []
        if "$ref" in schema:
            return self._shapes(self._definitions[schema["$ref"].rpartition("/")[2]])
        members = schema.get("anyOf") or schema.get("oneOf")
        return [shape for one in members for shape in self._shapes(one)] if members else [schema]

    def _scalar(self, node: Node, wanted: set[str | None]) -> Any:
        kind = _kind(node)
        if kind == "null":
            return None
        # `1984` is a fine title, and `true` is no number of hit points: both stay text.
        if kind in _FITTING_TYPES and (not wanted or wanted & {None, *_FITTING_TYPES[kind]}):
            try:
                return self._constructor.construct_object(node)
            except (ValueError, KeyError, IndexError):
                pass  # Such as `0x_`: the validator refuses the text.
        return _text(node)

    def _item(self, node: Node, shapes: list[Schema], path: FieldPath, index: int) -> Any:
        self._lines[(*path, index)] = _line(node)
        if isinstance(node, ScalarNode):  # A list of items is read as their names with quantities.
            self._lines.setdefault((*path, _text(node)), _line(node))
        schemas = [shape["items"] for shape in shapes if "items" in shape]
        for places in (shape.get("prefixItems", []) for shape in shapes):
            schemas += places[index : index + 1]
        return self._read(node, schemas, (*path, index))

    def _mapping(self, node: Node, shapes: list[Schema], path: FieldPath) -> dict[str, Any]:
        fields: dict[str, list[Schema]] = {}
        for shape in shapes:
            for name, schema in shape.get("properties", {}).items():
                fields.setdefault(name, []).append(schema)
        # A mapping with free keys, such as names, keeps them as they are written.
        free = [schema for shape in shapes if (schema := shape.get("additionalProperties"))]

        data: dict[str, Any] = {}
        listed_keys = [
            key for shape in shapes for key in shape.get("propertyNames", {}).get("enum", [])
        ]
        entries = self._entries(node, path, _by_spelling([*fields, *listed_keys]))
        for name, (key, value) in entries.items():
            if fields and not free and name not in fields:
                meant = self._unknown_field(key, path, fields)
                if meant is None or meant in entries:
                    continue
                name = meant  # Or it would be reported again, as missing.
            self._lines[(*path, name)] = _line(key)
            data[name] = self._read(value, fields.get(name, free), (*path, name))
        return data

    def _entries(
        self, node: Node, path: FieldPath, known: dict[str, str]
    ) -> dict[str, tuple[Node, Node]]:
        merged: dict[str, tuple[Node, Node]] = {}
        own: dict[str, tuple[Node, Node]] = {}
        for key, value in node.value:
            if not isinstance(key, ScalarNode):
                cause = "has a list or a mapping as a key. Put quotes round text with brackets."
                self.faults.append(Fault(cause, _line(key), path))
                continue
            if _kind(key) == "merge":
                for source in value.value if isinstance(value, SequenceNode) else [value]:
                    if isinstance(source, MappingNode):
                        merged = self._entries(source, path, known) | merged
                    else:
                        self.faults.append(Fault("`<<` needs a mapping.", _line(key), path))
                continue
            name = known.get(_as_field(key.value), _text(key))
            if name in own:
                cause = f"is a duplicate of the key on line {_line(own[name][0])}. Keep only one."
                self.faults.append(Fault(cause, _line(key), (*path, name)))
            else:
                own[name] = (key, value)
        return merged | own

    def _unknown_field(
        self, key: Node, path: FieldPath, fields: dict[str, list[Schema]]
    ) -> str | None:
        # Matching is slow, and a file with this many faults is some other kind of file.
        worth_matching = len(self.faults) < MAX_FAULTS_SHOWN
        meant = _ALSO_CALLED.get(_as_field(key.value))
        if meant not in fields:
            meant = nearest(_as_field(key.value), fields) if worth_matching else None
        cause = f"is not a field. {suggest(meant, fields)}"
        self.faults.append(Fault(cause, _line(key), (*path, key.value)))
        return meant


def top_fields(tree: Node) -> dict[str, Node]:
    """As the schema spells them. They tell which schema the file is to be read by."""
    fields: dict[str, Node] = {}
    for key, value in tree.value if isinstance(tree, MappingNode) else ():
        if _kind(key) == "merge":
            for source in value.value if isinstance(value, SequenceNode) else [value]:
                fields = top_fields(source) | fields
        elif isinstance(key, ScalarNode):
            fields[_as_field(key.value)] = value
    return fields


def _as_field(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", key.strip()).casefold()


def _types(shape: Schema) -> list[str | None]:
    named = shape.get("type")
    return named if isinstance(named, list) else [named]


def _by_spelling(words: Iterable[object]) -> dict[str, str]:
    """So that `Medium` is the size `medium`, and `Half cover` the field `half_cover`."""
    return {_as_field(word): word for word in words if isinstance(word, str)}


def _text(node: Node) -> str:
    """An accent typed as its own character would keep a name from matching what a model writes."""
    return unicodedata.normalize("NFC", node.value)


def _kind(node: Node) -> str:
    return str(node.tag).removeprefix(_STANDARD_TAG)


def _line(node: Node) -> int:
    return int(node.start_mark.line) + 1
