"""Checks a narration against the record: by rules, by rules and a small model, or by any model."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from tablewright.agents.gateway.names import checker_model

if TYPE_CHECKING:
    from tablewright.agents.gateway.client import ModelClient
    from tablewright.analysis.checker.verdict import Checker


def checker_named(
    name: str,
    client_of: Callable[[str], ModelClient],
    notify: Callable[[str], None],
    served_version: str = "",
) -> Checker:
    from tablewright.analysis.checker.chat import ChatChecker
    from tablewright.analysis.checker.local import LocalChecker

    if checker_model(name):
        return ChatChecker(name, client_of(name), served_version)
    return LocalChecker(name, notify)
