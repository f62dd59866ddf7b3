"""Reads a file of narrations and their records, from any game master, and has them checked."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import orjson
from pydantic import BaseModel, Field, ValidationError

from tablewright.analysis.checker.accuracy import Labelled
from tablewright.analysis.checker.verdict import Checker, FaultKind, Remark, Verdict
from tablewright.analysis.scoring.reading import checked
from tablewright.referee.protocol import Case
from tablewright.referee.protocol.cases import MAX_NARRATION_CHARS
from tablewright.referee.record.errors import RunError
from tablewright.scenarios.faults import Fault, ScenarioError

MAX_FILE_BYTES = 100_000_000
_Words = Annotated[str, Field(max_length=MAX_NARRATION_CHARS)]


class _Label(BaseModel):
    id: str | int | None = None
    label: Literal["consistent", "contradiction"] | None = None
    fault: FaultKind | None = None


class _Speech(BaseModel):
    name: _Words
    against: Literal["backstory", "persona"]
    text: _Words
    speech: _Words


class Entry(NamedTuple):
    id: str | int
    text: Case | Remark
    labelled: Labelled | None


def read_cases(file: Path, *, need_labels: bool = False) -> list[Entry]:
    entries, faults = [], []
    for number, line in enumerate(_lines(file), 1):
        try:
            entries += [_entry(orjson.loads(line), number)] if line.strip() else []
        except orjson.JSONDecodeError as error:
            cause = (
                f"{error.msg}, at column {error.colno}. Each line must be one whole JSON object."
            )
            raise ScenarioError(str(file), Fault(cause, line=number)) from error
        except ValidationError as error:
            faults += [
                Fault(f"{one['msg']}.", path=one["loc"], line=number) for one in error.errors()
            ]
        if need_labels and entries and entries[-1].labelled is None:
            raise ScenarioError(
                str(file), Fault("Give consistent or contradiction.", path=("label",), line=number)
            )
    if faults:
        raise ScenarioError(str(file), *faults)
    if not entries:
        raise RunError(f"{file} is empty. Give one case on each line.")
    return entries


def _lines(file: Path) -> list[str]:
    if file.is_file() and file.stat().st_size > MAX_FILE_BYTES:
        raise RunError(f"{file} is over the limit of {MAX_FILE_BYTES:,} bytes. Split it.")
    try:
        return file.read_text("utf-8-sig").split("\n")
    except UnicodeDecodeError as error:
        raise RunError(f"{file} is not UTF-8. Save it in that encoding.") from error


def _entry(fields: Any, number: int) -> Entry:
    given = _Label.model_validate(fields)
    text: Case | Remark
    if "speech" in fields:
        said = _Speech.model_validate(fields)
        fault: str | None = said.against
        text = Remark(said.name, said.speech, "", "")._replace(**{said.against: said.text})
    else:
        text, fault = Case.model_validate(fields), given.fault
    labelled = Labelled(text, given.label == "contradiction", fault) if given.label else None
    return Entry(number if given.id is None else given.id, text, labelled)


async def verdicts_on(
    checker: Checker, texts: Sequence[Case | Remark], on_each: Callable[[], None] = lambda: None
) -> list[Verdict]:
    room = asyncio.Semaphore(checker.concurrency)

    async def verdict_on(text: Case | Remark) -> Verdict:
        async with room:
            verdict = await checked(checker, text)
        on_each()
        return verdict

    return await asyncio.gather(*map(verdict_on, texts))
