"""What a table's events call for: its scenes, and who says what."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tablewright.referee.rows import Event

BEFORE_ANY_ROOM = 0


@dataclass
class Scene:
    """One stay in a room, or a single fight."""

    seq: int
    description: str
    image: str = ""  # The DM's last cue of each kind.
    sound: str = ""


class Speech(NamedTuple):
    seq: int
    npc: str | None  # None is the narrator.
    words: str


def scenes_in(events: Sequence[Event], opening: str) -> list[Scene]:
    scenes = [Scene(BEFORE_ANY_ROOM, opening)]
    descriptions: dict[str, str] = {}
    for event in events:
        payload = event.payload
        if event.kind == "room":
            if payload["first"]:  # A return is told in brief.
                descriptions[payload["name"]] = payload["text"]
            scenes.append(Scene(event.seq, descriptions.get(payload["name"], payload["text"])))
        elif event.kind == "cue":
            setattr(scenes[-1], payload["medium"], payload["cue"])
    return scenes[1:] or scenes


def speeches_in(events: Sequence[Event]) -> Iterator[Speech]:
    for event in events:
        payload = event.payload
        if event.kind != "narration":
            continue
        npc, words = payload.get("npc"), payload["text"]
        if npc:
            words = words.removeprefix(f'{npc} says: "').removesuffix('"')
        if any(char.isalnum() for char in words):
            yield Speech(event.seq, npc, words)
