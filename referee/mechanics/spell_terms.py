"""What a `when` can ask about how a spell was cast."""

from __future__ import annotations

from typing import Literal

from tablewright.referee.moment import Moment
from tablewright.referee.schema.when import creature_test, moment_test
from tablewright.referee.state import Creature


@moment_test("component")
def has_component(moment: Moment, value: Literal["V", "S", "M"]) -> bool:
    """The cause is a spell that has it."""
    return moment.cause.spell is not None and value in moment.cause.spell.components


@creature_test("of_chosen_type")
def is_of_chosen_type(moment: Moment, creature: Creature, value: bool) -> bool:
    return (moment.game.sheet(creature).type == (moment.power.choice or "").lower()) == value
