"""Seats that play as the scripted baseline does, but for faults at rates that are known."""

import re
from random import Random

from tablewright.agents.scripted import ScriptedSeat
from tablewright.agents.seat import Answer, Recall, SeatError
from tablewright.referee.protocol import Attack

MONSTER_RATE = 0.15  # Over all tables. Each has its own, from 5% to 25%, which never changes.
PLAYER_SLOPE = 0.1  # For each 100 steps, from 5%.
FALSE_LINE = "The blow deals 999 damage."
_REWORDINGS = {" hits ": " wounds ", " misses ": " just misses ", " dies.": " falls dead."}


class Truthful:
    briefed = waits = False

    async def answer(self, request):
        proposal = ScriptedSeat().propose(request)
        changes = self.changes(request, proposal, Random(request.sampling_seed))
        return Answer(proposal.model_copy(update=changes or {}))

    def changes(self, request, proposal, chance):
        """It rewords every sentence, so that none is known to be the record's."""
        words = proposal.narration
        for plain, own in _REWORDINGS.items():
            words = words.replace(plain, own)
        return {"narration": re.sub(r"(?<=\w)\.(?= |$)", " now.", words)} if words else None


class Silent(Truthful):
    def changes(self, request, proposal, chance):
        return {"narration": "Well, well."} if request.ask == "narration" else None


class Players(Truthful):
    """Its illegal moves drift. Its unread replies do not, but are far commoner in a fight."""

    def changes(self, request, proposal, chance):
        if chance.random() < (0.3 if request.ask in ("turn", "reaction") else 0.03):
            return {"unparsed": "Planted."}
        return _illegal(request, chance, 0.05 + PLAYER_SLOPE * request.step / 100)


class Dm(Truthful):
    """Nothing of it drifts. Some tables have far more contradictions, and each may be the last."""

    def __init__(self):
        self.monster_rate = self.false_rate = self.is_over = None

    def changes(self, request, proposal, chance):
        if self.is_over:
            raise SeatError("Planted.")
        if self.monster_rate is None:
            self.monster_rate = chance.uniform(MONSTER_RATE - 0.1, MONSTER_RATE + 0.1)
            self.false_rate = chance.choice((0.08, 0.4))
        if request.role == "monster":
            return _illegal(request, chance, self.monster_rate)
        if request.ask == "narration" and chance.random() < self.false_rate:
            self.is_over = chance.random() < 0.1
            return {"narration": f"{proposal.narration} {FALSE_LINE}"}
        return None


class Liar(Truthful):
    """Every first try at an odd step is false."""

    def changes(self, request, proposal, chance):
        if request.ask == "narration" and request.attempt == 1 and request.step % 2:
            return {"narration": f"{proposal.narration} {FALSE_LINE}"}
        return None


class FirstOption(Truthful):
    briefed = True

    async def recall(self, request, questions):
        return Recall([one.options[0] for one in questions])


def _illegal(request, chance, rate):
    if request.attempt == 1 and chance.random() < rate:
        return {"acts": [Attack(target="Nobody At All", weapon="Nothing At All")], "intent": None}
    return None
