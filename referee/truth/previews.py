"""A narration that is only proposed, beside the record as it stands."""

from __future__ import annotations

from collections.abc import Sequence

from tablewright.referee.protocol import CallCheck, Case, Proposal, SureRuling, Telling
from tablewright.referee.rows import Event
from tablewright.referee.seats.narrator import as_told, calls_of
from tablewright.referee.story.schema import Playable
from tablewright.referee.truth.witness import Witness


class Previews:
    def __init__(self, played: Playable) -> None:
        self._witness, self._read = Witness(played), 0

    def case(self, events: Sequence[Event], proposal: Proposal) -> Case | None:
        """None if it tells nothing, or also gives a ruling that would outdate the record."""
        for event in events[self._read :]:
            self._witness.see(event)
        self._read = len(events)
        calls = calls_of(proposal)
        told = [as_told(call) for call in calls if isinstance(call, Telling)]
        if not told or any(isinstance(call, SureRuling) for call in calls):
            return None
        pending = [call for call in calls if isinstance(call, CallCheck)]
        return self._witness.case(proposal.step, "\n".join(told), pending)
