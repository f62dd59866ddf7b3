"""A worker's calls to the command, which fetches them through Ray and so listens on no port."""

from __future__ import annotations

import asyncio
from itertools import count
from typing import Any, NamedTuple

from tablewright.agents.gateway.errors import BudgetSpentError
from tablewright.agents.gateway.traffic import Claim, Passage


class Letter(NamedTuple):
    number: int | None  # None if no answer is awaited.
    name: str
    arguments: tuple[Any, ...]


class Mailbox:
    def __init__(self) -> None:
        self._letters: list[Letter] = []
        self._has_letters = asyncio.Event()
        self._awaited: dict[int, asyncio.Future[Any]] = {}
        self._numbers = count()

    async def ask(self, name: str, *arguments: Any) -> Any:
        number = next(self._numbers)
        answer = self._awaited[number] = asyncio.get_running_loop().create_future()
        self._post(Letter(number, name, arguments))
        return await answer

    def tell(self, name: str, *arguments: Any) -> None:
        self._post(Letter(None, name, arguments))

    async def collect(self) -> list[Letter]:
        await self._has_letters.wait()
        self._has_letters.clear()
        letters, self._letters = self._letters, []
        return letters

    def deliver(self, answers: dict[int, Any]) -> None:
        for number, answer in answers.items():
            if not (awaited := self._awaited.pop(number)).cancelled():
                awaited.set_result(answer)

    def _post(self, letter: Letter) -> None:
        self._letters.append(letter)
        self._has_letters.set()


class SharedTurnstile:
    """The command's own, by way of the mailbox."""

    def __init__(self, mailbox: Mailbox) -> None:
        self._mailbox = mailbox

    async def enter(self, claim: Claim) -> None:
        if refusal := await self._mailbox.ask("enter", claim):
            raise BudgetSpentError(refusal)

    def leave(self, claim: Claim, passage: Passage) -> None:
        self._mailbox.tell("leave", claim, passage)
