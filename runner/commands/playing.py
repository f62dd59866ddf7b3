"""What `run` and `fork` do once they have a plan."""

from __future__ import annotations

import signal
from contextlib import closing
from types import FrameType

import typer

from tablewright.analysis.study import study_of
from tablewright.referee.record.reading import open_run
from tablewright.runner.commands import CHECK_FAILED, INTERRUPTED
from tablewright.runner.output import announce, command_line, print_json, results, say
from tablewright.runner.screen.study import print_study
from tablewright.runner.screen.transcript import Transcript
from tablewright.runner.session import Session

_MAX_LOGS_AFTER_A_STOP = 200  # More would keep Ctrl-C waiting.


def play_and_conclude(session: Session, *, as_json: bool) -> None:
    plan, had_folder = session.plan, session.folder is not None
    if plan.tables == 1 and not (session.pace.quiet or as_json or session.pace.ray_address):
        session.spectator = Transcript(results(), *plan.scenarios.values())
    is_stopped = False
    before = signal.signal(signal.SIGTERM, _as_ctrl_c)
    with closing(session.referee):
        try:
            session.play()
        except KeyboardInterrupt:
            is_stopped = True
            flag = "" if had_folder else f" with --out {session.folder}"
            advice = f" To resume, repeat the command{flag}" if session.folder else ""
            announce(f"\nStopped.{advice}")
        finally:
            signal.signal(signal.SIGTERM, before)
    if not is_stopped or plan.tables <= _MAX_LOGS_AFTER_A_STOP:
        session.write_logs()
    if is_stopped:
        raise typer.Exit(INTERRUPTED)
    _conclude(session, as_json=as_json)


def _as_ctrl_c(number: int, frame: FrameType | None) -> None:
    """A scheduler's way of asking for a stop. A job in the background has no handler for Ctrl-C."""
    handler = signal.getsignal(signal.SIGINT)
    (handler if callable(handler) else signal.default_int_handler)(signal.SIGINT, frame)


def _conclude(session: Session, *, as_json: bool) -> None:
    folder = session.folder
    assert folder
    with open_run(folder) as stored:
        study = study_of(stored)
    if as_json:
        print_json({"out": str(folder), "stopped": session.stopped, **study.as_json()})
    else:
        console = results()
        console.print()
        print_study(console, study)
        say(console, f"\nThe record is in {folder}. Next: {command_line('report', folder)}")
    if left := study.tables - study.finished:
        why = f"{session.stopped} " if session.stopped else ""
        announce(
            f"Error: {left} of {study.tables} tables did not finish. {why}"
            f"To try them again, repeat the command with --out {folder}",
        )
        raise typer.Exit(CHECK_FAILED)
