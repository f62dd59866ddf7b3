"""A baseline's move with as many words as a model would add, so that prompts have their size."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from tablewright.referee.protocol import Narrate, Proposal, Request, Suggestion

SPEECH_WORDS, NARRATION_WORDS, SUGGESTION_WORDS = 13, 55, 6


def with_words(
    request: Request, proposal: Proposal, rolls: Sequence[bool] = (True, False, False)
) -> Proposal:
    """A narration has a suggestion for each of `rolls`, which says whether it needs one."""
    chance, vocabulary = Random(request.sampling_seed), request.view.scene.split() or ["word"]

    def words(count: int) -> str:
        return " ".join(word[:20] for word in chance.choices(vocabulary, k=count))

    if request.ask == "narration":
        offered = [Suggestion(text=words(SUGGESTION_WORDS), roll=roll) for roll in rolls]
        return request.propose(calls=[Narrate(text=words(NARRATION_WORDS), suggestions=offered)])
    speaks = request.ask in ("turn", "spotlight", "vote")
    return proposal.model_copy(update={"say": words(SPEECH_WORDS)}) if speaks else proposal
