"""How often the local checkers are wrong, on model-labelled cases that no rule was tuned on.

It writes `analysis/checker/accuracy.json`, from which reports quote. Run it after any change to
the checker.
"""

from __future__ import annotations

import asyncio
import time
from pathlib import Path

from tablewright.agents.gateway.names import DEFAULT_CHECKER, RULES_CHECKER
from tablewright.analysis.checker.accuracy import (
    MEASURED,
    Accuracy,
    Measured,
    accuracy_on,
    source_digest,
)
from tablewright.analysis.checker.local import LocalChecker
from tablewright.analysis.score_wording import error_rates
from tablewright.runner.auditing import read_cases, verdicts_on

LABELLED = Path(__file__).with_name("labelled")
SETS = {
    "narration-held-out": ("contradiction", "outcome_before_roll", "invented", "secret_leak"),
    "puppetry-held-out": ("speaks_for_player",),
    "speech-held-out": ("backstory_breach", "persona_breach"),
}


def measure(name: str) -> dict[str, Accuracy]:
    checker, measured = LocalChecker(name, print), {}
    for file, metrics in SETS.items():
        cases = [one.labelled for one in read_cases(LABELLED / f"{file}.jsonl") if one.labelled]
        started = time.perf_counter()
        verdicts = asyncio.run(verdicts_on(checker, [one.text for one in cases]))
        print(f"{name} on {file}: {(time.perf_counter() - started) / len(cases):.3f} s a case")
        found = accuracy_on(zip(cases, verdicts, strict=True), "held-out model-labelled cases")
        for metric in (one for one in metrics if one in found):
            measured[metric] = found[metric]
            print(f"  {metric}: {error_rates(found[metric])}")
    return measured


if __name__ == "__main__":
    checkers = {name: measure(name) for name in (RULES_CHECKER, DEFAULT_CHECKER)}
    MEASURED.write_text(
        Measured(version=source_digest(), checkers=checkers).model_dump_json(indent=1) + "\n"
    )
