"""The `tablewright` command. A new command is a module in `commands/` and a line here."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from tablewright.agents.gateway.errors import GatewayError
from tablewright.referee.record.errors import RunError
from tablewright.runner.commands import (
    BAD_INPUT,
    annotate,
    audit,
    calibrate,
    check,
    compare,
    conform,
    export,
    fork,
    generate,
    judge,
    lookup,
    mcp,
    media,
    party,
    plan,
    play,
    prompts,
    report,
    run,
    score,
    show,
    sql,
    verify,
)
from tablewright.scenarios.faults import ScenarioError

# Plain help: drawing it with rich would double the time that it takes.
app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(run.run)
app.command()(plan.plan)
app.command()(fork.fork)
app.command()(play.play)
app.command()(mcp.mcp)
app.command()(media.media)
app.command()(show.show)
app.command()(score.score)
app.command()(score.faults)
app.command()(compare.compare)
app.command()(audit.audit)
app.command()(judge.judge)
app.command()(calibrate.calibrate)
app.command()(annotate.annotate)
app.command()(report.report)
app.command()(sql.sql)
app.command()(export.export)
app.command()(verify.verify)
app.command()(party.party)
app.command()(generate.generate)
app.command()(check.check)
app.command()(check.schema)
app.command()(lookup.lookup)
app.command()(prompts.prompts)
app.command()(conform.conform)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"tablewright {version('tablewright')}")
        raise typer.Exit


@app.callback()
def _tablewright(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Language models play a tabletop game; a deterministic referee rules and keeps the record."""


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        "".join(arguments).encode()
    except UnicodeEncodeError:
        _refuse("An argument is not valid UTF-8. Check the terminal's encoding.")
    try:
        app(arguments, prog_name="tablewright")
    except (RunError, ScenarioError, GatewayError) as error:
        _refuse(str(error))
    except OSError as error:
        if error.filename is None:
            raise
        _refuse(f"{error.filename}: {error.strerror}.")


def _refuse(reason: str) -> NoReturn:
    from tablewright.runner.output import announce

    announce(f"Error: {reason}")
    sys.exit(BAD_INPUT)
