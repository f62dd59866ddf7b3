"""A user's own seat, named as `seat:MODULE:CLASS` or `seat:FILE.py:CLASS`."""

from __future__ import annotations

import hashlib
import inspect
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import cast

from tablewright.agents.gateway.errors import GatewayError
from tablewright.agents.seat import Seat


@cache
def seat_class(path: str, folder: Path) -> Callable[[], Seat]:
    """`path` is what follows "seat:". A module or a file is also looked for in `folder`."""
    where, _, name = path.rpartition(":")
    try:
        module = _file(folder / where) if where.endswith(".py") else _module(where, folder)
    except Exception as error:
        raise GatewayError(f"seat:{path}: cannot import {where} ({_described(error)}).") from error
    made = getattr(module, name, None)
    if not inspect.isclass(made):
        raise GatewayError(f"seat:{path}: {where} has no class {name}.")
    if not inspect.iscoroutinefunction(getattr(made, "answer", None)):
        raise GatewayError(f"seat:{path}: {name} needs `async def answer(self, request)`.")
    try:
        made()
    except Exception as error:
        raise GatewayError(f"seat:{path}: {name}() fails ({_described(error)}).") from error
    return cast("Callable[[], Seat]", made)


def seat_version(path: str, folder: Path) -> str:
    """The hash of the file that defines it. What that file imports is not covered."""
    file = sys.modules[seat_class(path, folder).__module__].__file__
    return "sha256:" + hashlib.sha256(Path(file).read_bytes()).hexdigest() if file else "unknown"


def _module(name: str, folder: Path) -> ModuleType:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    return import_module(name)


def _file(file: Path) -> ModuleType:
    name = f"_own_seat_{hashlib.sha256(bytes(file)).hexdigest()[:8]}"
    spec = spec_from_file_location(name, file)
    assert spec and spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _described(error: Exception) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())[:300]
