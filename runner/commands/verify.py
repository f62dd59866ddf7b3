"""`tablewright verify`: check a record against itself and the rules."""

from __future__ import annotations

import typer

from tablewright.runner.commands import CHECK_FAILED, AsJson, RunFolder

MAX_FAULTS_SHOWN = 20


def verify(folder: RunFolder, as_json: AsJson = False) -> None:
    """Replay a run with no model, and check every stored event and proposal."""
    from tablewright.referee.record.reading import open_run
    from tablewright.runner.output import notices, print_json, progress_bar, results, say
    from tablewright.runner.verification import Verifier

    faults = []
    with open_run(folder) as run:
        verifier = Verifier(run)
        console = notices()
        console.quiet = not console.is_interactive
        with progress_bar(console, "Verifying", len(verifier.table_ids)) as advance:
            for fault in verifier.check_tables():
                advance(failed=fault is not None)
                faults += [fault] if fault else []
    tables = len(verifier.table_ids)
    if as_json:
        counts = {"tables": tables, "unfinished": verifier.unfinished}
        found = [fault._asdict() for fault in faults]
        print_json({"ok": not faults, **counts, "replayed": verifier.replays, "faults": found})
    else:
        console = results()
        for fault in faults[:MAX_FAULTS_SHOWN]:
            say(console, str(fault))
        if faults:
            say(console, f"FAILED: {len(faults)} of {tables} tables do not verify.", "bold red")
        else:
            checked = "state hashes, events and rulings" if verifier.replays else "state hashes"
            say(console, f"OK: {tables} of {tables} tables verify ({checked}).", "green")
        if verifier.unfinished:
            say(console, f"Unfinished, and checked as far as they go: {verifier.unfinished}.")
        if not verifier.replays:
            say(console, "The run has another version of the rules, so it was not ruled on again.")
    if faults:
        raise typer.Exit(CHECK_FAILED)
