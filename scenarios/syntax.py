"""Reads a YAML 1.2 or JSON file into a tree of nodes that know their lines, within limits."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from pathlib import Path

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import Node
from ruamel.yaml.reader import ReaderError

from tablewright.scenarios.faults import Fault, UnreadableError

MAX_FILE_BYTES = 1_000_000
MAX_DEPTH = 32
MAX_VALUES = 50_000
MAX_ALIASES = 1000

_TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH} levels. Flatten it."
_TOO_MANY_ALIASES = f"has more than the limit of {MAX_ALIASES:,} aliases. Use fewer."
_TOO_LONG = (
    f"passes the limit of {MAX_VALUES:,} values or {MAX_FILE_BYTES:,} characters, "
    "with aliases written out. Shorten it."
)
_NO_ANCHOR = "*{0} needs a whole value marked &{0} above it. If it is text, put quotes round it."
# What typing and pasting leave behind, for which the parser's own words name no cause.
_SLIPS = {
    r'^ *\t\s*[^\s"{}\[\]]': "this line is indented with a tab. Use spaces, not tabs.",
    r"^\s*```": "this line is a Markdown fence. Remove it.",
    r"^\s*//": "a comment cannot start with //. Remove it, or start it with #.",
    r"(^ *|:)\xa0": "this line has a no-break space. Type an ordinary space in its place.",
}
_MODEL_OR_URL = re.compile(r"\b(openai|anthropic|ollama|local|seat|https?):\S")
_MAX_PURE_CHARS = 50_000
_JSON_ESCAPE = re.compile(r"(\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\.", re.IGNORECASE)


@dataclass
class Usage:
    """What has been read so far. A campaign and the files that it names share the limits."""

    bytes: int = 0
    values: int = 0
    chars: int = 0
    aliases: int = 0

    @property
    def is_spent(self) -> bool:
        too_long = max(self.bytes, self.chars) > MAX_FILE_BYTES or self.values > MAX_VALUES
        return too_long or self.aliases > MAX_ALIASES


def read_tree(file: Path, used: Usage | None = None) -> Node:
    used = used or Usage()
    text = _read_text(file, used)
    if file.suffix.lower() == ".json":
        # JSON writers spell an emoji as a pair of escapes, which the YAML parser does not join.
        text = _JSON_ESCAPE.sub(_join_surrogates, text)
    try:
        if fault := _past_limits(text, used):
            raise UnreadableError(str(file), fault)
        tree: Node | None = _reader(text).compose(text)
    except MarkedYAMLError as error:
        raise UnreadableError(str(file), _syntax_fault(error, text)) from None
    except ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        cause = "holds a control character. Remove it, and save the file as UTF-8."
        raise UnreadableError(str(file), Fault(cause, line)) from None
    if tree is None:
        raise UnreadableError(str(file), Fault("is empty. Start from a built-in scenario."))
    return tree


def _reader(text: str) -> YAML:
    """The C parser is far quicker, but refuses `[openai:NAME]`, which is valid YAML 1.2."""
    return YAML(typ="safe", pure=len(text) <= _MAX_PURE_CHARS and bool(_MODEL_OR_URL.search(text)))


def _read_text(file: Path, used: Usage) -> str:
    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
        used.bytes += len(content)
        if used.bytes <= MAX_FILE_BYTES:
            return content.decode("utf-8-sig")
        fault = Fault(f"is larger than the limit of {MAX_FILE_BYTES:,} bytes. Shorten it.")
    except OSError as error:
        fault = Fault(f"cannot be read: {error.strerror}. Name a YAML or JSON file.")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        fault = Fault("is not UTF-8 text. Save the file as UTF-8.", line)
    raise UnreadableError(str(file), fault)


def _join_surrogates(escape: re.Match[str]) -> str:
    try:
        return str(json.loads(f'"{escape[1]}"')) if escape[1] else escape[0]
    except json.JSONDecodeError:
        return escape[0]  # The parser refuses it, with its line.


class _Extent:
    """How much a value holds once its aliases are written out."""

    def __init__(self, anchor: str | None, *, chars: int = 0) -> None:
        self.anchor, self.values, self.chars, self.depth = anchor, 1, chars, 0


def _past_limits(text: str, used: Usage) -> Fault | None:
    """Measure the file as it streams past, before anything is built or recursed into."""
    anchored: dict[str, _Extent] = {}
    unclosed = [_Extent(None)]
    for event in _reader(text).parse(text):
        line = event.start_mark.line + 1
        if isinstance(event, events.CollectionStartEvent):
            unclosed.append(_Extent(event.anchor))
            used.values += 1
            done = None
        elif isinstance(event, events.CollectionEndEvent):
            done = unclosed.pop()
            done.depth += 1
        elif isinstance(event, events.ScalarEvent):
            done = _Extent(event.anchor, chars=len(event.value))
            used.values += 1
            used.chars += done.chars
        elif isinstance(event, events.AliasEvent):
            if event.anchor not in anchored:
                return Fault(_NO_ANCHOR.format(event.anchor), line)
            done = anchored[event.anchor]
            used.aliases += 1
            used.values += done.values
            used.chars += done.chars
        else:
            continue

        if used.aliases > MAX_ALIASES:
            return Fault(_TOO_MANY_ALIASES, line)
        if used.is_spent:
            return Fault(_TOO_LONG, line)
        if len(unclosed) - 1 + (done.depth if done else 0) > MAX_DEPTH:
            return Fault(_TOO_DEEP, line)
        if done:
            if done.anchor:
                anchored[done.anchor] = done
            parent = unclosed[-1]
            parent.values += done.values
            parent.chars += done.chars
            parent.depth = max(parent.depth, done.depth)
    return None


def _syntax_fault(error: MarkedYAMLError, text: str) -> Fault:
    line = error.problem_mark.line + 1
    # The parser often stops a line or two after the slip.
    nearby = list(enumerate(text.split("\n"), 1))[max(line - 3, 0) : line]
    for number, words in reversed(nearby):
        for pattern, slip in _SLIPS.items():
            if re.search(pattern, words):
                return Fault(f"is not valid YAML or JSON: {slip}", number)
    cause = error.problem
    if error.context:
        begun = f" from line {error.context_mark.line + 1}" if error.context_mark else ""
        cause = f"{error.context}{begun}, {cause}"
    return Fault(
        f"is not valid YAML or JSON: {cause}. Check the brackets and the indentation, "
        "and put quotes round text that holds ':' or '?'.",
        line,
    )
