"""`tablewright lookup`: what the referee knows of the rules."""

from __future__ import annotations

from typing import Annotated

import typer

from tablewright.runner.commands import BAD_INPUT, AsJson

_KINDS = (
    "monsters, spells, classes, species, backgrounds, feats, items, conditions, actions, rules, "
    "traps, poisons, contagions, or the mechanics that homebrew is written with."
)


def lookup(
    kind: Annotated[str, typer.Argument(metavar="KIND", help=f"One of {_KINDS}")],
    name: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]", help="With none, all are listed.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Look up a rule, spell, monster or item."""
    from tablewright.referee.reference import lookup as reference
    from tablewright.runner.output import announce, print_json, results
    from tablewright.runner.screen.entries import print_entry, print_index

    wanted = " ".join(name or ()).strip() or None
    try:
        rows = reference.lookup(kind, wanted)
    except reference.UnknownEntryError as error:
        announce(f"Error: {error}")
        raise typer.Exit(BAD_INPUT) from None
    if as_json:
        print_json(rows)
    elif wanted:
        for row in rows:
            print_entry(results(), row)
    else:
        print_index(results(), rows)
