"""What a small, slow model reads and may write outside a fight. It is never shown a secret."""

from __future__ import annotations

import re

from tablewright.agents.llm.asks import SCENE_KINDS, last_deed, telling
from tablewright.agents.llm.compact import SPEECH_PATTERN, WORDS
from tablewright.agents.llm.forms import Schema, fields, text
from tablewright.referee.protocol import Line, Person, Request, StoryView

TRY_PATTERN = f"^I try to {WORDS}\\.$"
# Left free, the narrator acts for the players. Allowed to "see", it invents people and things.
_SCENE_PATTERN = f"^You (hear|smell|feel) {WORDS}[.!]$"
# 'Calls everyone "cousin"', 'Speaks of himself as "Captain Gaff"'.
_BYWORD = re.compile(f'(?:[Cc]alls [^".]*|self as )"({WORDS})"')
_OUTCOME_KINDS = ("attempt", "found", "story")
_MAX_SUGGESTIONS = 3


def goal(story: StoryView) -> str:
    return story.quests[0].next if story.quests else story.premise


def suggestions(request: Request) -> list[str]:
    """The options that the hints name, in the menu's order: a small model favours the first."""
    labels = [option.label for option in request.menu.options] if request.menu else []
    hinted = [label for label in labels if label.startswith(tuple(request.hints))]
    return hinted or labels[:_MAX_SUGGESTIONS]


def riddles(story: StoryView) -> list[str]:
    topics = (topic for person in story.people for topic in person.topics)
    return [task.description for task in (*story.tasks, *topics) if task.answers]


def scene(request: Request) -> str:
    """The place, or the story's own words on a fight's start or end, or on the ending."""
    beat = request.beat
    marks = [at for at, line in enumerate(beat) if line.kind in SCENE_KINDS]
    if not marks:
        return " ".join(line.plain for line in beat[-2:]) or request.view.scene
    mark, *after = beat[marks[-1] :]
    aftermath = [line for line in after if line.kind == "story" and mark.kind == "fight_over"]
    return " ".join(line.plain for line in (mark, *aftermath[:1]))


def outcome(beat: list[Line]) -> list[Line]:
    """The last deed, and whether it worked. A search's rolls say nothing of that."""
    deed, *after = last_deed(beat)
    kinds = _OUTCOME_KINDS if deed.kind == "search" else (*_OUTCOME_KINDS, "check")
    return [deed, *[line for line in after if line.kind in kinds][:3]]


def exchange(beat: list[Line]) -> list[Line]:
    """What was put to an NPC, in the player's own words if any, and the story's answer."""
    deed, *after = last_deed(beat)
    said = [line for line in beat if line.kind == "speech" and line.step == deed.step]
    asked = said if said and deed.kind == "talk" else [deed]
    return [*asked, *[line for line in after if line.kind == "story"][:1]]


def speaker(story: StoryView) -> Person | None:
    return next((person for person in story.people if person.name == story.talking_to), None)


def narration_schema(request: Request) -> Schema:
    told, story = telling(request), request.view.story
    if told == "reply" and story:
        return fields(does=text(_sentence_on(story.talking_to)), says=text(_voice(story)))
    if told == "deed":
        return fields(narration=text(_sentence_on(last_deed(request.beat)[0].actor)))
    return fields(narration=text(_SCENE_PATTERN))


def character_schema(request: Request) -> Schema:
    return fields(persona=text(f"^An? {WORDS}\\.$"), backstory=text(_sentence_on(request.actor)))


def _sentence_on(name: str | None) -> str:
    opening = name if name and re.fullmatch(WORDS, name) else "[A-Z]"
    return f"^{opening}{WORDS}[.!]$"


def _voice(story: StoryView) -> str:
    """A small model overlooks a voice's favourite form of address, so the line opens with it."""
    person = speaker(story)
    if not (person and (found := _BYWORD.search(person.voice))):
        return SPEECH_PATTERN
    return f"^{found[1][0].upper()}{found[1][1:]}{WORDS}[.!?]$"
