"""`tablewright prompts`: write out the prompt files, to be edited."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

from typer import Option

from tablewright.runner.commands import AsJson


def prompts(
    out: Annotated[Path, Option(metavar="DIR", help="A new or empty folder.")],
    as_json: AsJson = False,
) -> None:
    """Write the prompt files, to edit and give to `run --prompts`."""
    from tablewright.agents.llm.templates import built_in_files
    from tablewright.referee.record.errors import RunError
    from tablewright.runner.output import print_json, results, say

    files = built_in_files()
    try:
        if out.exists() and any(out.iterdir()):
            raise RunError(f"{out} is not empty, and nothing was written. Give another --out.")
        for name, text in files.items():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_text(text, "utf-8")
    except OSError as error:
        raise RunError(f"Cannot write to {out}: {error.strerror}.") from error
    if as_json:
        print_json({"out": str(out), "files": list(files)})
    else:
        say(results(), f"Wrote {len(files)} files to {out}. Delete those that you leave unchanged.")
