"""Plays random fights, and reports crashes, broken invariants, refused options and stalls.

uv run benchmarks/random_fights.py --fights 10000 --workers 2
uv run benchmarks/random_fights.py --first 4711 --fights 1 --menu-share 1
"""

import argparse
import statistics
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from support.random_fights import Fight, run

SEEDS_SHOWN = 12


def _seeds(fights: list[Fight]) -> str:
    shown = ", ".join(str(fight.seed) for fight in fights[:SEEDS_SHOWN])
    return f"seeds {shown}{', ...' if len(fights) > SEEDS_SHOWN else ''}"


def _report(fights: list[Fight], elapsed_s: float) -> None:
    failures = defaultdict(list)
    for fight in fights:
        if fight.failure:
            failures[fight.failure].append(fight)
    for failure, alike in sorted(failures.items()):
        print(f"\n{len(alike)} x {failure} ({_seeds(alike)})\n{alike[0].detail}")
    steps = sum(fight.steps for fight in fights)
    print(f"{len(fights):,} fights and {steps:,} steps in {elapsed_s:.0f} s")
    for outcome, count in Counter(fight.outcome for fight in fights).most_common():
        alike = [fight for fight in fights if fight.outcome == outcome]
        is_odd = outcome in ("stalled", "step_limit")
        print(f"  {outcome}: {count:,}" + (f" ({_seeds(alike)})" if is_odd else ""))
    kinds = Counter(fight.failure.partition(":")[0] for fight in fights)
    for kind in ("crash", "broken invariant", "refused option"):
        print(f"Fights with a {kind}: {kinds[kind]}")
    print(f"Options checked in whole menus: {sum(fight.options_checked for fight in fights):,}")
    sizes = [size for fight in fights for size in fight.menu_sizes]
    if len(sizes) > 1:
        cuts = statistics.quantiles(sizes, n=100, method="inclusive")
        spread = f"median {cuts[49]:.0f}, 95th percentile {cuts[94]:.0f}, most {max(sizes)}"
        print(f"Options and extras in a turn's menu: {spread}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--fights", type=int, default=200)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first fight")
    parser.add_argument("--menu-share", type=float, default=0.1, help="of menus to check whole")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.fights)
    fights, started = [], time.perf_counter()
    with ProcessPoolExecutor(options.workers) as pool:
        for fight in pool.map(partial(run, menu_share=options.menu_share), seeds, chunksize=10):
            fights.append(fight)
            if fight.failure:
                print(f"seed {fight.seed}: {fight.failure}", file=sys.stderr)
            if len(fights) % 500 == 0:
                print(f"{len(fights):,} played", file=sys.stderr)
    _report(fights, time.perf_counter() - started)
    return any(fight.failure or fight.outcome == "step_limit" for fight in fights)


if __name__ == "__main__":
    sys.exit(main())
