"""Tools: how the DM tells and steers the story, and how any seat consults the record."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from tablewright.referee.protocol.rulings import CallCheck, SureRuling
from tablewright.referee.protocol.terms import Message, Name, Names, Text, none_yet

MAX_CALLS = 8  # In one beat.
MAX_DM_BEATS = 6  # In one step.
MAX_BEATS = 3  # For any other seat: two of queries, and its move.
MAX_QUESTIONS = 5
MAX_SUGGESTIONS = 6
MAX_REMARK_CHARS = 400
OWN_TOOLS = ("narrate", "speak", "roll", "cue", "jot")  # The DM always has them.
FIGHT_RULINGS = ("call_check", "hurt", "heal", "impose", "grant", "concentration")
RULING_TOOLS = (
    *FIGHT_RULINGS,
    *("confiscate", "introduce", "update_npc", "establish", "advance_quest", "reveal"),
    "start_fight",
)

Remark = Annotated[str, Field(max_length=MAX_REMARK_CHARS)]
Topic = Literal["sheet", "stock", "room", "creatures", "facts", "history", "secrets", "plan"]


class Suggestion(Message):
    """Something that a player might try next, and whether it needs a roll."""

    text: Name
    roll: bool = False


class Narrate(Message):
    """Tell the players what happens. `chronicle` is a line for the campaign log."""

    do: Literal["narrate"] = "narrate"
    text: Text
    suggestions: Annotated[list[Suggestion], Field(max_length=MAX_SUGGESTIONS)] = none_yet()
    chronicle: Remark = ""


class Speak(Message):
    """The words of an NPC or a monster that is here."""

    do: Literal["speak"] = "speak"
    npc: Name
    text: Text


class Roll(Message):
    """Dice such as "2d6+1", to decide something by chance. They change nothing by themselves."""

    do: Literal["roll"] = "roll"
    dice: Name
    reason: Name = ""


class Cue(Message):
    """A picture of the scene, or an ambient sound, in words."""

    do: Literal["cue"] = "cue"
    medium: Literal["image", "sound"]
    text: Remark


class Jot(Message):
    """A private note: the DM's plan for this `arc`, which replaces the last, or one for `later`."""

    do: Literal["jot"] = "jot"
    about: Literal["arc", "later"]
    text: Remark


class QueryLore(Message):
    """Entries by their names, or those that best answer each question."""

    do: Literal["query_lore"] = "query_lore"
    names: Annotated[list[Name], Field(max_length=MAX_QUESTIONS)] = none_yet()
    questions: Annotated[list[Remark], Field(max_length=MAX_QUESTIONS)] = none_yet()
    # What the search found. The referee fills it in, so that a replay needs no index.
    found: SkipJsonSchema[Names | None] = None


class LookUp(Message):
    """Parts of the present state. The DM names `who` for a sheet or a stock."""

    do: Literal["look_up"] = "look_up"
    topics: Annotated[list[Topic], Field(max_length=8)]
    who: Name | None = None


class Challenge(Message):
    """Dispute something that was said. The referee answers from the record, for all to hear."""

    do: Literal["challenge"] = "challenge"
    statement: Remark
    found: SkipJsonSchema[Names | None] = None


Query = QueryLore | LookUp | Challenge
Telling = Narrate | Speak
Call = Annotated[
    Telling | Roll | Cue | Jot | Query | SureRuling | CallCheck, Field(discriminator="do")
]
Calls = Annotated[list[Call], Field(max_length=MAX_CALLS)]
