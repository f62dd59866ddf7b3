"""Prints the rows of `tablewright lookup`: a line for each of many, or one in full."""

from __future__ import annotations

from typing import Any

from rich.console import Console

from tablewright.runner.output import say
from tablewright.runner.screen.text import INDENT, WARNING_STYLE, literal, print_wrapped

_NOT_IN_AN_INDEX = ("summary", "srd", "unsupported", "figures")
_HANG_CELLS = 4


def print_index(console: Console, rows: list[dict[str, Any]]) -> None:
    columns = [name for name in rows[0] if name not in _NOT_IN_AN_INDEX]
    lines = [[*columns, "summary"]] + [
        [*("" if row[name] is None else str(row[name]) for name in columns), _gist(row)]
        for row in rows
    ]
    widths = [max(len(line[place]) for line in lines) for place in range(len(columns))]
    for number, (*cells, gist) in enumerate(lines):
        padded = (cell.ljust(width) for cell, width in zip(cells, widths, strict=True))
        text = literal(console, INDENT.join((*padded, gist)).rstrip(), "" if number else "bold")
        # Piped, a line is left whole for grep.
        if console.is_terminal:
            text.truncate(
                console.width, overflow="crop" if console.options.ascii_only else "ellipsis"
            )
        console.print(text, soft_wrap=True)
    partial = sum(bool(row.get("unsupported")) for row in rows)
    gaps = f", {partial} with a part that the referee does not carry out (*)" if partial else ""
    say(console, f"{len(rows)} entries{gaps}. Add a name to see one in full.", "dim")


def _gist(row: dict[str, Any]) -> str:
    return ("* " if row.get("unsupported") else "") + (row["summary"] or "; ".join(row["figures"]))


def print_entry(console: Console, row: dict[str, Any]) -> None:
    where = f"SRD 5.2.1: {row['srd']}" if "srd" in row else row["sort"]
    print_wrapped(console, literal(console, row["name"], "bold") + literal(console, f" ({where})"))
    if row["summary"]:
        print_wrapped(console, literal(console, row["summary"]))
    for line in row["figures"]:
        words = line.lstrip()
        margin = INDENT + line.removesuffix(words)
        print_wrapped(console, literal(console, words), margin, hang=_HANG_CELLS)
    for gap in row.get("unsupported", ()):
        print_wrapped(console, literal(console, f"Not carried out: {gap}", WARNING_STYLE))
