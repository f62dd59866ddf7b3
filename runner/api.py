"""Experiments from Python: `plan`, `run`, `score`, `compare` and `Results`."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tablewright.agents.gateway.errors import GatewayError
from tablewright.analysis.inference.scores import Scores, scores_of
from tablewright.analysis.scoring.measure import Finding, Observation
from tablewright.analysis.scoring.played import Played
from tablewright.referee.record.errors import RunError
from tablewright.referee.record.reading import open_run
from tablewright.referee.record.results import Results
from tablewright.runner.comparing import Comparison, compare_runs
from tablewright.runner.conditions import MisfitError
from tablewright.runner.experiment_files import anchored, experiment_in
from tablewright.runner.forecast import Forecast, forecast
from tablewright.runner.options import Checking, Pace, Spending
from tablewright.runner.plan import Plan
from tablewright.runner.planning import plan_of
from tablewright.runner.referee_process import RefereeProcess
from tablewright.runner.scoring import as_measure, score_run
from tablewright.runner.session import Session
from tablewright.scenarios.experiment import Condition, Experiment
from tablewright.scenarios.faults import Fault, ScenarioError
from tablewright.scenarios.source import Source, find

__all__ = [
    "Comparison", "Condition", "Experiment", "Finding", "Forecast", "Observation", "Played",
    "Results", "RunError", "Scores", "compare", "load", "plan", "run", "score",
]  # fmt: skip

_ERRORS = (RunError, ScenarioError, GatewayError)


def load(what: str | Path, **changes: Any) -> Experiment:
    """An experiment's file or built-in name, with `changes` in place of its top-level fields."""
    with _as_run_errors():
        source = Source(find(str(what)))
        fields = anchored(experiment_in(source), source.file.parent).model_dump(exclude_unset=True)
        return Experiment.model_validate(fields | changes)


def plan(experiment: Experiment | str | Path, *, pilot: Path | str | None = None) -> Forecast:
    with _as_run_errors():
        return forecast(_plan_of(_loaded(experiment)), None if pilot is None else Path(pilot))


def run(experiment: Experiment | str | Path, out: Path | str, **pace: Any) -> Results:
    """Plays, or resumes. `pace` takes `workers`, `concurrency`, `timeout`, `patience`,
    `ray_address` and `quiet`. Earlier `Results` of the same folder are closed.

    It plays in a process of its own, apart from the caller's event loop and the caller's Ray.
    """
    if strays := sorted(pace.keys() - asdict(Pace())):
        known = ", ".join(asdict(Pace()))
        raise RunError(f"`run` takes {known}. Give `{strays[0]}` to the experiment.")
    with _as_run_errors():
        experiment, how = _loaded(experiment), TypeAdapter(Pace).validate_python(pace)
    if any(one is not None and one <= 0 for one in (how.workers, how.concurrency, how.timeout)):
        raise RunError("`workers`, `concurrency` and `timeout` must be above 0.")
    Results.close_all_of(Path(out))
    job = {"experiment": experiment.model_dump(mode="json"), "out": str(out), "pace": asdict(how)}
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "job.json")
        file.write_text(json.dumps(job))
        command = [sys.executable, "-P", "-m", __name__, str(file)]
        status = _wait_for(subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True))
        ended = json.loads(file.read_text())
    if "stopped" not in ended:
        raise RunError(ended.get("error") or f"The run ended with status {status}. Run it again.")
    results = Results(out)
    if left := len(results.tables.filter("status != 'finished'")):
        why = ended["stopped"] or "See `tables.error`."
        warnings.warn(f"Tables that did not finish: {left}. {why}", stacklevel=2)
    return results


def score(
    folder: Path | str,
    *,
    metrics: Sequence[Callable[[Played], Iterable[Observation]]] = (),
    checker: str = "default",
    base_url: str | None = None,
    labelled: Path | str | None = None,
    **spending: Any,
) -> Scores:
    """`spending` takes `budget`, `price` and limits. The folder's open `Results` are closed."""
    Results.close_all_of(Path(folder))
    own, cases = [as_measure(one) for one in metrics], None if labelled is None else Path(labelled)
    # In a thread, since a notebook's own has an event loop running.
    with _as_run_errors(), ThreadPoolExecutor(1) as thread:
        spent = TypeAdapter(Spending).validate_python(spending)
        thread.submit(
            score_run, Path(folder), Checking(checker, base_url), spent, own, cases
        ).result()
    with open_run(folder) as scored:
        return scores_of(scored)


def compare(
    *folders: Path | str,
    baseline: str | None = None,
    only: Sequence[str] = (),
    trust_judge: bool = False,
) -> Comparison:
    return compare_runs([Path(one) for one in folders], baseline, only, trust_judge=trust_judge)


def _loaded(experiment: Experiment | str | Path) -> Experiment:
    return experiment if isinstance(experiment, Experiment) else load(experiment)


@contextmanager
def _as_run_errors() -> Iterator[None]:
    try:
        yield
    except (ScenarioError, GatewayError, ValidationError) as error:
        raise RunError(str(error)) from error


def _wait_for(child: subprocess.Popen[bytes]) -> int:
    with child:  # Its input closes on an interrupt, as it does if this process dies.
        try:
            return child.wait()
        except KeyboardInterrupt:
            child.communicate()
            raise


def _plan_of(experiment: Experiment) -> Plan:
    try:
        return plan_of(experiment, Path())
    except MisfitError as error:
        raise ScenarioError(experiment.name, Fault(str(error), path=error.path)) from error


def _play(file: Path) -> None:
    job = json.loads(file.read_text())
    experiment = Experiment(**job["experiment"])
    try:
        with closing(RefereeProcess()) as referee:
            pace = Pace(**job["pace"])
            session = Session(_plan_of(experiment), experiment, pace, referee, Path(job["out"]))
            session.play()
        session.write_logs()
        file.write_text(json.dumps({"stopped": session.stopped}))
    except _ERRORS as error:
        file.write_text(json.dumps({"error": str(error)}))


def _stop_with_the_caller() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGINT)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=_stop_with_the_caller, daemon=True).start()
    with suppress(KeyboardInterrupt):
        _play(Path(sys.argv[1]))
