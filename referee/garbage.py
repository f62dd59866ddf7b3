"""Keeps Python's collector from taking a fifth of a busy process's time."""

import gc

_ALLOCATIONS_BETWEEN_SWEEPS = 50_000


def collect_garbage_seldom() -> None:
    """For a process of our own, once it has loaded what it will keep."""
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_SWEEPS)
