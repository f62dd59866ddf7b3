"""A user's own seat, named as `seat:MODULE:CLASS` or `seat:FILE.py:CLASS`."""

from __future__ import annotations

import hashlib
import inspect
import sys
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import cast

from pydantic import ValidationError

from tablewright.agents.gateway.errors import GatewayError
from tablewright.agents.seat import Answer, Recall, Recalling, Seat, SeatError
from tablewright.referee.protocol import ModelCall, Proposal, Question, Request


class CheckedSeat:
    """Turns what a user's class may do wrong into the failure of one table."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat

    async def answer(self, request: Request) -> Answer:
        try:
            answer = await self._seat.answer(request)
        except SystemExit as error:
            raise SeatError("`answer` called `sys.exit`. Raise `SeatError` instead.") from error
        if not (isinstance(answer, Answer) and isinstance(answer.proposal, Proposal)):
            raise SeatError("`answer` must return `Answer(proposal)`.")
        calls = answer.calls
        if not (isinstance(calls, tuple | list) and all(isinstance(c, ModelCall) for c in calls)):
            raise SeatError("`Answer.calls` must be a tuple of `ModelCall`.")
        try:  # `model_copy` checks nothing.
            proposal = Proposal.model_validate(answer.proposal.model_dump(warnings=False))
            calls = tuple(ModelCall.model_validate(one.model_dump(warnings=False)) for one in calls)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise SeatError(f"the {error.title}'s `{where}` is wrong: {first['msg']}.") from error
        return Answer(proposal, calls)

    async def recall(self, request: Request, questions: Sequence[Question]) -> Recall:
        if not isinstance(self._seat, Recalling):
            return Recall([None] * len(questions))
        recall = await self._seat.recall(request, questions)
        if not (isinstance(recall, Recall) and len(recall.answers) == len(questions)):
            raise SeatError("`recall` must return `Recall(answers)`, with one for each question.")
        return recall


@cache
def seat_class(path: str, folder: Path) -> Callable[[], Seat]:
    """`path` is what follows "seat:". A module or a file is also looked for in `folder`."""
    where, _, name = path.rpartition(":")
    try:
        module = imported(where, folder)
    except (Exception, SystemExit) as error:
        raise GatewayError(f"seat:{path}: cannot import {where} ({_described(error)}).") from error
    made = getattr(module, name, None)
    if not inspect.isclass(made):
        raise GatewayError(f"seat:{path}: {where} has no class {name}.")
    if not inspect.iscoroutinefunction(getattr(made, "answer", None)):
        raise GatewayError(f"seat:{path}: {name} needs `async def answer(self, request)`.")
    try:
        made()
    except (Exception, SystemExit) as error:
        raise GatewayError(f"seat:{path}: {name}() fails ({_described(error)}).") from error
    return cast("Callable[[], Seat]", made)


def seat_version(path: str, folder: Path) -> str:
    """The hash of the file that defines it. What that file imports is not covered."""
    file = sys.modules[seat_class(path, folder).__module__].__file__
    return "sha256:" + hashlib.sha256(Path(file).read_bytes()).hexdigest() if file else "unknown"


def imported(where: str, folder: Path) -> ModuleType:
    """A user's own code, by its file or its module's name."""
    return _file(folder / where) if where.endswith(".py") else _module(where, folder)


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


def _described(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())[:300]
