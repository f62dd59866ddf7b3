"""Bounds on what the embedded server may write under the full prompts.

Left free, a small model copies its prompt until the token limit, and never opens a section.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from tablewright.agents.llm.asks import form_of
from tablewright.agents.llm.compact import WORDS
from tablewright.agents.llm.forms import Schema, fields, one_of, spelling
from tablewright.agents.llm.tags import TAGS_BY_TOOL
from tablewright.referee.protocol import Context, Question, Request

_SENTENCE = f"[A-Z]{WORDS}[.!?]"
_PATTERNS = {
    "narration": f"^{_SENTENCE}( {_SENTENCE})?$",
    "summary": f"^{_SENTENCE}( {_SENTENCE}){{0,2}}$",
    "backstory": f"^{_SENTENCE}( {_SENTENCE})?$",
    # Or it narrates in a player's place, and repeats the question that it was asked.
    "say": f"^((I|We|Let)[ ']|My ){WORDS}[.!?]$",
    **dict.fromkeys(("tries", "persona", "text", "statement"), f"^{_SENTENCE}$"),
    "chronicle": f"^({_SENTENCE})?$",
}
# It opens with a letter, a digit or a plus, or it would be a scrap of JSON or a copied "...".
_OTHER_TEXT = r'^[^\x00-\x2a\x2c-\x2f\x3a-\x40\x5b-\x60\x7b-\x7f][^\x00-\x1f\x7f"\\]{0,99}$'
_MAX_ITEMS = {"acts": 3, "calls": 1, "suggestions": 1}
_USUAL_MAX_ITEMS = 3
_SPARE = ("calls", "chronicle")
_WAYS_TO_MOVE = ("to", "toward", "away_from")


class Reins(NamedTuple):
    schema: Schema  # For the record.
    grammar: str  # For the server.
    length: int = 1  # As a multiple of the usual limit on a reply.


def reins_for(
    request: Request, schema: Schema | None, questions: Sequence[Question]
) -> Reins | None:
    if not (request.context and request.context.switches.json_schema):
        return None
    if schema is None:
        if form_of(request) != "sections":
            return None
        grammar = sections_grammar(request.context)
        return Reins({"grammar": grammar}, grammar)
    held = with_questions(schema, questions) if questions else reined(request, schema)
    return Reins(held, json_grammar(held), 2 if questions else 1)


def reined(request: Request, schema: Schema) -> Schema:
    bounded: Schema = _bounded(schema, "")
    for form in bounded.get("$defs", {}).values():
        # Made to write a field that it has no use for, it fills it with something that is refused.
        form["required"] = [name for name, one in form["properties"].items() if _is_needed(one)]
    if "chronicle" in bounded["properties"]:
        # Barred from ending its reply, it makes up a call. After a result, it repeats the call.
        bounded["required"] = [one for one in bounded["required"] if one not in _SPARE]
        if request.context and request.context.chain:
            bounded["properties"].pop("calls", None)
    if move := bounded.get("$defs", {}).get("Move"):
        bounded["$defs"]["Move"] = {"anyOf": [_going(move, way) for way in _WAYS_TO_MOVE]}
    if request.menu is None or "action" not in bounded["properties"]:
        return bounded
    # Each extra field is written only with the action that calls for it.
    parts = dict(bounded["properties"])
    labels = parts.pop("action")["enum"]
    tries, query = parts.pop("tries", None), parts.pop("query", None)
    free = [one.label for one in request.menu.options if one.name == "Improvise" and tries]
    rest = (one for one in labels if spelling(one) not in map(spelling, free))
    forms = [fields(action=one_of(rest), **parts)]
    if free and tries:
        forms.append(fields(action=one_of(free), tries=tries))
    if query and not (request.context and request.context.chain):  # It would only ask again.
        forms.append(fields(query={"anyOf": query["anyOf"][1:]}))
    return {"anyOf": forms, "$defs": bounded.get("$defs", {})}


def with_questions(probe: Schema, questions: Sequence[Question]) -> Schema:
    """A small model cannot tell which question a number stands for, so it restates each."""
    parts: dict[str, Schema] = {}
    for question, (number, answer) in zip(questions, probe["properties"].items(), strict=True):
        parts |= {f"Q{number}": one_of([question.text]), number: answer}
    return fields(**parts)


def json_grammar(schema: Schema) -> str:
    """Given the schema itself, the server would let a fifth of each reply go on indentation."""
    from xllamacpp import json_schema_to_grammar  # type: ignore[import-untyped]

    return str(json_schema_to_grammar({**schema, "x-guidance": {"whitespace_flexible": False}}))


def _going(move: Schema, way: str) -> Schema:
    """Offered all three ways at once, it fills in each."""
    return fields(do=move["properties"]["do"], **{way: move["properties"][way]["anyOf"][0]})


def _is_needed(field: Schema) -> bool:
    return field.get("type") != "boolean" and {"type": "null"} not in field.get("anyOf", ())


def _bounded(schema: Any, name: str) -> Any:
    if isinstance(schema, list):
        return [_bounded(part, name) for part in schema]
    if not isinstance(schema, dict):
        return schema
    bounded = {
        key: {inner: _bounded(one, inner) for inner, one in part.items()}
        if key in ("properties", "$defs")
        else _bounded(part, name)
        for key, part in schema.items()
    }
    if schema.get("type") == "array" and "minItems" not in schema:
        most = _MAX_ITEMS.get(name, _USUAL_MAX_ITEMS)
        bounded["maxItems"] = min(most, schema.get("maxItems", most))
    elif schema.get("type") == "string" and "enum" not in schema:
        bounded["pattern"] = _PATTERNS.get(name, _OTHER_TEXT)
    return bounded


def sections_grammar(context: Context) -> str:
    """In llama.cpp's GBNF. It holds the headings and the tags' names, and not what they say."""
    tags = [tag for tool in context.tools for tag in TAGS_BY_TOOL.get(tool, ())]
    named = " | ".join(f'"{tag}"' for tag in dict.fromkeys(tags))
    mechanics = (
        f'"NONE" | ({named}) ": " [^\\n]{{1,80}}' if tags and not context.last_beat else '"NONE"'
    )
    suggestion = '"[SUGGESTIONS]\\n- " sentence (" (roll)" | " (no roll)") "\\n"'
    return "\n".join(
        [
            'root ::= "[NARRATIVE]\\n" sentence (" " sentence)? '
            + '"\\n[MECHANICS]\\n" mechanics "\\n" '
            + (suggestion if context.switches.suggestions else "")
            + ' "[CHRONICLE]\\n" ("NONE" | sentence)',
            f"mechanics ::= {mechanics}",
            f"sentence ::= [A-Z] {WORDS} [.!?]",
        ]
    )
