"""The baseline of chance: any option of the menu is as likely as any other."""

from __future__ import annotations

from random import Random

from tablewright.agents.scripted import without_a_menu
from tablewright.agents.seat import Answer
from tablewright.referee.protocol import Proposal, Request


class RandomSeat:
    async def answer(self, request: Request) -> Answer:
        return Answer(self.propose(request))

    def propose(self, request: Request) -> Proposal:
        if request.menu is None:
            return without_a_menu(request)
        chance = Random(request.sampling_seed)
        option = chance.choice(request.menu.options)
        return request.choose(option, chance.choice([None, *request.menu.extras]))
