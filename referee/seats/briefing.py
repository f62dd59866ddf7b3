"""Which topics a seat may know of, and each of them in words."""

from __future__ import annotations

from tablewright.referee import protocol as p
from tablewright.referee.director import Director
from tablewright.referee.moment import Ask
from tablewright.referee.state import Creature
from tablewright.referee.views import briefs
from tablewright.referee.views.own_sheet import own_sheet

LATEST_FACTS = 8


def briefs_for(
    director: Director, ask: Ask, view: p.View, about: Creature | None, *, all_facts: bool
) -> dict[str, str]:
    """`about` is whose sheet the DM is shown."""
    story, in_a_fight = view.story, director.phase == "combat"
    name = ask.actor.name if ask.actor else ask.newcomer
    found = {
        "room": briefs.room(view, in_a_fight=in_a_fight),
        "creatures": briefs.creatures(view, name, in_a_fight=in_a_fight),
    }
    if holder := ask.actor or about:
        own = view.sheet or own_sheet(director.chronicle.game, holder)
        gear = None if in_a_fight and ask.actor else director.belongings(holder)
        found["sheet"] = briefs.sheet(own, holder.name, in_a_fight=in_a_fight and not about)
        found["stock"] = briefs.stock(own, holder.name, gear, on_turn=ask.kind == "turn")
    if story and ask.role != "monster":
        found["facts"] = briefs.facts(story, None if all_facts else LATEST_FACTS)
    if story and story.dm:
        found["secrets"] = briefs.secrets(story.dm, may_rule="establish" in ask.tools)
    if ask.role == "dm":
        found["plan"] = briefs.plan(director.outline(), *director.narrator.notebook.notes())
    return found


def switched_on(topic: str, switches: p.Switches) -> bool:
    return bool(getattr(switches, "state" if topic in ("room", "creatures", "stock") else topic))
