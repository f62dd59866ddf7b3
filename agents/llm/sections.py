"""The DM's reply as four text sections, for a model with neither tool calls nor a JSON schema."""

from __future__ import annotations

import re
from typing import Any

from tablewright.agents.gateway.unreadable import UnreadableError
from tablewright.agents.llm.tags import TAG_NAMES, calls_in, is_blank, is_nothing
from tablewright.referee.protocol import Request

_NAMES = "NARRATIVE|NARRATION|MECHANICS?|SUGGESTIONS?|CHRONICLE"
_SPELLINGS = {"NARRATION": "NARRATIVE", "MECHANIC": "MECHANICS", "SUGGESTION": "SUGGESTIONS"}
_OPENING = r"^(?:[ \t#*_>-]|\d[.)]){0,12}"
# In brackets anywhere, or else opening its line and set off as Markdown or by a colon.
_HEADING = re.compile(
    rf"(?:(?:{_OPENING}|[*_]{{0,2}})\[ ?({_NAMES}) ?\]|{_OPENING}({_NAMES})(?=[*_ ]{{0,4}}(?::|$)))"
    r"(?:[*_]{0,2}:)?[*_]{0,2}",
    re.IGNORECASE | re.MULTILINE,
)
_TAGS = "|".join(TAG_NAMES)
_NEXT_TAG = re.compile(rf"[,;]? (?=\[?(?:{_TAGS}):)")
# A tag, or a heading of the model's own, whose words are perhaps not for the players.
_STRAY = re.compile(
    rf"(?:{_OPENING}|\[)(?:{_TAGS})\**:|{_OPENING}\[[A-Z][A-Z' _]{{2,30}}\]"
    rf"|{_OPENING}\[?(?i:(?:[dg]m(?:'s)?|private|secret) (?:notes?|only|plan))\b",
    re.MULTILINE,
)
_TRIMMINGS = re.compile(rf"```\w*|\[/(?:{_NAMES})\]|^[-=*_]{{3,}}$", re.IGNORECASE | re.MULTILINE)
_BRACKETED = re.compile(rf"\[\s*(/?(?:{_NAMES}))\s*\]", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*\u2022]|\d{1,2}[.)])\s*")
_FLAG = re.compile(
    r"[(\[][^()\[\]]{0,60}?(?<![a-z])(?:roll|check|dc)[^()\[\]]{0,60}[)\]]"
    r"|(?:[|\u2014\u2013.,;:]| -) ?(?:"
    r"(?:no|does ?n.?o?t|needs?|requires?)[ _][^|.]{0,30}?(?<![a-z])(?:roll|check)\b"
    r"|roll(?= ?(?:[:=]|required|needed|not |\.?$))|DC ?\d"
    r")[^|]{0,40}$"
    r"|[|\u2014\u2013] ?roll\b[^|]{0,40}$|\U0001f3b2",
    re.IGNORECASE,
)
_DENIAL = re.compile(
    r"(?:\bno|\bnot|n.t|\bwithout)[ _-](?:\w+ ){0,3}(?:roll|check|dc)"
    r"|(?:roll|check)(?:[ _]required|[ _]needed)?\W{1,3}(?:no|not|false|none|n/a)\b",
    re.IGNORECASE,
)


def disarmed(text: str) -> str:
    """A heading that a player typed must not be there for the DM to copy."""
    return _BRACKETED.sub(r"(\1)", text)


def read_sections(request: Request, reply: str) -> dict[str, Any]:
    """The same fields as the DM's reply in JSON."""
    preamble, *parts = _HEADING.split(_TRIMMINGS.sub("", reply.replace("\r\n", "\n")))
    sections: dict[str, str] = {}
    for bracketed, bare, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        name = (bracketed or bare).upper()
        name = _SPELLINGS.get(name, name)
        if name in sections:
            raise UnreadableError(f"The reply has two {name} sections.")
        sections[name] = "" if is_blank(body) else body.strip()
    if not sections:
        raise UnreadableError("The reply has no sections. Open it with the NARRATIVE heading.")
    narration = sections.get("NARRATIVE", preamble.strip())
    offers, chronicle = sections.get("SUGGESTIONS", ""), sections.get("CHRONICLE", "")
    if stray := _STRAY.search(f"{narration}\n{offers}\n{chronicle}"):
        raise UnreadableError(
            f'"{stray[0].strip()}" is out of place. Keep to the four headings, and put tags and '
            "notes under MECHANICS."
        )
    tags = [
        tag for line in _entries(sections.get("MECHANICS", "")) for tag in _NEXT_TAG.split(line)
    ]
    return {
        "narration": narration,
        "calls": calls_in(request, [tag for tag in tags if not is_nothing(tag)]),
        "suggestions": [_suggestion(line) for line in _entries(offers) if not is_nothing(line)],
        "chronicle": " ".join(_entries(chronicle)),
    }


def _entries(section: str) -> list[str]:
    lines = (_BULLET.sub("", line.strip().replace("**", "")) for line in section.splitlines())
    return [line for line in lines if not is_blank(line)]


def _suggestion(line: str) -> dict[str, Any]:
    flags = _FLAG.findall(line)
    needs_roll = any(not _DENIAL.search(flag) for flag in flags)
    return {"text": _FLAG.sub("", line).strip(" |:-\u2014\"'"), "roll": needs_roll}
