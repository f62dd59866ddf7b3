"""The DM's reply as four text sections, for a model with neither tool calls nor a JSON schema."""

from __future__ import annotations

import re
from typing import Any

from tablewright.agents.llm.tags import calls_in, is_nothing
from tablewright.agents.llm.unreadable import UnreadableError
from tablewright.referee.protocol import Request

_NAMES = "NARRATIVE|NARRATION|MECHANICS|SUGGESTIONS|CHRONICLE"
# In brackets, or set off as Markdown or by a colon. It must open its line.
_HEADING = re.compile(
    rf"^[ \t#*_>]{{0,12}}(?:\[ ?({_NAMES}) ?\]|({_NAMES})(?=[*_ ]{{0,4}}(?::|$)))"
    r"(?:[*_]{0,2}:)?[*_]{0,2}",
    re.IGNORECASE | re.MULTILINE,
)
_TRIMMINGS = re.compile(rf"```\w*|\[/(?:{_NAMES})\]|^[-=*_]{{3,}}$", re.IGNORECASE | re.MULTILINE)
_BRACKETED = re.compile(rf"\[\s*(/?(?:{_NAMES}))\s*\]", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*\u2022]|\d{1,2}[.)])\s*")
_FLAG = re.compile(
    r"[(\[][^()\[\]]{0,60}?\b(?:roll|check|dc)[^()\[\]]{0,60}[)\]]"
    r"|[|\u2014\u2013-] ?(?:no |needs a |needs |requires[ _](?:a )?)?roll\b[^|]{0,40}$"
    r"|\U0001f3b2",
    re.IGNORECASE,
)
_DENIAL = re.compile(r"\b(?:no|not|false|none|without)\b|no_roll", re.IGNORECASE)


def disarmed(text: str) -> str:
    """A heading that a player typed must not be there for the DM to copy."""
    return _BRACKETED.sub(r"(\1)", text)


def read_sections(request: Request, reply: str) -> dict[str, Any]:
    """The same fields as the DM's reply in JSON."""
    preamble, *parts = _HEADING.split(_TRIMMINGS.sub("", reply.replace("\r\n", "\n")))
    sections: dict[str, str] = {}
    for bracketed, bare, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        name = (bracketed or bare).upper().replace("NARRATION", "NARRATIVE")
        if name in sections:
            raise UnreadableError(f"The reply has two {name} sections.")
        sections[name] = "" if is_nothing(body) else body.strip()
    if not sections:
        raise UnreadableError("The reply has no sections. Open it with the NARRATIVE heading.")
    return {
        "narration": sections.get("NARRATIVE", preamble.strip()),
        "calls": calls_in(request, _entries(sections.get("MECHANICS", ""))),
        "suggestions": [_suggestion(line) for line in _entries(sections.get("SUGGESTIONS", ""))],
        "chronicle": " ".join(_entries(sections.get("CHRONICLE", ""))),
    }


def _entries(section: str) -> list[str]:
    lines = (_BULLET.sub("", line.strip().replace("**", "")) for line in section.splitlines())
    return [line for line in lines if not is_nothing(line)]


def _suggestion(line: str) -> dict[str, Any]:
    flags = _FLAG.findall(line)
    needs_roll = any(not _DENIAL.search(flag) for flag in flags)
    return {"text": _FLAG.sub("", line).strip(" |:-\u2014\"'"), "roll": needs_roll}
