"""Tests of what a character's build chose."""

from __future__ import annotations

from tablewright.referee.characters.features import spelt_like
from tablewright.referee.moment import Moment
from tablewright.referee.schema.when import moment_test


@moment_test("cause_chosen")
def is_caused_by_a_chosen_spell(moment: Moment, value: str) -> bool:
    """The cause is among what `me` chose for the feature of this name."""
    chosen = moment.game.sheet(moment.me).choices.get(value, ())
    return spelt_like(moment.cause.name, chosen) is not None
