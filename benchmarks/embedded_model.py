"""Times the default fight on the embedded model: `uv run benchmarks/embedded_model.py [OPTIONS]`.

The options go to `tablewright run`, such as `--seed 2` or `--model local:135m`. Run it twice if
the model is not yet downloaded.
"""

import os
import platform
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMAND = Path(sys.executable).with_name("tablewright")
QUERIES = (
    "SELECT seed, outcome, steps FROM tables",
    """
    SELECT coalesce(purpose, 'all') AS asked, count(*) AS calls,
           sum(input_tokens) AS prompt_tokens, sum(output_tokens) AS reply_tokens,
           round(sum(duration_s)) AS seconds
    FROM model_calls GROUP BY ROLLUP (purpose) ORDER BY purpose
    """,
    """
    SELECT count(*) FILTER (rejection_code = 'unparsed') AS unparsed,
           count(*) FILTER (fallback) AS fallbacks
    FROM proposals
    """,
    """
    SELECT count(*) AS lines_spoken, count(DISTINCT payload ->> 'text') AS different
    FROM events WHERE kind = 'speech'
    """,
)


def main(out: Path, options: list[str]) -> None:
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    started = time.perf_counter()
    subprocess.run([COMMAND, "run", "--out", out, *options], check=True)
    print(f"The whole command: {time.perf_counter() - started:.0f} s", flush=True)
    for query in QUERIES:
        subprocess.run([COMMAND, "sql", out, query], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch) / "run", sys.argv[1:])
