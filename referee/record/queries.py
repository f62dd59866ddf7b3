"""Answers read-only SQL as JSON, the same way for a stopped run and for a live one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import Any

import duckdb
import orjson
from duckdb.sqltypes import DuckDBPyType

from tablewright.referee.record.errors import RunError

MAX_QUERY_CHARS = 100_000

# A SELECT can still act through a table function (`checkpoint()`, `enable_logging()`), or open the
# run's own file, which drops the writer's lock. Only these are let through.
_TABLE_FUNCTIONS = frozenset(
    {
        "creatures_at",
        "items_at",
        "npcs_at",
        "facts_at",
        "quests_at",
        "rooms_at",
        "entities_at",
        "scores_per",
        "range",
        "generate_series",
        "unnest",
        "json_each",
        "json_tree",
        "duckdb_columns",
        "duckdb_tables",
        "duckdb_views",
        "pragma_table_info",
    }
)
_FILE_MARKS = frozenset("./\\")


class Snapshot:
    """One read-only transaction, so that queries agree with each other while a run goes on."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._cursor = connection.cursor()
        self._cursor.execute("BEGIN TRANSACTION READ ONLY")

    def answer(self, sql: str, params: Sequence[Any]) -> bytes:
        """A JSON list of row objects."""
        try:
            refuse_all_but_select(self._cursor, sql)
            self._cursor.execute(sql, list(params))
            columns, rows = self._cursor.description, self._cursor.fetchall()
        except duckdb.Error as error:
            self._cursor.execute("ROLLBACK; BEGIN TRANSACTION READ ONLY")
            raise RunError(str(error).strip()) from error
        names = _distinct([column[0] for column in columns])
        objects = [dict(zip(names, row, strict=True)) for row in rows]
        for name, column in zip(names, columns, strict=True):
            if embed := _json_embedder(column[1]):
                for row in objects:
                    row[name] = embed(row[name])
        try:
            return orjson.dumps(objects, default=_plain, option=orjson.OPT_NON_STR_KEYS)
        except orjson.JSONEncodeError as error:
            raise RunError(f"A value does not fit JSON ({error}). Cast it to VARCHAR.") from error

    def interrupt(self) -> None:
        self._cursor.interrupt()

    def close(self) -> None:
        self._cursor.close()


def refuse_all_but_select(cursor: duckdb.DuckDBPyConnection, sql: str) -> None:
    if len(sql) > MAX_QUERY_CHARS:
        raise RunError(f"The query is longer than {MAX_QUERY_CHARS:,} characters.")
    [(text,)] = cursor.execute("SELECT json_serialize_sql(?::VARCHAR)", [sql]).fetchall()
    try:
        tree = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise RunError(f"The query cannot be checked: {error.msg}.") from error
    if tree["error"] and tree["error_type"] == "parser":
        raise RunError(f"Parser Error: {tree['error_message']}")
    if tree["error"] or len(tree["statements"]) != 1:
        raise RunError(
            "The record is read-only: give one SELECT, DESCRIBE, SHOW or SUMMARIZE, "
            "or a PIVOT that lists its values with IN."
        )
    for node in _nodes(tree):
        if node.get("type") == "TABLE_FUNCTION":
            name = node["function"].get("function_name", "")
            if name.lower() not in _TABLE_FUNCTIONS:
                raise RunError(
                    f"The record is read-only, and {name}() is not available. "
                    f"These table functions are: {', '.join(sorted(_TABLE_FUNCTIONS))}."
                )
        elif node.get("type") == "BASE_TABLE" and _FILE_MARKS & set(node["table_name"]):
            raise RunError(f"A query cannot read files, such as {node['table_name']}.")


def _nodes(tree: Any) -> Iterator[dict[str, Any]]:
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, dict):
            yield node
            waiting.extend(node.values())
        elif isinstance(node, list):
            waiting.extend(node)


def _distinct(names: list[str]) -> list[str]:
    """Numbers repeated names, since a row object would keep only one of them."""
    distinct: list[str] = []
    for name in names:
        candidate, repeats = name, 0
        while candidate in distinct or (repeats and candidate in names):
            repeats += 1
            candidate = f"{name}_{repeats}"
        distinct.append(candidate)
    return distinct


def _json_embedder(kind: DuckDBPyType) -> Callable[[Any], Any] | None:
    """What turns a value's JSON text into JSON proper. None if the type holds no JSON."""
    if str(kind) == "JSON":
        return lambda text: text and orjson.Fragment(text)
    if kind.id not in ("list", "map", "struct") or "JSON" not in str(kind):
        return None
    inner = {
        name: _json_embedder(child) or (lambda value: value)
        for name, child in kind.children
        if isinstance(child, DuckDBPyType)
    }

    def embed(value: Any) -> Any:
        if isinstance(value, list):
            return [inner["child"](item) for item in value]
        if isinstance(value, dict):
            is_map = kind.id == "map"
            return {key: inner["value" if is_map else key](item) for key, item in value.items()}
        return value

    return embed


def _plain(value: Any) -> float | str:
    return float(value) if isinstance(value, Decimal) else str(value)
