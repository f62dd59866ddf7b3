"""Play a table: `uv run run_table.py`. It takes the options of `tablewright run`."""

import sys

from tablewright.runner.cli import main

if __name__ == "__main__":
    main(["run", *sys.argv[1:]])
