"""What every question from the analysis to a chat model shares: its prompt, and its quotations."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

_MARKS = {"'": "['\u2018\u2019]", '"': '["\u201c\u201d]'}
_PLAIN = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


def messages_from(package: str, name: str, /, **values: Any) -> list[dict[str, str]]:
    """One for each block of a file in the package's `prompts`, which is named for its role."""
    template = _prompts(package).get_template(f"{name}.jinja")
    context = template.new_context(values)
    return [
        {"role": role, "content": "".join(block(context)).strip()}
        for role, block in template.blocks.items()
    ]


@cache
def _prompts(package: str) -> Environment:
    return Environment(
        loader=PackageLoader(package, "prompts"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def as_written(quote: str, text: str) -> str | None:
    """The words of `text` that a model quotes, whatever it did to case, spaces and quote marks."""
    words = quote.translate(_PLAIN).strip(" \n\"'.\u2026").split()
    spelt = ("".join(_MARKS.get(char, re.escape(char)) for char in word) for word in words)
    found = re.search(r"[\s*_]+".join(spelt), text, re.IGNORECASE) if words else None
    return found[0] if found else None


def object_of(**properties: Any) -> dict[str, Any]:
    """A reply's schema, as strict as any provider asks."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
