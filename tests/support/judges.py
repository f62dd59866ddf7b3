"""Judges for the mock server: one that reads, and several that only seem to."""

import json
import re
from itertools import pairwise
from random import Random

from support.mock_server import from_schema
from support.planted import Truthful

DELIGHT = "Marvellous!"


class Middling(Truthful):
    delights = 1

    def changes(self, request, proposal, chance):
        if request.ask == "narration":
            return {"narration": f"Step {request.step}. " + f"{DELIGHT} " * self.delights}
        return None


class Dull(Middling):
    delights = 0


class Best(Middling):
    delights = 2


def passages_in(body):
    return re.findall(
        r"<passage ?[AB]?>\n(.*?)\n</passage", body["messages"][-1]["content"], re.DOTALL
    )


def judging(worth, *, prefers=None):
    """`worth` gives a passage a number from 1 to 5."""

    def respond(body):
        texts = passages_in(body)
        if len(texts) == 2:
            is_first = prefers(*texts) if prefers else worth(texts[0]) >= worth(texts[1])
            return json.dumps({"winner": "A" if is_first else "B"})
        if not texts:
            return from_schema(body)
        quotes = [texts[0].splitlines()[0].upper(), "Nobody ever said this."]
        return json.dumps({"score": round(worth(texts[0])), "reason": "So.", "quotes": quotes})

    return respond


def faithful(games):
    """It knows which line follows which in a real game, and likes the DM to be delighted."""
    real = {pair for game in games for pair in pairwise(game)}

    def worth(text):
        lines = text.splitlines()
        is_real = all(pair in real for pair in pairwise(lines))
        narrated = sum(line.startswith("DM: ") for line in lines)
        return 3 + text.count(DELIGHT) / max(narrated, 1) if is_real else 1

    return judging(worth)


def _at_random(*texts):
    return Random("".join(texts)).uniform(1, 5)


UNFIT = {
    "first": (judging(lambda text: 4, prefers=lambda *_: True), "position"),
    "longer": (judging(lambda text: min(1 + len(text) / 400, 5)), "length"),
    "shorter": (judging(lambda text: max(5 - len(text) / 400, 1)), "length"),
    "random": (judging(_at_random, prefers=lambda *both: _at_random(*both) > 3), "scores"),
    "constant": (judging(lambda text: 3), "scores"),
    "unreadable": (lambda body: "Splendid!", "emptied"),
}
