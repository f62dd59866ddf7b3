"""What each side has witnessed, and the beats that the DM is asked to narrate."""

from __future__ import annotations

from bisect import bisect_right

from tablewright.referee.game import Game
from tablewright.referee.moment import Ask, Flow
from tablewright.referee.protocol import DM_SEAT, Line, Proposal
from tablewright.referee.refusal import RefusalError
from tablewright.referee.rules.senses import HIDDEN
from tablewright.referee.state import Side
from tablewright.referee.views.lines import tell

DEEDS_PER_BEAT = 4
THE_DM = "the DM"  # As the actor of an event.
WHAT_HAPPENED = "Narrate what has just happened."
_DEEDS = ("attack", "cast", "use")
_TURNING_POINTS = ("downed", "death")
_UNSEEN_WHEN_HIDDEN = ("move", "displaced", "use", "wield", "cut_short")
_NOT_NARRATED = (
    *("speech", "narration", "turn", "round", "initiative", "cut_short", "unsupported"),
    *("motion", "decision", "guardrail", "xp"),
)


class Chronicle:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._narrated = len(game.events)
        self._told = 0
        self._hidden: set[str] = set()
        self._sides: dict[
            str, Side
        ] = {}  # Kept here, as a creature may have left when it is told of.
        self._beat_has_party_secret = False
        # Each line, with its event's number and the only side that witnessed it, if only one did.
        self._lines: list[tuple[int, Line, Side | None]] = []

    def _catch_up(self) -> None:
        for event in self.game.events[self._told :]:
            if event.kind == "join":
                self._hidden.discard(event.payload["actor"])
                self._sides[event.payload["actor"]] = (event.changes[0][2] or {})["side"]
            elif event.kind == "restart":
                self._hidden.clear()
            about_hiding = event.payload.get("name") == HIDDEN
            if about_hiding and event.kind == "effect_end":
                self._hidden.discard(event.payload["actor"])
            if line := tell(event):
                self._lines.append((event.seq, line, self._only_witness(line)))
            if about_hiding and event.kind == "effect":
                self._hidden.add(event.payload["actor"])
        self._told = len(self.game.events)

    def _only_witness(self, line: Line) -> Side | None:
        """The narrator is told the party's hidden deeds, so the foes must not hear them retold."""
        if line.kind == "narration":
            is_secret, self._beat_has_party_secret = self._beat_has_party_secret, False
            return "party" if is_secret else None
        if line.kind == "guardrail" or line.actor == THE_DM:
            return "foes"  # That is, the DM alone.
        if line.actor not in self._hidden or line.kind not in _UNSEEN_WHEN_HIDDEN:
            return None
        side = self._sides[line.actor]
        self._beat_has_party_secret |= side == "party"
        return side

    def history(self, side: Side | None, count: int) -> list[Line]:
        """With no side, the DM's, who sees all. It leaves out a beat that is yet to be narrated."""
        if not count:
            return []
        self._catch_up()
        witnessed: list[Line] = []
        for seq, line, only in reversed(self._lines):
            if len(witnessed) == count:
                break
            if only in (None, side) if side else seq <= self._narrated:
                witnessed.append(line)
        return witnessed[::-1]

    def beat(self, *, with_speech: bool = False) -> list[Line]:
        """What the players could see of everything since the last narration."""
        self._catch_up()
        start = bisect_right(self._lines, self._narrated, key=lambda told: told[0])
        return [
            line
            for _, line, only in self._lines[start:]
            if only != "foes"
            and (line.kind not in _NOT_NARRATED or (with_speech and line.kind == "speech"))
        ]

    def narrate_if_due(self, closing: bool) -> Flow[None]:
        kinds = [event.kind for event in self.game.events[self._narrated :]]
        deeds = sum(kind in _DEEDS for kind in kinds)
        turned = any(kind in _TURNING_POINTS for kind in kinds)
        if turned or deeds >= (1 if closing else DEEDS_PER_BEAT):
            yield from self.narrate(WHAT_HAPPENED)

    def narrate(self, question: str) -> Flow[None]:
        text: str | None = yield Ask("narration", None, question, _accept)
        summary = " ".join(line.plain for line in self.beat()) if text is None else text
        self.game.emit("narration", {"seat": DM_SEAT, "text": summary, "fallback": text is None})
        self._narrated = len(self.game.events)


def _accept(proposal: Proposal) -> str:
    if proposal.acts or proposal.before or proposal.after:
        reason = "The DM is asked to narrate, and nobody acts now."
        raise RefusalError("out_of_turn", reason, "give only `narration`.")
    if not proposal.narration.strip():
        raise RefusalError("no_narration", "The narration is empty.", "tell what has happened.")
    return proposal.narration.strip()
