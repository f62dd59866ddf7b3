"""`tablewright annotate`: a person chooses between blind pairs of scenes."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from tablewright.runner.commands import RunFolder


def annotate(
    folder: RunFolder,
    out: Annotated[Path, typer.Option(metavar="FILE", help="CSV. Name it again to go on.")],
    pairs: Annotated[
        int, typer.Option(metavar="N", min=1, max=10_000, help="How many in all.")
    ] = 50,
) -> None:
    """Show a person blind pairs of scenes, and keep their choices for `calibrate`."""
    from tablewright.referee.record.errors import damage_reported
    from tablewright.referee.record.reading import open_run
    from tablewright.runner.annotating import blind_pairs, collect
    from tablewright.runner.output import command_line, results, say

    with open_run(folder) as run, damage_reported(folder):
        shown = blind_pairs(run, pairs)
    console = results()
    done = collect(console, shown, out)
    rest = " Repeat the command to go on." * (done < len(shown))
    say(console, f"{done} of {len(shown)} pairs are in {out}.{rest}")
    if done:
        say(console, f"Next: {command_line('calibrate', out, '--model', 'local')}")
