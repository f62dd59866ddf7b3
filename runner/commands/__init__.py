"""One module for each command. Each imports what is heavy only once it runs, to keep help quick."""

from pathlib import Path
from typing import Annotated

import typer

CHECK_FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130

RunFolder = Annotated[Path, typer.Argument(metavar="DIR", help="A folder that `run` wrote.")]
TableId = Annotated[int, typer.Option(metavar="N", help="Which table, counted from 1.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON on standard output.")]
TrustJudge = Annotated[
    bool, typer.Option("--trust-judge", help="Let an uncalibrated judge rank all the same.")
]
