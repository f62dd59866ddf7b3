"""The finer kinds of request, which the prompt, the reply's schema and its reader must agree on."""

from __future__ import annotations

from typing import Literal

from tablewright.referee.protocol import Create, Improvise, Line, Option, Request

Telling = Literal["fight", "scene", "reply", "deed"]
SCENE_KINDS = ("room", "fight", "fight_over", "ending")
_DEED_KINDS = ("try", "talk", "search", "improvise", "belongings", "cast", "use")
_FOOTWORK = ("move", "wield", "drop", "effect_end")
_ADDRESSES = ("talk", "belongings")
QUERIES = ("query_lore", "look_up", "challenge")
# Each is the name of a file under prompts/full/reply/, but for a summary.
Form = Literal[
    "acts", "intents", "menu", "creation", "backstory", "tools", "native", "sections", "summary"
]
_DM_FORMS: dict[str, Form] = {"json": "tools", "tools": "native", "sections": "sections"}


def form_of(request: Request) -> Form:
    if request.ask == "summary":
        return "summary"
    if request.menu:
        return "backstory" if unwritten_character(request) else "menu"
    if request.role == "dm":
        return _DM_FORMS[request.context.switches.format if request.context else "json"]
    if request.ask == "creation":
        return "creation"
    return "acts" if request.ask in ("turn", "reaction") else "intents"


def queries_of(request: Request) -> list[str]:
    return [name for name in request.context.tools if name in QUERIES] if request.context else []


def telling(request: Request) -> Telling:
    """What a narration is chiefly about. A scene is an arrival, an ending, or a fight's edge."""
    story = request.view.story
    if story is None or request.phase == "combat":
        return "fight"
    deed = last_deed(request.beat)
    if not deed or any(line.kind in SCENE_KINDS for line in request.beat):
        return "scene"
    return "reply" if story.talking_to and deed[0].kind in _ADDRESSES else "deed"


def last_deed(beat: list[Line]) -> list[Line]:
    """The last thing that a character set out to do, and all that came of it."""
    starts = [at for at, line in enumerate(beat) if line.kind in _DEED_KINDS and line.actor]
    # Later ones of the same step follow from the first, as a reroll does from an attempt.
    return next((beat[at:] for at in starts if beat[at].step == beat[starts[-1]].step), [])


def worth_telling(beat: list[Line]) -> list[Line]:
    """Without footwork, or talk that the last speaker's has overtaken."""
    last_spoke = max((line.step for line in beat if line.kind == "speech"), default=0)
    return [
        line
        for line in beat
        if line.kind not in _FOOTWORK and (line.kind != "speech" or line.step == last_spoke)
    ] or beat


def unwritten_character(request: Request) -> Create | None:
    """Creation's last menu has one option, whose stock backstory is for the model to replace."""
    options = request.menu.options if request.menu else []
    intent = options[0].intent if len(options) == 1 else None
    return intent if isinstance(intent, Create) and intent.backstory else None


def needs_words(option: Option) -> bool:
    """Its text is a stock one, in place of what the model means to try."""
    return isinstance(option.intent, Improvise) and option.name != "Suggestion"
