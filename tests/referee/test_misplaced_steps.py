"""Homebrew may put any step anywhere. It is then refused at load, or does no harm to the table."""

from functools import cache

import pytest

from support.combatants import dummy
from support.proving_ground import HOME, SETTINGS, ProvingGround
from support.skirmish import monster
from tablewright.referee.homebrew import entry_faults
from tablewright.referee.protocol import Attack, Use
from tablewright.referee.rulebook import SRD
from tablewright.referee.scenario import Homebrew
from tablewright.referee.schema.parts import parts
from tablewright.referee.schema.rule import STEPS, Step
from tablewright.referee.schema.vocabulary import TRIGGER_HOOKS
from tablewright.referee.views.own_sheet import own_sheet

PLACES = {
    "trigger": lambda step: {"triggers": [{"on": list(TRIGGER_HOOKS.entries), "steps": [step]}]},
    "action": lambda step: {"actions": [{"name": "Odd", "steps": [step]}]},
    "window": lambda step: {
        "actions": [{"name": "Odd", "cost": "free", "trigger": {"on": "was_hit"}, "steps": [step]}]
    },
    "hit": lambda step: {"attacks": [{"name": "Sword", "bonus": 9, "reach_ft": 5, "hit": [step]}]},
}


@cache
def samples():
    """One of each mechanic, from the rulebook, with nothing to keep it from running."""
    entries = (entry for shelf in vars(SRD).values() for entry in shelf.all())
    steps = (part for entry in entries for _, part in parts(entry) if isinstance(part, Step))
    return {type(step): step.model_copy(update={"when": None}) for step in steps}


@pytest.mark.parametrize("place", PLACES)
def test_a_step_out_of_its_place_is_refused_or_harmless(place):
    played = 0
    for step in samples().values():
        block, _, _ = dummy(**PLACES[place](step))
        if any(entry_faults(block, SRD, Homebrew())):
            continue
        ground = ProvingGround(monster("Oddity", at=HOME, side="party"), SETTINGS[2], Oddity=block)
        own_sheet(ground.game, ground["me"])
        ground.menu("me")
        ground.attempt("me", Use(name="Odd"))
        ground.attempt("me", Attack(target="foe", weapon="Sword"))
        ground.attempt("foe", Attack(target="me", weapon="Sword"))
        played += 1
    assert played > len(set(STEPS.entries.values())) / 2
