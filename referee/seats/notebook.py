"""The DM's standing suggestions and private notes, read from the events."""

from __future__ import annotations

from collections import deque

from tablewright.referee.game import Game
from tablewright.referee.protocol import Suggestion
from tablewright.referee.seats.keywords import stems

MAX_NOTES = 6
_SCENE_CHANGES = ("room", "fight", "fight_over", "restart")
_SHARE_THAT_MATCHES = 0.7  # Of a suggestion's words. With its verb, more than half will do.


class Notebook:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._read = 0
        self._suggestions: list[Suggestion] = []
        self._flagged: dict[str, None] = {}  # They outlast the list that they came in.
        self._arc = ""
        self._later: deque[str] = deque(maxlen=MAX_NOTES)

    def suggestions(self) -> list[Suggestion]:
        self._catch_up()
        return self._suggestions

    def notes(self) -> tuple[str, list[str]]:
        """The plan for the arc, and the latest notes for later."""
        self._catch_up()
        return self._arc, list(self._later)

    def needing_a_roll(self, words: str) -> str | None:
        """The flagged suggestion of this scene that these words take up."""
        self._catch_up()
        if not self._flagged:
            return None
        said = set(stems(words))
        for text in self._flagged:
            in_order = stems(text)
            wanted, verb = set(in_order), set(in_order[:1])
            shared = len(wanted & said) / len(wanted) if wanted else text.lower() in words.lower()
            if shared >= _SHARE_THAT_MATCHES or (shared > 0.5 and verb <= said):
                return text
        return None

    def _catch_up(self) -> None:
        for event in self._game.events[self._read :]:
            if event.kind in _SCENE_CHANGES:
                self._suggestions, self._flagged = [], {}
            elif event.kind == "suggestions":
                self._suggestions = [Suggestion(**one) for one in event.payload["suggestions"]]
                self._flagged |= {one.text: None for one in self._suggestions if one.roll}
            elif event.kind == "chapter":
                self._arc = ""
            elif event.kind == "jot" and event.payload["about"] == "arc":
                self._arc = event.payload["note"]
            elif event.kind == "jot":
                self._later.append(event.payload["note"])
        self._read = len(self._game.events)
