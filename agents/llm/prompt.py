"""The messages that a model is sent: a function of the request and the files under prompts/."""

from __future__ import annotations

from jinja2 import Environment, PackageLoader, StrictUndefined

from tablewright.agents.llm import compact, compact_story
from tablewright.agents.llm.asks import needs_words, telling, unwritten_character
from tablewright.agents.llm.profile import FULL, Profile
from tablewright.agents.llm.schemas import allowed_intents
from tablewright.referee.protocol import MAX_RULINGS, Request

# Names and speech are only ever values in a template, and a prompt is not HTML: nothing to escape.
_TEMPLATES = Environment(
    loader=PackageLoader("tablewright.agents.llm", "prompts"),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters["square"] = lambda at: f"[{at[0]}, {at[1]}]"
_TEMPLATES.filters["bare_name"] = lambda entry: entry.partition(" (")[0]
_TEMPLATES.filters.update(
    highlights=compact.highlights,
    melee_weapon=compact.melee_weapon,
    nearest_enemy=compact.nearest_enemy,
    news=compact.news,
    strongest_spell=compact.strongest_spell,
)
_TEMPLATES.tests["needs_words"] = needs_words
_TEMPLATES.globals.update(
    MAX_RULINGS=MAX_RULINGS,
    brief=compact_story,
    telling=telling,
    allowed_intents=lambda request: [
        intent.model_fields["do"].default for intent in allowed_intents(request)
    ],
)
# Speech with a line break in it could otherwise pass for a line of the referee's.
_TEMPLATES.filters["one_line"] = lambda text: " ".join(text.split())


def prompt_for(request: Request, profile: Profile) -> list[dict[str, str]]:
    """One message for each block of the template, whose name begins with the message's role.

    Only the last message changes from turn to turn, so that a server can cache the others.
    """
    template = _TEMPLATES.get_template(_template_name(request, profile))
    context = template.new_context(
        {**dict(request), "request": request, "story": request.view.story}
    )
    return [
        {"role": name.partition("_")[0], "content": "".join(block(context)).strip()}
        for name, block in template.blocks.items()
    ]


def _template_name(request: Request, profile: Profile) -> str:
    if request.ask != "narration" and request.menu is None:
        profile = FULL  # With less than this, no model could know what is legal.
    return f"{profile.name}/{_subject(request, profile)}.jinja"


def _subject(request: Request, profile: Profile) -> str:
    if request.ask in ("turn", "reaction"):
        return "menu" if request.menu else "open"
    if request.ask == "narration":
        told = telling(request)
        if told == "fight":
            return "narration"
        return "story/narration" if profile is FULL else f"story/{told}"
    if unwritten_character(request):
        return "story/backstory"
    # A vote shares the spotlight's stable text, and so its place in a server's cache.
    return "story/spotlight" if request.ask == "vote" else f"story/{request.ask}"
