"""The only place that starts Ray, set up so that it neither listens nor calls beyond loopback."""

from __future__ import annotations

import logging
import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from tablewright.referee.record.errors import RunError, describe_bug

# Ray reads these as it is imported.
_ENVIRONMENT = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Despite its name, this is what makes Ray bind to 127.0.0.1 on any system.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    # Under `uv run`, Ray would upload the working folder and build a second environment.
    "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
    # Ray would answer a plain SIGTERM with a stack dump.
    "RAY_DISABLE_FAILURE_SIGNAL_HANDLER": "1",
}
# It probes cloud metadata addresses even with the dashboard off, and has no public switch.
API_SERVER_STARTER = "ray._private.node.Node.start_api_server"
# Only small messages pass through Ray, which would otherwise claim 30% of the memory.
_OBJECT_STORE_BYTES = 128 * 2**20


@contextmanager
def local_ray(cpus: int) -> Iterator[None]:
    """A private Ray for the length of the block. Import `ray` only inside it."""
    if "ray" in sys.modules and not _ENVIRONMENT.items() <= os.environ.items():
        raise RuntimeError("Ray was imported before `local_ray`, too early to be kept on loopback.")
    os.environ.update(_ENVIRONMENT)
    # A token of its own shuts out other users of the machine, and leaves no file behind.
    os.environ["RAY_AUTH_MODE"] = "token"
    os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex(32))
    import ray

    try:
        # `patch` raises, before Ray starts, if the method is gone.
        with patch(API_SERVER_STARTER), _failure_reported():
            ray.init(
                address="local",
                include_dashboard=False,
                _node_ip_address="127.0.0.1",
                num_cpus=cpus,
                # Counting accelerators is another way to the metadata addresses.
                num_gpus=0,
                resources={"TPU": 0},
                object_store_memory=_OBJECT_STORE_BYTES,
                logging_level=logging.ERROR,
                log_to_driver=False,
            )
        yield
    finally:
        ray.shutdown()


@contextmanager
def _failure_reported() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Ray raises a bare one when a busy machine starts it too slowly.
        raise RunError(
            f"Ray did not start ({describe_bug(error)}). The machine may be too busy. "
            "Repeat the command: with the same --out, it resumes."
        ) from error
